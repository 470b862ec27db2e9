from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from damned.display import claims, phrases, wording
from damned.rules.cards import SIZES, level_of, possible_cards
from damned.rules.commands import Mark
from lobby.display.tags import look_up_in

register = template.Library()


for name, words in {
    "role_name": wording.ROLES,
    "role_aim": wording.AIMS,
    "function_name": wording.FUNCTIONS,
    "function_use": wording.USES,
    "mini_function_use": wording.MINI_USES,
    "colour_name": wording.COLOURS,
    "priority_rule": wording.PRIORITIES,
    "mark_name": wording.MARKS,
    "bomb_name": wording.BOMBS,
    "ending_name": wording.ENDINGS,
}.items():
    register.filter(name, look_up_in(words))

register.filter("room_name", wording.room_name)
register.filter("room_title", wording.room_title)
register.filter("room_list", wording.room_list)
register.filter("card_name", wording.card_name)
register.filter("card_level", level_of)
register.simple_tag(claims.words, name="claim_words")
register.simple_tag(lambda: phrases.MENU, name="claim_topics")
register.simple_tag(lambda: possible_cards(SIZES[-1]), name="every_card")
register.simple_tag(lambda: [mark.value for mark in Mark], name="every_mark")


@register.simple_tag
def art(*parts: object) -> str:
    """The address of one of the game's pictures, whose name is these parts joined."""
    return static(f"damned/art/{''.join(map(str, parts))}.svg")


@register.simple_tag
def token(*parts: object, label: str = "") -> SafeString:
    """A small picture in a line of text."""
    return format_html('<img class="token" src="{}" alt="{}">', art(*parts), label)


@register.simple_tag
def piece(x: float, y: float, size: float, *parts: object) -> SafeString:
    """A square picture inside an SVG, by its centre."""
    corner = (f"{x - size / 2:g}", f"{y - size / 2:g}")
    markup = '<image href="{}" x="{}" y="{}" width="{}" height="{}"/>'
    return format_html(markup, art(*parts), *corner, size, size)
