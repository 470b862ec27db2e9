"""A line of chat, which in some games is a move as well."""

from lobby.kit.text import one_line
from lobby.models import Member
from lobby.services import chat, matches
from lobby.table import Table


def speak(table: Table, member: Member, channel: str, text: str, phase: str) -> None:
    speech = table.game.rules.speech if table.is_running and member.seat else None
    if speech is None or one_line(text):
        chat.say(table, member, channel, text)
    if speech:
        matches.act(table, member, phase, speech(text))
