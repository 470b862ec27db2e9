from typing import Any

from django import template
from django.templatetags.static import static

from lobby.display.tags import look_up_in
from werewolf.display import roles, talk, wording
from werewolf.rules.talk import CLAIMABLE

register = template.Library()


for name, words in {
    "role_name": roles.NAMES,
    "role_rules": roles.RULES,
    "camp_name": wording.CAMPS,
    "cause_name": wording.CAUSES,
    "ending_name": wording.ENDINGS,
    "potion_name": wording.POTIONS,
}.items():
    register.filter(name, look_up_in(words))


@register.filter
def answer_name(answer: str) -> Any:
    return wording.ANSWERS.get(answer) or roles.NAMES[answer]


@register.filter
def card_picture(role: str) -> str:
    return static(roles.picture(role))


@register.simple_tag
def talk_menu() -> dict[str, Any]:
    return {"cards": tuple(CLAIMABLE), "topics": talk.TOPICS}
