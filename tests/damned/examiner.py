"""Damned's part in the examination of every game."""

from copy import copy

from msgspec import structs

from damned.bots import at_random
from damned.rules.board import Function
from damned.rules.cards import Role, level_of, possible_cards
from damned.rules.choices import timers
from damned.rules.commands import COOPERATE, PLAIN, SABOTAGE, Command, Mark
from damned.rules.events import Offer
from damned.rules.options import Options, Setup
from damned.rules.state import Phase
from lobby.kit.bots import Move
from tests.damned.script import setup_of

SPECIALS = {"traitor": 1, "sp": 2, "ex": 3, "live": True}
SETUPS = [
    Setup(3, Options(live=True)),
    Setup(4, Options(live=True, guided=True), round=5),
    Setup(9, Options(live=True), round=5, cured=(1, 2, 3)),
    setup_of(5, keys=[1, 2], round=7, **SPECIALS),
    setup_of(6, keys=[1, 2, 3], round=7, locked=[3, 10], **SPECIALS),
    setup_of(7, phase="time", round=6, at=[1, 12, 1, 6, 6, 6], clues=range(1, 7), **SPECIALS),
    setup_of(
        8, phase="time", round=6, at=[1, 12, 2, 3, 8, 8], bomb="half",
        clues=[None, 13, None, 0, "red", 7], **SPECIALS,
    ),
]  # fmt: skip
PHASES = set(Phase)
WITH_ARGUMENTS = {"say", "give", "ask", "vote", "choose", "answer", "move", "claim", "mark", "copy"}
COMMANDS = PLAIN | WITH_ARGUMENTS
timers_of = timers


def nudge(view, people, chance):
    if chance.random() < 0.1:
        return Move(Command("mark", room=chance.choice([2, 3, 4]), mark=chance.choice(list(Mark))))
    if view.claims and chance.random() < 0.1:
        return Move(Command("copy", claim=chance.randrange(len(view.claims))))
    return at_random(view, people, chance)


def phase_of(state):
    return state.phase


def seats_of(state):
    return state.manor.seats


def probes(state, chance):
    seat, room = chance.randrange(len(state.hands) + 2), chance.randrange(14)
    arguments = {
        "text": chance.choice(["hello", "over"]),
        "target": seat,
        "yes": chance.random() < 0.5,
        "to": room,
        "key": chance.choice([None, "unlock", "lock", "lock_behind"]),
        "topic": chance.choice(["hold", "heading", "safe", "accuse", "merge"]),
        "subject": chance.choice([room, "red", None]),
        "room": room,
        "mark": "suspect",
        "claim": chance.randrange(5),
    }
    return [{"do": do, **arguments} for do in sorted(COMMANDS)]


def is_exception(command):
    return False


def knowledge(state, viewer):
    if state.phase is Phase.OVER:
        return copy(state)
    public = (
        (state.manor, state.phase, state.moment, state.deadline, state.room, state.last_move),
        (state.order, state.turns_begun, state.deciders, state.targets, state.claims),
        (state.phase is Phase.OFFER and state.offer, state.grab_called, state.grab_from),
        (state.spoiled, state.lockings, [hand.drawn_in for hand in state.hands]),
    )
    if not isinstance(viewer, int):
        return public
    speaks = state.phase is Phase.SPEAK and viewer in state.deciders
    return (
        public,
        (state[viewer], state[viewer].role is Role.TRAITOR and state.safe),
        (dict(state.answers).get(viewer), speaks and (state.offer, state.idle_at)),
    )


def disclosed(before, command, after, viewer):
    if before.moment == after.moment:
        return None
    manor, told = after.manor, []
    if before.phase in (Phase.VOTE_WHOSE, Phase.VOTE_KEY):
        told.append(before.answers)
    if before.phase is Phase.DEFUSE:  # the outcome, which is the number of saboteurs
        told.append([command, *dict(before.answers).values()].count(SABOTAGE))
    if before.phase is Phase.SPEAK:
        told.append(before.has_spoken)
    if viewer in manor.seats and manor.board[manor[viewer].room].function is Function.WATCH:
        told.append([before[seat].card for seat in manor.seats if manor[seat].watched])
    return told


def disguise(state, chance):
    twin = copy(state)
    chance.choice([_swap_roles, _redeal_clues, _move_the_exit, _decide_otherwise])(twin, chance)
    return twin


def _change_hand(state, seat, **changes):
    hands = list(state.hands)
    hands[seat - 1] = structs.replace(hands[seat - 1], **changes)
    state.hands = tuple(hands)


def _swap_roles(state, chance):
    """There may now be no traitor at all, or one where there was none."""
    first, second = chance.sample(state.manor.seats, 2)
    roles = [state[second].role, state[first].role]
    if all(hand.role is not Role.TRAITOR for hand in state.hands):
        roles[0] = Role.TRAITOR
    elif chance.random() < 0.3:
        roles[0] = Role.VICTIM
    _change_hand(state, first, role=roles[0])
    _change_hand(state, second, role=roles[1])


def _redeal_clues(state, chance):
    state.decks = tuple(tuple(chance.sample(deck, len(deck))) for deck in state.decks)
    seat = chance.choice(state.manor.seats)
    alike = [c for c in possible_cards(len(state.hands)) if level_of(c) == state.manor[seat].level]
    marks = tuple(chance.choice(list(Mark)) for _ in state[seat].marks)
    _change_hand(state, seat, card=chance.choice(alike or [None]), marks=marks)


def _move_the_exit(state, chance):
    state.seed += 1
    state.safe = chance.choice(state.manor.board.numbers)


def _decide_otherwise(state, chance):
    """Others have answered, or have not, and differently."""
    answered = chance.sample(state.deciders, chance.randrange(len(state.deciders) or 1))
    if state.phase in (Phase.MERGE, Phase.DEFUSE):
        saboteur = chance.choice(state.deciders)
        state.answers = tuple((s, SABOTAGE if s == saboteur else COOPERATE) for s in answered)
    elif state.phase in (Phase.VOTE_WHOSE, Phase.VOTE_KEY):
        state.answers = tuple((s, Command("vote", chance.choice(state.targets))) for s in answered)
    elif state.phase is Phase.SPEAK:
        state.idle_at = state.idle_at and state.idle_at + 1
        state.offer = None if state.offer else Offer(state.deciders[0], 1, True, "psst")
