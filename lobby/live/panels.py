"""Every panel of a room's page for one member, from public facts and that member's view."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import HOST, SPECTATOR, Seat, View
from lobby.live import stream
from lobby.live.company import Company
from lobby.live.company import People as People
from lobby.live.company import Person as Person
from lobby.live.company import Rulebook as Rulebook
from lobby.live.sieve import KEEPS_NOTHING_BACK, Sieve
from lobby.live.stream import Entry
from lobby.models import Member
from lobby.services import chat, roster
from lobby.table import Table


class Context(Struct, frozen=True):
    """What the page's script needs to count time and to address what it sends."""

    game: str
    mode: str
    seat: Seat | None
    channels: tuple[tuple[str, bool], ...]  # each with whether it is a secret one
    language: str
    match: str = ""
    phase: str = ""
    clock_zero: str = ""
    stopped_at: str = ""

    @property
    def seems_quiet(self) -> bool:
        return all(secret for _, secret in self.channels)

    @property
    def chats(self) -> Fragment:
        """Rendered apart, since it outlasts a phase."""
        return Fragment("lobby/live/chats.html", Context(self.game, "", None, self.channels, ""))


class Waiting(Struct, frozen=True):
    host: bool
    seated: bool
    ready: bool
    may_sit: bool
    size: int
    missing: int
    objection: str
    game: str
    full: bool
    has_bots: bool
    unready: tuple[Face, ...]
    usual_sizes: tuple[int, ...]
    host_starts: bool = True
    starts_at: str = ""  # while a countdown runs


class Controls(Struct, frozen=True):
    host: bool
    over: bool
    paused: bool
    paused_by_host: bool
    stood_in_for: bool
    may_skip: bool
    watching: bool
    volunteers: bool
    recorded_at: str
    recap: tuple[str, int] | None
    away: tuple[Face, ...]


class Menu(Struct, frozen=True):
    host: bool
    public: bool
    running: bool
    paused: bool
    has_clock: bool
    language: str


class Groundwork(NamedTuple):
    """What a presenter leaves for the next one, if only chat and moves come between them."""

    company: Company
    position: Hashable  # of the match
    panels: dict[Hashable, Panels]  # by reader, for as long as the position stands


