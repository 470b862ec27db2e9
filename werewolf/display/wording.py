"""Werewolf's codes, as words."""

from typing import Any

from django.utils.translation import gettext_lazy, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from werewolf.rules import chat
from werewolf.rules.card import CARDS, EXILE, HEARTBREAK, KNIFE, Camp
from werewolf.rules.texts import Text
from werewolf.rules.victory import DRAW

Words = dict[str, Any]


def lazy(text: Text) -> Any:
    """Translates a text that the rules have marked."""
    return pgettext_lazy(text.context, text.message) if text.context else gettext_lazy(text.message)


REFUSALS: Words = {
    "last_wolf": _("You are the last wolf, so you cannot explode."),
    "board_needs_wolf": _("A board needs at least one wolf."),
    "board_needs_god": _("A board needs at least one god."),
    "board_repeats_card": _("Only wolves, villagers and idiots may repeat on a board."),
    "board_needs_cards": _("A board has from 4 to 18 cards."),
    "board_too_small": _("More people are seated than the board has cards."),
    "too_many_boards": _("You have 50 boards already. Delete one first."),
    "board_size": _(
        "The board does not have one card for each seat. Change the board or the seats."
    ),
    "unreadable_board": _("That is not a board. The link may have been cut short."),
    "no_action": _("The gravekeeper needs no command: the answer comes by itself at nightfall."),
    "no_knife_yet": _("No victim yet. To use the antidote, wait for the wolves."),
    "no_victim_known": _("You know of no victim right now."),
    "not_the_victim": _("The wolves did not choose that player. Type /victim to see who it is."),
    "no_such_card": _("There is no card of that name."),
    "roles_or_players": _("Give either the roles, or the number of players and a template."),
}
CHANNELS: Words = {chat.WOLVES: _("Wolves"), chat.DEAD: _("The dead")}
ENDINGS: Words = {
    Camp.GOOD: _("The village wins"),
    Camp.WOLF: _("The wolves win"),
    Camp.FOX: _("The fox wins"),
    Camp.LOVERS: _("The lovers win"),
    DRAW: _("A draw"),
}
CAMPS: Words = {
    Camp.GOOD: _("Good camp"),
    Camp.WOLF: _("Wolf camp"),
    Camp.FOX: _("On its own"),
    Camp.LOVERS: _("Lovers’ camp"),
}
ANSWERS: Words = {
    Camp.GOOD: pgettext_lazy("finding", "Good"),
    Camp.WOLF: pgettext_lazy("finding", "Wolf"),
}
POTIONS: Words = {name: lazy(it) for card in CARDS.values() for name, it in card.potions.items()}
_OF_CARDS = {cause: texts for card in CARDS.values() for cause, texts in card.causes.items()}
CAUSES: Words = {KNIFE: _("Knifed"), HEARTBREAK: _("Died of heartbreak"), EXILE: _("Exiled")}
CAUSES |= {cause: lazy(texts.fate) for cause, texts in _OF_CARDS.items()}
DEATHS: Words = {
    KNIFE: _("%(who)s dies by the knife."),
    HEARTBREAK: _("%(who)s dies of heartbreak."),
    EXILE: _("%(who)s is exiled."),
    **{cause: lazy(texts.log) for cause, texts in _OF_CARDS.items()},
}


def answer(found: str, is_a_card: bool) -> Any:
    return lazy(CARDS[found].name) if is_a_card else ANSWERS[found]
