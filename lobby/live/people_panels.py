"""Who is in a room, and the panels about them. Chat and moves leave all this as it is."""

from typing import Any

from msgspec import Struct, structs

from common.errors import isolated
from lobby.display.faces import live_face, player_faces
from lobby.display.names import distinct_names
from lobby.games import Face, Fragment, Panels
from lobby.kit.rules import Seat
from lobby.table import Table

WATCHERS_LISTED = 30


class Person(Struct, frozen=True):
    member: int | None
    face: Face
    ready: bool = False
    volunteers: bool = False
    vacant: bool = False  # a bot could be put in this seat
    substitutes: tuple[tuple[int, Face], ...] = ()
    user: int | None = None


class Listed(Struct, frozen=True):
    """One row of the list of people."""

    person: Person
    for_host: bool


class Rulebook(Struct, frozen=True):
    game: str
    options: tuple[tuple[str, Any], ...]
    editable: bool


class PeoplePanels:
    def __init__(self, table: Table) -> None:
        self.names = distinct_names([*table.members, *table.players])
        self.plain_faces = player_faces(table.players)
        sitters = [p for _, p in sorted(table.holders.items())] if table.match else table.seated
        present = {member.user_id for member in table.members if member.is_present}
        self.faces = tuple(live_face(table, sitter, self.names, present) for sitter in sitters)
        self.watchers = [m for m in table.people if m.seat is None and m.is_present]
        self.watching = [
            Person(m.pk, face, volunteers=m.volunteers, user=m.user_id)
            for m in self.watchers
            for face in [live_face(table, m, self.names, present)]
        ]
        self.seats_of_people = table.seats_of_people
        self.welcome = {m.user_id: m for m in table.members if m.user and not m.user.is_banned}
        self._panels: dict[bool, tuple[tuple[Seat, ...], Panels]] = {}

    def panels(self, table: Table, for_host: bool) -> Panels:
        in_play = table.public_view.in_play if for_host and table.is_running else ()
        made_for, panels = self._panels.get(for_host, (None, {}))
        if made_for != in_play:
            options, editable = table.options, for_host and not table.match
            rulebook = Rulebook(table.room.game, tuple(options.items()), editable)
            counts = len(self.faces), len(self.watchers)
            watching = self.watching if for_host else _for_all(self.watching)
            listed = len(self.watchers), len(watching)
            panels = {
                "headcount": Fragment("lobby/live/headcount.html", counts),
                "people": _list(self.seated(table, in_play), for_host),
                "watchers-head": Fragment("lobby/live/watchers_head.html", listed),
                "watchers": _list(watching, for_host),
                "options": Fragment("lobby/live/options.html", rulebook),
            }
            with isolated("A game's preview"):
                panels["preview"] = table.game.preview(options, len(self.faces), editable)
            self._panels[for_host] = in_play, panels
        return panels

    def seated(self, table: Table, in_play: tuple[Seat, ...] = ()) -> list[Person]:
        """Seats that are `in_play` may be vacant."""
        seated, holders, is_waiting = [], table.holders, table.match is None
        members = {member.seat: member for member in table.members}
        for seat, face in enumerate(self.faces, 1):
            member = members.get(seat)
            sitter = holders.get(seat) or member
            vacant = seat in in_play and table.is_vacant(seat)
            substitutes = tuple(
                (watcher.pk, person.face)
                for watcher, person in zip(self.watchers, self.watching, strict=True)
                if vacant and table.may_substitute(watcher, seat)
            )
            seated.append(
                Person(
                    member.pk if member else None,
                    face,
                    ready=bool(member and is_waiting and member.is_ready),
                    vacant=vacant and not (face.bot or face.stand_in),
                    substitutes=substitutes,
                    user=sitter.user_id if sitter else None,
                )
            )
        return seated


def _for_all(watching: list[Person]) -> list[Person]:
    """Short, and without who volunteers, or each spectator's tap would send everyone a list."""
    return [structs.replace(person, volunteers=False) for person in watching[:WATCHERS_LISTED]]


def _list(people: list[Person], for_host: bool) -> Fragment:
    return Fragment("lobby/live/people.html", None, (tuple(_row(it, for_host) for it in people),))


def _row(person: Person, for_host: bool) -> Fragment:
    """The same during a game and between games, so that neither change draws every row again."""
    return Fragment("lobby/live/person.html", Listed(person, for_host))
