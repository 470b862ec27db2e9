"""A bot's turn, worked out before its room is locked: under SQLite, all tables share a lock."""

from copy import copy
from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from lobby.kit.bots import Move
from lobby.kit.rules import Command, Seat, Step
from lobby.matches import bots, gameplay, schedule
from lobby.table import Table

# The move is dated at its precomputing, so a phase that it begins is shorter by this much at most.
KEEPS_FOR = timedelta(seconds=0.25)


class Precomputed(NamedTuple):
    before: Table
    seat: Seat
    turn: tuple[Command, Step[Any, Any]] | None  # if the bot has a move
    answers: dict[Seat, Move | None]  # what the bots would do next

    def holds_for(self, table: Table) -> bool:
        """Of a table that was read with `before` as the known one."""
        return table.shares_people and timedelta() <= table.now - self.before.now <= KEEPS_FOR

    def perform(self, table: Table) -> None:
        table.now = self.before.now
        if self.turn:
            gameplay.take_step(table, self.seat, *self.turn)
        table.bot_moves = self.answers


def precompute(room_id: int, seat: Seat) -> Precomputed | None:
    """Changes nothing. None if it fails: a fault of the match's will recur under the lock."""
    try:
        return _on_a_copy(Table.read(room_id), seat)
    except Exception:
        return None


def _on_a_copy(before: Table, seat: Seat) -> Precomputed:
    draft = replace(before, room=copy(before.room), bot_moves={})
    draft.state = before.state
    draft.room.version += 1  # as the lock will, and a bot's chance goes by it
    if turn := bots.turn_of(draft, seat):
        draft.state, draft.bot_moves = turn[1].state, {}
    if not draft.view().over:
        schedule.think_ahead(draft, spent=seat)
    return Precomputed(before, seat, turn, draft.bot_moves)
