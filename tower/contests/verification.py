"""Checks a result by replaying its journal. It runs in the drawing process, on plain values."""

import zlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec import MsgspecError, convert, json

from lobby.kit.rules import Refused
from lobby.kit.snapshots import JournalReader
from tower import rules


class Move(NamedTuple):
    """A row of the journal."""

    intent: bytes
    change: bytes
    format: int
    rules_version: str


class Claim(NamedTuple):
    """What the boards would show of a run."""

    score: int
    turns: int
    floor: int
    archetype: str
    nightmare: int
    is_victory: bool
    is_endless: bool


@dataclass(frozen=True)
class RecordedRun:
    packs: tuple[str, ...]
    options: dict[str, Any]
    seed: int
    secret: int
    victory: tuple[bytes, int] | None  # the snapshot that an endless run goes on from; its format
    journal: list[Move]
    claim: Claim


def matches_claim(case: RecordedRun) -> bool:
    book = rules.open_book(case.packs)
    try:
        first, moves = _starting_point(book, case)
        run = rules.replay(book, first, (json.decode(m.intent, type=rules.Intent) for m in moves))
    except (Refused, MsgspecError, zlib.error):
        return False
    replayed = Claim(
        rules.score(run),
        run.tally.turns,
        run.floor,
        run.options.archetype,
        run.options.nightmare,
        run.ending == "victory",
        run.endless,
    )
    return run.ending is not None and replayed == case.claim


def is_current(move: Move) -> bool:
    return move.rules_version == str(rules.VERSION)


def _starting_point(book: rules.Book, case: RecordedRun) -> tuple[rules.Run, list[Move]]:
    """A run that spans an upgrade begins where the present rules took over.

    One that ended before the upgrade has no such point, so all of it must hold under them.
    """
    journal = case.journal
    older = [number for number, move in enumerate(journal) if not is_current(move)]
    if older and is_current(journal[-1]):
        saved = JournalReader(
            ((move.change, move.format) for move in journal[: older[-1] + 1]), rules.load
        )
        return saved.state_at(older[-1]), journal[older[-1] + 1 :]
    if case.victory:
        return rules.go_on(book, rules.load(*case.victory)).run, journal[1:]
    options = convert(case.options, rules.Options)
    return rules.start(book, options, case.seed, case.secret).run, journal[1:]
