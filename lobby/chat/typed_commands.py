"""Reads a line of chat as a command, and gathers the answer for its sender."""

from functools import lru_cache, partial

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from msgspec import structs

from lobby import typed
from lobby.chat.messages import LONGEST_LINE
from lobby.chat.verbs import ROOM_VERBS
from lobby.display.faces import plain_face, player_faces
from lobby.display.names import distinct_names
from lobby.games import Face
from lobby.kit.rules import SPECTATOR, Refused
from lobby.kit.seats import Names, by_name, read_numbers
from lobby.kit.text import one_line
from lobby.models import Member
from lobby.requests import Say
from lobby.table import Table
from lobby.typed import Order, Person, RoomState, Sender


def read(table: Table, member: Member, line: Say) -> Order | None:
    if len(one_line(line.text)) > LONGEST_LINE:
        raise Refused("long_line")
    view = table.view(member.seat or SPECTATOR) if table.is_running else None
    stage = RoomState.RUNNING if view else RoomState.OVER if table.match else RoomState.WAITING
    sender = Sender(stage, view, seat_names(table), table.is_host(member), partial(_find, table))
    is_aloud = line.channel not in table.game.secret_channels
    # A word of both, such as "ready", is the game's only while that runs.
    verbs = (*table.game.verbs, *ROOM_VERBS) if view else (*ROOM_VERBS, *table.game.verbs)
    return typed.read(line.text, verbs, bool(is_aloud and view and view.secrets_are_due), sender)


def answered(table: Table, member: Member, order: Order) -> Order:
    """After the order's requests. A face-down card hides the log's secrets, so they are told."""
    if order.secret:
        own = (told.event for told in table.events if member.seat in (told.to or ()))
        order = structs.replace(order, events=(*order.events, *own))
        if not (order.events or order.text):
            return structs.replace(order, text=_("Done."))
    return structs.replace(order, faces=_faces(table)) if order.events else order


def seat_names(table: Table) -> Names:
    return _names_of(table.once(_faces))


def _faces(table: Table) -> tuple[Face, ...]:
    if table.match:
        return player_faces(table.players)
    names = distinct_names(table.members)
    return tuple(plain_face(sitter, names) for sitter in table.seated)


@lru_cache(maxsize=1024)
def _names_of(faces: tuple[Face, ...]) -> Names:
    """A bot answers to its name in every language."""
    bearers = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            bearers += [
                (translation.gettext(face.name) if face.bot else face.name, face.seat or 0)
                for face in faces
                if not face.gone
            ]
    return by_name(bearers)


def _find(table: Table, text: str) -> Person:
    if len(seats := read_numbers(text, seat_names(table)) or []) == 1:
        member = table.member_in(seats[0])
        return Person(member.pk if member else None, seats[0])
    names = distinct_names(table.members)
    watchers = by_name((names[it.user_id], it.pk) for it in table.members if it.user_id)
    if member_id := watchers.get(text.removeprefix("@")):
        return Person(member_id, None)
    raise Refused("unknown_seat")
