"""Asks a table's bots for their moves. One that fails passes, as a silent player would."""

from random import Random
from typing import Any

from common.errors import isolated, report
from lobby.games import Game
from lobby.kit.bots import Move
from lobby.kit.chance import stream
from lobby.kit.rules import Command, Refused, Seat, Step, View
from lobby.table import Table


def ask(game: Game, view: View[Any], people: frozenset[Seat], chance: Random) -> Move | None:
    with isolated(f"A bot of {game.slug}"):
        return game.bot(view, people, chance)
    return None


def move_of(table: Table, seat: Seat) -> Move | None:
    if seat not in table.bot_moves:
        chance = stream(table.running_match().bot_seed, seat, table.room.version)
        table.bot_moves[seat] = ask(table.game, table.view(seat), table.seats_of_people, chance)
    return table.bot_moves[seat]


def turn_of(table: Table, seat: Seat) -> tuple[Command, Step[Any, Any]] | None:
    """The bot's move and what comes of it. After a refusal it waits for the table to change."""
    if (move := move_of(table, seat)) is None:
        return None
    try:
        return move.command, table.step_for(seat, move.command)
    except Refused:
        report(f"A bot's move in {table.game.slug}")
        table.bot_moves = dict.fromkeys(table.holders)  # or two such bots would wake each other
        return None
