"""What each seat may do now. Buttons, typed commands, bots and validation all read this."""

from functools import cache, lru_cache

from damned.rules import commands as c
from damned.rules.board import HALL, Board, numbers_of
from damned.rules.cards import Role, is_mini, possible_cards
from damned.rules.commands import Command, Topic
from damned.rules.moves import legal_moves
from damned.rules.state import Phase, State
from damned.rules.talk import PROPOSED_IN
from lobby.kit.rules import Seat, Timer

MOST_CLAIMS = 12  # in one speech
FEWEST_FOR_A_GRAB = 3


def for_seat(state: State, seat: Seat) -> tuple[Command, ...]:
    """Taking notes is always possible, and is not listed."""
    if seat not in state.waiting:
        return ()
    match state.phase:
        case Phase.SPEAK:
            return (c.DONE, c.SAY, c.TYPING, *_for_keys(state, seat), *_claims_left(state, seat))
        case Phase.MOVE:
            return tuple(legal_moves(state.manor, seat))
        case Phase.OFFER | Phase.DISCARD:
            return c.YES, c.NO
        case Phase.VOTE_WHOSE | Phase.VOTE_KEY:
            return (*(Command("vote", target) for target in state.targets), c.ABSTAIN)
        case Phase.WATCH | Phase.PARTNER:
            return tuple(Command("choose", target) for target in state.targets)
        case Phase.DEFUSE if state[seat].role not in (Role.TRAITOR, Role.SP):
            return (c.COOPERATE,)
        case Phase.MERGE | Phase.DEFUSE:
            return c.COOPERATE, c.SABOTAGE
    return (c.READY,)


def _for_keys(state: State, seat: Seat) -> list[Command]:
    has_key = state.manor[seat].key
    here = {s: pawn for s, pawn in enumerate(state.manor.pawns, 1) if pawn.room == state.room}
    opposite = [other for other, pawn in here.items() if pawn.key != has_key]
    found = [] if state.offer else [Command("give" if has_key else "ask", s) for s in opposite]
    if opposite and len(here) >= FEWEST_FOR_A_GRAB and not (has_key or state.grab_called):
        found.append(c.GRAB)
    return found


def _claims_left(state: State, seat: Seat) -> tuple[Command, ...]:
    oldest = state.claims[-MOST_CLAIMS] if len(state.claims) >= MOST_CLAIMS else None
    if oldest and (oldest.seat, oldest.round) == (seat, state.manor.round):
        return ()
    return _open_claims(state.manor.board, len(state.hands), seat)


@lru_cache(maxsize=2048)
def _open_claims(board: Board, players: int, seat: Seat) -> tuple[Command, ...]:
    return every_claim(players, seat) + proposals(board)


@lru_cache(maxsize=256)
def proposals(board: Board) -> tuple[Command, ...]:
    """A merge or a defusal, in a room that is made for it."""
    return tuple(
        Command("claim", topic=PROPOSED_IN[room.function], subject=number)
        for number, room in enumerate(board.rooms)
        if room and room.function in PROPOSED_IN
    )


@cache
def every_claim(players: int, seat: Seat) -> tuple[Command, ...]:
    """The same whatever the speaker holds or knows: any of them may be a lie."""
    mini = is_mini(players)
    others = tuple(other for other in range(1, players + 1) if other != seat)
    subjects = {
        Topic.HOLD: possible_cards(players),
        Topic.SEEN: possible_cards(players),
        Topic.HEADING: (HALL, *numbers_of(mini)),
        Topic.SAFE: numbers_of(mini),
        Topic.ACCUSE: others,
        Topic.QUESTION: others,
        Topic.DEFUSE: () if mini else (None,),
    }
    return tuple(
        Command("claim", topic=topic, subject=subject)
        for topic in Topic
        for subject in subjects.get(topic, (None,))
    )


def timers(state: State) -> tuple[Timer, ...]:
    timeout = () if state.deadline is None else (Timer("timeout", state.deadline),)
    return timeout if state.idle_at is None else (*timeout, Timer("idle", state.idle_at))
