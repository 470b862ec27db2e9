"""Where a solo game registers how to find a ranked run, take it off the boards and restore it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from accounts.models import User


@dataclass(frozen=True, kw_only=True)
class RankedRun:
    """Only what a board shows, since its daily may still be open."""

    user: User
    summary: str  # in the active language
    address: str  # of its replay, once anybody may watch that
    is_on_a_board: bool
    is_struck: bool


@dataclass(frozen=True, kw_only=True)
class Boards:
    find: Callable[[UUID], RankedRun | None]
    strike: Callable[[UUID], None]
    restore: Callable[[UUID], None]
    playing_since: Callable[[datetime], Iterable[int]]  # the ids of those who have moved since


BOARDS: list[Boards] = []


def register(boards: Boards) -> None:
    BOARDS.append(boards)


def find(run_id: UUID | None) -> RankedRun | None:
    return next(filter(None, (boards.find(run_id) for boards in BOARDS)), None) if run_id else None


def set_struck(run_id: UUID, is_struck: bool) -> None:
    for boards in BOARDS:
        (boards.strike if is_struck else boards.restore)(run_id)
