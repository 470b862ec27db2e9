"""What a program was last sent, and the JSON that brings it up to date."""

from collections.abc import Sequence

from django.utils import translation
from msgspec import json

from api import shapes
from api.shapes import Json
from lobby.chat import messages, stream
from lobby.chat.chat_filter import ChatFilter
from lobby.kit.rules import HOST, SPECTATOR
from lobby.live.panels import Presenter
from lobby.live.people_panels import Person
from lobby.live.screen import Screen
from lobby.models import Member
from lobby.table import Table


class JsonScreen(Screen):
    """The page's view and the page's stream, as data."""

    sent: Json | None = None

    def update(
        self, presenter: Presenter, member: Member | None, entries: Sequence[stream.Entry]
    ) -> str:
        assert member is not None, "a program is never a display"
        table = presenter.table
        chat_filter = presenter.filter_for(self.blocked)
        news, afresh, stream_key = self.unread(presenter, member, entries, chat_filter)
        with translation.override(self.language):
            present = {"room": _room(presenter, member), **_game(table, member, chat_filter)}
            log = [shapes.entry(entry) for entry in news]
        is_news = log or afresh or present != self.sent
        frame = json.encode({**present, "afresh": afresh, "log": log}).decode() if is_news else ""
        self.sent, self.stream_key, self.entries_read = present, stream_key, len(entries)
        return frame


def _room(presenter: Presenter, member: Member) -> Json:
    table = presenter.table
    people = presenter.people
    return {
        "code": table.room.code,
        "game": table.room.game,
        "status": "playing" if table.is_running else "over" if table.match else "waiting",
        "options": table.options,
        "public": table.room.is_public,
        "you": {"seat": member.seat, "host": table.is_host(member), "ready": member.is_ready},
        "seats": [_person(person) for person in people.seated(table)],
        "watching": len(people.watching),
        "watchers": [_person(person) for person in people.watching],
    }


def _person(person: Person) -> Json:
    face = person.face
    return {
        **shapes.face(face),
        "player": person.user,
        "member": person.member,
        "host": face.host,
        "ready": person.ready,
        "volunteers": person.volunteers,
        "away": face.away,
        "stand_in": face.stand_in,
    }


def _game(table: Table, member: Member, chat_filter: ChatFilter) -> Json:
    match, rules = table.match, table.game.rules
    view = (
        chat_filter.without_hidden_words(table.view(member.seat or SPECTATOR), table.game)
        if match
        else None
    )
    shown: Json = {
        "match": None,
        "phase": "",
        "view": None,
        "choices": [],
        "host_choices": [],
        "channels": messages.channels_of(table, member, view),
    }
    if match is None or view is None:
        return shown
    is_paused = match.paused_at is not None
    shown["match"] = {"id": match.pk, "clock_zero": round(match.clock_zero, 2), "paused": is_paused}
    shown["phase"], shown["view"] = table.phase_name(view), shapes.view(view)
    if member.seat and not (is_paused or table.holders[member.seat].bot_stands_in):
        shown["choices"] = shapes.choices(rules, view.choices)
    if table.is_host(member) and not is_paused:
        shown["host_choices"] = shapes.choices(rules, table.view(HOST).choices)
    return shown
