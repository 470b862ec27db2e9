"""Damned's codes, as words."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from damned.rules.board import HALL, Number
from damned.rules.cards import Card
from lobby.display.plain_text import listed

Words = Mapping[str, Any]

ROLES: Words = {
    "victim": _("Victim"),
    "traitor": _("Traitor"),
    "ex": _("EX victim"),
    "sp": _("SP officer"),
}
CAMPS: Words = {"victims": _("The victims’ side"), "traitor": _("The traitor’s side")}
AIMS: Words = {
    "victim": _(
        "Get cured, work out which room is safe, and stand in it after the last move. "
        "If enough victims do, you all win."
    ),
    "traitor": _(
        "You alone know the safe room. Pass for a victim, and keep them from it: "
        "lie about your cards, spoil merges and sabotage the defusal. You need not escape."
    ),
    "ex": _(
        "You are a victim, and win with them. "
        "But if you are the only one to escape, you win without them."
    ),
    "sp": _(
        "You are a victim, and an undercover officer. Sabotage a defusal that the traitor "
        "sabotages too, and the bomb is defused at once. Guess wrong, and you have broken it."
    ),
}
FUNCTIONS: Words = {
    "hall": _("Hall"),
    "cure": _("Cure"),
    "clue": _("Clue"),
    "watch": pgettext_lazy("room", "Watch"),
    "upgrade": _("Upgrade"),
    "downgrade": _("Downgrade"),
    "defuse": _("Defuse"),
}
USES: Words = {
    "hall": _("Does nothing, and is never safe. You may always stay here."),
    "cure": _("Cures one poisoned player. Only the cured can escape."),
    "clue": _("One player draws a level 1 card, or discards the card that they hold."),
    "watch": _("One player looks at the card of someone who is in neither watch room."),
    "upgrade": _("Two players merge their cards into a higher one: 1 + 1 = 2, or 1 + 2 = 3."),
    "downgrade": _(
        "Two players merge their cards into a new one: 3 − 1 = 2, 3 − 2 = 1, 2 − 1 = 1."
    ),
    "defuse": _("A crew in both defuse rooms works on the bomb. Two successes add a round."),
}
MINI_USES: Words = {
    **USES,
    "upgrade": _("Two players merge their level 1 cards into one of level 2."),
}
COLOURS: Words = {
    "red": _("Red"),
    "green": _("Green"),
    "blue": _("Blue"),
    "yellow": _("Yellow"),
    "black": _("Black"),
}
PRIORITIES: Words = {
    "L": _("L: the largest seat number goes first."),
    "S": _("S: the smallest seat number goes first."),
}
MARKS: Words = {
    "unknown": _("Unknown"),
    "suspect": pgettext_lazy("mark", "Suspect"),
    "dangerous": _("Dangerous"),
}
BOMBS: Words = {
    "live": _("The bomb is live"),
    "half": _("The bomb is half defused"),
    "defused": _("The bomb is defused"),
    "broken": _("The bomb’s controller is broken"),
}
ENDINGS: Words = {
    "victims": _("The victims escape"),
    "traitor": _("The traitor wins"),
    "ex": _("The EX escapes alone"),
    "ex_and_traitor": _("The EX and the traitor win"),
    "nobody": _("Nobody wins"),
}
# Why a room does nothing.
IDLE: Words = {
    "all_cured": _("everyone there is cured already"),
    "all_hold_cards": _("everyone there holds a card, and may only discard"),
    "deck_empty": _("no level 1 card is left"),
    "nothing_to_watch": _("nobody outside the watch rooms holds a card"),
    "no_pair": _("no two cards there can merge"),
    "bomb_defused": _("the bomb is defused already"),
    "bomb_broken": _("the controller is broken"),
    "one_room_empty": _("the other defuse room is empty"),
    "small_crew": _("the crew is too small"),
    "second_room": _("it had its turn together with the other defuse room"),
}
_CARDS: Mapping[Card, Any] = {
    0: _("the hall (a blank)"),
    13: _("room 13 (a blank)"),
    "red": _("the red rooms"),
    "green": _("the green rooms"),
    "blue": _("the blue rooms"),
    "yellow": _("the yellow rooms"),
    "black": _("the black rooms (a blank)"),
    "lock": _("the rooms with a lock"),
    "no_lock": _("the rooms without a lock"),
}
REFUSALS: Words = {
    "bad_move": _("You cannot make that move."),
    "bad_room": _("There is no such room, card or claim in this game."),
    "chat_quiet": _("It is not your turn to speak. Your message is kept for then."),
    "claims_used_up": _("A speech has 12 claims at most. You can still type, or tap Done."),
    "no_card": _("You hold no clue card."),
    "nothing_asked": _("Nobody has asked you to go anywhere in this round."),
    "nothing_to_note": _("There is no claim to note."),
    "long_note": _("A note can have 60 characters at most."),
    "bad_roles": _("A game has at most one traitor, EX and SP, and mini mode has no EX or SP."),
    "bad_rooms": _("Those rooms are not a possible deal for this many players."),
    "bad_safe": _("The safe room must be on the board, and not the hall."),
    "bad_locks": _(
        "Give locks, locked and floor_keys together: six locks, at most three of them shut, "
        "and keys only in rooms without one. Mini mode has none."
    ),
    "bad_keys": _("There are three keys at most, and none in mini mode."),
    "bad_cards": _("A card appears twice, is in the wrong deck, or is not in this game."),
    "bad_seats": _("A list by seat does not fit this table, or names a room that is not there."),
    "bad_bomb": _("Mini mode has no bomb, and every other game has one."),
    "bad_round": _("The round must lie between 1 and that of the last move."),
}


def room_name(room: Number) -> str:
    return gettext("the hall") if room == HALL else gettext("room %(number)d") % {"number": room}


def room_title(room: Number) -> str:
    return gettext("The hall") if room == HALL else gettext("Room %(number)d") % {"number": room}


def room_list(rooms: Iterable[Number]) -> str:
    return listed(map(str, rooms)) or gettext("none")


def card_name(card: Card) -> str:
    """What a card rules out."""
    return str(_CARDS.get(card) or room_name(int(card)))
