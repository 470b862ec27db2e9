"""Werewolf's codes, as words."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from werewolf.rules import chat
from werewolf.rules.cards import Camp, Cause
from werewolf.rules.victory import DRAW

Words = dict[str, Any]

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
POTIONS: Words = {"antidote": _("Antidote"), "poison": pgettext_lazy("potion", "Poison")}
CAUSES: Words = {
    Cause.CHECKED: _("Died of the seer’s check"),
    Cause.DREAM: _("Died dreaming"),
    Cause.POISON: _("Poisoned"),
    Cause.HUNT: _("Hunted down"),
    Cause.BACKLASH: _("Hunted the wrong player"),
    Cause.KNIFE: _("Knifed"),
    Cause.CHARM: _("Followed the beauty"),
    Cause.HEARTBREAK: _("Died of heartbreak"),
    Cause.EXILE: _("Exiled"),
    Cause.SHOT: _("Shot by the hunter"),
    Cause.WOLF_SHOT: _("Shot by the white wolf"),
    Cause.EXPLODE: _("Exploded"),
    Cause.DUEL: _("Fell in a duel"),
}