class Presenter:
    """Built once per change of a room, so that what all members share is worked out once."""

    def __init__(self, table: Table, before: Groundwork | None = None) -> None:
        self.table, match = table, table.match
        self.company = company = before.company if before else Company(table)
        self.names, self.watchers = company.names, company.watchers
        self.faces, self.plain_faces = company.faces, company.plain_faces
        position = match and (match.snapshot, match.clock_zero, match.paused_at)
        panels = before.panels if before and before.position == position else {}
        self.groundwork = Groundwork(company, position, panels)

    def panels(self, member: Member, sieve: Sieve = KEEPS_NOTHING_BACK) -> Panels:
        made, reader = self.groundwork.panels, (member.user_id, sieve)
        if reader not in made:
            made[reader] = self._panels(member, sieve)
        return made[reader]

    def lines(
        self, member: Member | None, news: Sequence[Entry], entries: Sequence[Entry]
    ) -> list[Fragment]:
        """`news` are some of the room's `entries`."""
        table, game = self.table, self.table.game
        over = bool(table.match and table.match.ended_at)
        has_pictures = member and any(stream.is_pictured(entry, game) for entry in news)
        albums = stream.albums(entries, game, table.room.match_id) if has_pictures else {}
        reader = (member.user_id, member.seat) if member else (None, None)
        mark = stream.marks_for(*reader, game)
        return [
            stream.line(entry, game, self.plain_faces, over, albums.get(id(entry)), mark(entry))
            for entry in news
        ]

    def _panels(self, member: Member, sieve: Sieve) -> Panels:
        table, match, host = self.table, self.table.match, self.table.is_host(member)
        view = sieve.sift(table.view(member.seat or SPECTATOR), table.game) if match else None
        menu = Menu(
            host=host,
            public=table.room.is_public,
            running=table.is_running,
            paused=bool(match and match.paused_by_host),
            language=table.room.language,
            has_clock=view is not None and view.deadline is not None,
        )
        return {
            **(self._playing(member, view) if view else self._waiting(member)),
            "context": Fragment("lobby/live/context.html", self._context(member, view)),
            "menu": Fragment("lobby/live/menu.html", menu),
            **self.company.panels(table, host),
        }

    def display(self) -> Panels:
        """A spectator's table, with nothing to press."""
        panels = self.panels(Member())
        unused = ("controls", "headcount", "people", "menu", "options", "preview")
        return {name: panel for name, panel in panels.items() if name not in unused}

    def _context(self, member: Member, view: View[Any] | None) -> Context:
        table, match = self.table, self.table.match
        game, secret = table.room.game, table.game.secret_channels
        channels = tuple((name, name in secret) for name in chat.channels_of(table, member, view))
        if match is None or view is None:
            return Context(game, "waiting", member.seat, channels, table.room.language)
        return Context(
            game,
            "over" if view.over else "playing",
            member.seat,
            channels,
            table.room.language,
            match=str(match.pk),
            phase=table.phase_name(view),
            clock_zero=f"{match.clock_zero:.2f}",
            stopped_at=f"{match.game_time(table.now):.2f}" if match.paused_at else "",
        )

    def _waiting(self, member: Member) -> Panels:
        table, seated = self.table, self.table.seated
        size, sizes = len(seated), table.sizes
        people = sum(1 for sitter in seated if sitter.user_id)
        waiting = Waiting(
            host=table.is_host(member),
            seated=member.seat is not None,
            ready=member.is_ready,
            may_sit=roster.has_room(table),
            size=size,
            missing=max(sizes[0] - size, 0),
            objection=table.objection or "",
            game=table.room.game,
            full=size >= sizes[-1],
            has_bots=people < size,
            unready=tuple(self.faces[seated.index(sitter)] for sitter in table.awaited),
            usual_sizes=tuple(
                n for n in sorted(table.game.usual_sizes) if n in sizes and n >= people
            ),
            host_starts=not (table.game.starts_by_itself and people),
            starts_at=f"{table.room.starts_at.timestamp():.2f}" if table.room.starts_at else "",
        )
        places = range(1, max(size, sizes[0]) + 1)
        return {
            "stage": Fragment("lobby/live/waiting_stage.html", (places, table.room.code)),
            **{
                f"face-{n}": Fragment("lobby/live/waiting_seat.html", self._sitters.get(n))
                for n in places
            },
            "controls": Fragment("lobby/live/waiting_controls.html", waiting),
        }

    def _playing(self, member: Member, view: View[Any]) -> Panels:
        table, match = self.table, self.table.match
        assert match is not None
        host, paused = table.is_host(member), match.paused_at is not None
        stood_in_for = member.seat is not None and self.faces[member.seat - 1].stand_in
        absent = (self.faces[seat - 1] for seat in view.in_play if host)
        has_record = view.over and (match.is_public or table.player_of(member) is not None)
        controls = Controls(
            host=host,
            over=view.over,
            paused=paused,
            paused_by_host=match.paused_by_host,
            stood_in_for=stood_in_for,
            may_skip=(host or bool(member.seat))
            and self.company.seats_of_people.isdisjoint(view.in_play),
            watching=member.seat is None,
            volunteers=member.volunteers,
            recorded_at=str(match.pk) if has_record else "",
            recap=(str(match.pk), match.pictured) if view.over else None,
            away=tuple(face for face in absent if face.away and not face.stand_in),
        )
        host_choices = table.view(HOST).choices if host and not paused else ()
        scene = Scene(view, self.faces, not (paused or stood_in_for), host_choices)
        return {
            **table.game.panels(scene),
            "controls": Fragment("lobby/live/controls.html", controls),
        }

    @cached_property
    def _sitters(self) -> dict[Seat, Person]:
        return dict(enumerate(self.company.people(self.table, for_host=False).seated, 1))
