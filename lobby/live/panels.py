"""Every panel of a room's page for one member, from public facts and that member's view."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from lobby.faces import distinct_names, live_face, player_faces
from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import HOST, SPECTATOR, Seat, View
from lobby.live.sieve import KEEPS_NOTHING_BACK, Sieve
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


class Person(Struct, frozen=True):
    member: int | None
    face: Face
    ready: bool = False
    volunteers: bool = False
    vacant: bool = False  # a bot could be put in this seat
    substitutes: tuple[tuple[int, Face], ...] = ()
    user: int | None = None


class People(Struct, frozen=True):
    seated: tuple[Person, ...]
    watching: tuple[Person, ...]
    waiting: bool
    for_host: bool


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


class Rulebook(Struct, frozen=True):
    game: str
    options: tuple[tuple[str, Any], ...]
    editable: bool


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


class Presenter:
    """Built once per change of a room, so that what all members share is worked out once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.names = distinct_names([*table.members, *table.players])
        self.plain_faces = player_faces(table.players)
        sitters = [p for _, p in sorted(table.holders.items())] if table.match else table.seated
        self.faces = tuple(live_face(table, sitter, self.names) for sitter in sitters)
        self.watchers = [m for m in table.people if m.seat is None and m.is_present]

    def panels(self, member: Member, sieve: Sieve = KEEPS_NOTHING_BACK) -> Panels:
        table, host = self.table, self.table.is_host(member)
        view = sieve.sift(table.view(member.seat or SPECTATOR), table.game) if table.match else None
        menu = Menu(
            host=host,
            public=table.room.is_public,
            running=table.is_running,
            paused=bool(table.match and table.match.paused_by_host),
            language=table.room.language,
            has_clock=view is not None and view.deadline is not None,
        )
        options = Rulebook(table.room.game, tuple(table.options.items()), host and not table.match)
        return {
            **(self._playing(member, view) if view else self._waiting(member)),
            "context": Fragment("lobby/live/context.html", self._context(member, view)),
            "headcount": Fragment(
                "lobby/live/headcount.html", (len(self.faces), len(self.watchers))
            ),
            "people": Fragment(
                "lobby/live/people.html", self._for_host if host else self._for_others
            ),
            "menu": Fragment("lobby/live/menu.html", menu),
            "options": Fragment("lobby/live/options.html", options),
            "preview": table.game.preview(table.options, len(self.faces), options.editable),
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
        sitters = dict(enumerate(self._for_others.seated, 1))
        return {
            "stage": Fragment("lobby/live/waiting_stage.html", (places, table.room.code)),
            **{
                f"face-{n}": Fragment("lobby/live/waiting_seat.html", sitters.get(n))
                for n in places
            },
            "controls": Fragment("lobby/live/waiting_controls.html", waiting),
        }

    def _playing(self, member: Member, view: View[Any]) -> Panels:
        table, match = self.table, self.table.match
        assert match is not None
        host, paused = table.is_host(member), match.paused_at is not None
        stood_in_for = member.seat is not None and self.faces[member.seat - 1].stand_in
        absent = (self.faces[seat - 1] for seat in view.in_play)
        has_record = match.is_public or table.player_of(member) is not None
        controls = Controls(
            host=host,
            over=view.over,
            paused=paused,
            paused_by_host=match.paused_by_host,
            stood_in_for=stood_in_for,
            may_skip=(host or bool(member.seat)) and table.only_bots_are_left(view),
            watching=member.seat is None,
            volunteers=member.volunteers,
            recorded_at=str(match.pk) if view.over and has_record else "",
            recap=(str(match.pk), match.pictured) if view.over else None,
            away=tuple(face for face in absent if host and face.away and not face.stand_in),
        )
        host_choices = table.view(HOST).choices if host and not paused else ()
        scene = Scene(view, self.faces, not (paused or stood_in_for), host_choices)
        return {
            **table.game.panels(scene),
            "controls": Fragment("lobby/live/controls.html", controls),
        }

    @cached_property
    def _for_host(self) -> People:
        return self._people(for_host=True)

    @cached_property
    def _for_others(self) -> People:
        return self._people(for_host=False)

    def _people(self, for_host: bool) -> People:
        table = self.table
        watching = tuple(
            Person(
                member.pk,
                live_face(table, member, self.names),
                volunteers=member.volunteers,
                user=member.user_id,
            )
            for member in self.watchers
        )
        in_play = table.view().in_play if for_host and table.is_running else ()
        seated = []
        for seat, face in enumerate(self.faces, 1):
            member = table.member_in(seat)
            sitter = table.holders.get(seat) or member
            vacant = seat in in_play and table.is_vacant(seat)
            substitutes = tuple(
                (watcher.pk, person.face)
                for watcher, person in zip(self.watchers, watching, strict=True)
                if vacant and table.may_substitute(watcher, seat)
            )
            seated.append(
                Person(
                    member.pk if member else None,
                    face,
                    ready=bool(member and not table.match and member.is_ready),
                    vacant=vacant and not (face.bot or face.stand_in),
                    substitutes=substitutes,
                    user=sitter.user_id if sitter else None,
                )
            )
        return People(tuple(seated), watching, table.match is None, for_host)
