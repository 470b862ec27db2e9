"""A line of chat, which in some games is a move as well."""

from contextlib import suppress
from itertools import groupby
from operator import attrgetter

from lobby.chat import messages
from lobby.chat.typed_commands import seat_names
from lobby.kit.rules import Command, Refused, Seat
from lobby.kit.seats import NO_NAMES
from lobby.kit.text import one_line
from lobby.matches import gameplay
from lobby.models import Member
from lobby.table import Table

MOST_CLAIMS = 12  # in one line; each is a move under the room's lock


def speak(table: Table, member: Member, channel: str, text: str, phase: str) -> None:
    speech = table.game.rules.speech if table.is_running and member.seat else None
    names = seat_names(table) if speech else NO_NAMES
    # A muted player's "over" still gives up the floor, though nobody reads or hears the line.
    if speech and messages.is_muted(member) and speech(text, names).do == speech("", names).do:
        text = ""
    if speech is None or one_line(text):
        messages.say(table, member, channel, text)
    if speech:
        gameplay.act(table, member, phase, speech(text, names))
    elif table.is_running:
        _overhear(table, member, channel, one_line(text), phase)


def _overhear(table: Table, member: Member, channel: str, text: str, phase: str) -> None:
    """After `say`, so a refused line claims nothing. A claim that is not open is dropped."""
    if not member.seat:
        return
    heard = table.game.overhear(table.view(member.seat), channel, text, seat_names(table))
    if len(claims := list(dict.fromkeys(heard))) > MOST_CLAIMS:
        return
    for _do, group in groupby(claims, attrgetter("do")):
        with suppress(Refused):
            if len(alike := list(group)) > 1:
                _try_out(table, member.seat, alike)
            for claim in alike:
                gameplay.act(table, member, phase, claim)


def _try_out(table: Table, seat: Seat, claims: list[Command]) -> None:
    """Raises Refused unless the rules take them all, since a list counts whole or not at all."""
    state, now = table.state, table.running_match().game_time(table.now)
    for claim in claims:
        state = table.game.rules.apply(state, seat, claim, now).state
