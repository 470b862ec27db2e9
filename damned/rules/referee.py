"""The referee's side of Damned: a script's setup, and the all-knowing facts."""

from typing import Any, Literal

from msgspec import Struct, convert, structs

from damned.rules import ending
from damned.rules.board import Number, Room
from damned.rules.cards import Card, Role
from damned.rules.manor import Bomb
from damned.rules.moves import legal_moves
from damned.rules.options import Fittings, Setup
from damned.rules.state import Phase, State
from lobby.kit.rules import Refused, Seat


class ScriptSetup(Struct, forbid_unknown_fields=True):
    seed: int = 0
    roles: tuple[Role, ...] | None = None
    players: int = 0
    sp: bool = True
    rooms: tuple[str | None, ...] | None = None
    locks: tuple[Number, ...] | None = None
    locked: tuple[Number, ...] | None = None
    floor_keys: tuple[Number, ...] | None = None
    safe: Number | None = None
    deck1: tuple[Card, ...] | None = None
    deck2: tuple[Card, ...] | None = None
    deck3: tuple[Card, ...] | None = None
    round: int = 1
    phase: Literal["speak", "move", "time"] = "speak"
    at: tuple[Number, ...] | None = None
    clues: tuple[Card | None, ...] | None = None
    cured: tuple[Seat, ...] = ()
    keys: tuple[Seat, ...] = ()
    bomb: Bomb | None = None


def read_setup(data: Any) -> tuple[Setup, int]:
    script = convert(data, ScriptSetup)
    given = [part for part in (script.locks, script.locked, script.floor_keys) if part is not None]
    if len(given) not in (0, 3):
        raise Refused("bad_locks")
    as_given = ("sp", "roles", "safe", "round", "phase", "at", "clues", "cured", "keys", "bomb")
    setup = Setup(
        players=script.players if script.roles is None else len(script.roles),
        rooms=None if script.rooms is None else tuple(map(_read_room, script.rooms)),
        fittings=Fittings(*given) if given else None,
        decks=(script.deck1, script.deck2, script.deck3),
        **{name: getattr(script, name) for name in as_given},
    )
    return setup, script.seed


def _read_room(text: str | None) -> Room | None:
    if text is not None and len(text.split()) not in (2, 3):
        raise Refused("bad_rooms")
    return None if text is None else convert(text.split(), Room)


def facts(state: State) -> dict[str, Any]:
    manor, board = state.manor, state.manor.board
    moves = legal_moves(manor, state.deciders[0]) if state.phase is Phase.MOVE else []
    end = ending.verdict(state) if state.phase is Phase.OVER else None
    return {
        "phase": state.phase,
        "round": manor.round,
        "end_round": manor.end_round,
        "waiting": sorted(state.waiting),
        "queue": state.queue,
        "options": state.targets,
        "moves": [move.to for move in moves if move.key is None],
        **{
            f"moves_{key}": [move.to for move in moves if move.key == key]
            for key in ("unlock", "lock", "lock_behind")
        },
        "roles": [hand.role for hand in state.hands],
        "rooms": [room and " ".join(filter(None, structs.astuple(room))) for room in board.rooms],
        "safe": state.safe,
        "locks": board.locks,
        "locked": board.locked,
        "floor_keys": board.floor_keys,
        "at": [pawn.room for pawn in manor.pawns],
        "clues": [hand.card for hand in state.hands],
        "cured": [seat for seat in manor.seats if manor[seat].cured],
        "keys": [seat for seat in manor.seats if manor[seat].key],
        **{f"deck{level}": sorted(deck) for level, deck in enumerate(state.decks, 1)},
        "known": [hand.known for hand in state.hands],
        "watched": [seat for seat in manor.seats if manor[seat].watched],
        "bomb": manor.bomb,
        "result": end and end.result,
        "escaped": end.escaped if end else [],
        "winners": end.winners if end else [],
    }
