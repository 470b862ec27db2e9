"""What each seat may do now. Buttons, typed commands, bots and validation all read this."""

from functools import cache, lru_cache

from damned.rules import commands as c
from damned.rules.board import HALL, Floorplan, numbers_of
from damned.rules.cards import Role, is_mini, possible_cards
from damned.rules.commands import Command, Topic
from damned.rules.manor import Manor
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


def for_host(state: State) -> tuple[Command, ...]:
    """A guided game's clocks run for minutes. In another, a host could cut rivals off by this."""
    return (c.CLOSE,) if state.options.guided and state.phase is not Phase.OVER else ()


def key_commands(manor: Manor, seat: Seat) -> list[Command]:
    """Those of a speech in which no key has been offered, asked for or grabbed."""
    own = manor[seat]
    here = {s: pawn for s, pawn in enumerate(manor.pawns, 1) if pawn.room == own.room}
    opposite = [other for other, pawn in here.items() if pawn.key != own.key]
    found = [Command("give" if own.key else "ask", other) for other in opposite]
    if opposite and len(here) >= FEWEST_FOR_A_GRAB and not own.key:
        found.append(c.GRAB)
    return found


def _for_keys(state: State, seat: Seat) -> list[Command]:
    return [
        command
        for command in key_commands(state.manor, seat)
        if not (state.grab_called if command is c.GRAB else state.offer)
    ]


def has_used_all_claims(state: State, seat: Seat) -> bool:
    oldest = state.claims[-MOST_CLAIMS] if len(state.claims) >= MOST_CLAIMS else None
    return oldest is not None and (oldest.seat, oldest.round) == (seat, state.manor.round)


def _claims_left(state: State, seat: Seat) -> tuple[Command, ...]:
    if has_used_all_claims(state, seat):
        return ()
    return open_claims(state.manor.board, len(state.hands), seat)


@lru_cache(maxsize=2048)
def open_claims(board: Floorplan, players: int, seat: Seat) -> tuple[Command, ...]:
    """Every claim, and a merge or a defusal in each room that is made for it."""
    return every_claim(players, seat) + tuple(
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
        Topic.UNSAFE: (),
    }
    return tuple(
        Command("claim", topic=topic, subject=subject)
        for topic in Topic
        for subject in subjects.get(topic, (None,))
    )


def timers(state: State) -> tuple[Timer, ...]:
    timeout = () if state.deadline is None else (Timer("timeout", state.deadline),)
    return timeout if state.idle_at is None else (*timeout, Timer("idle", state.idle_at))
