"""A line of chat, which in some games is a move as well."""

from contextlib import suppress

from lobby.kit.rules import Refused
from lobby.kit.text import one_line
from lobby.models import Member
from lobby.services import chat, matches
from lobby.services.typed_commands import seat_names
from lobby.table import Table


def speak(table: Table, member: Member, channel: str, text: str, phase: str) -> None:
    speech = table.game.rules.speech if table.is_running and member.seat else None
    # A muted player's "over" still gives up the floor, though nobody reads or hears the line.
    if speech and chat.is_muted(member) and speech(text).do == speech("").do:
        text = ""
    if speech is None or one_line(text):
        chat.say(table, member, channel, text)
    if speech:
        matches.act(table, member, phase, speech(text))
    elif table.is_running:
        _overhear(table, member, channel, one_line(text), phase)


def _overhear(table: Table, member: Member, channel: str, text: str, phase: str) -> None:
    """Follows `chat.say`, so a refused line claims nothing. A claim that is not open is dropped."""
    if member.seat:
        view = table.view(member.seat)
        for claim in table.game.overhear(view, channel, text, seat_names(table)):
            with suppress(Refused):
                matches.act(table, member, phase, claim)
