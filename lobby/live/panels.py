"""Every panel of a room's page for one member, from public facts and that member's view."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from msgspec import Struct

from common.errors import isolated
from lobby.chat import messages, stream
from lobby.chat.chat_filter import NO_FILTER, ChatFilter
from lobby.chat.stream import Entry
from lobby.display.fragments import render
from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import HOST, SPECTATOR, Actor, Command, View
from lobby.live.people_panels import PeoplePanels
from lobby.live.waiting_panels import WaitingRoom
from lobby.matches import fair_play
from lobby.models import Member
from lobby.table import BLANK_VIEW, Table


class Context(Struct, frozen=True):
    """What the page's script needs to count time and to address what it sends."""

    game: str
    mode: str
    channels: tuple[tuple[str, bool], ...]  # each with whether it is a secret one
    language: str

    @property
    def seems_quiet(self) -> bool:
        return all(secret for _, secret in self.channels)


class Controls(Struct, frozen=True):
    host: bool
    over: bool
    paused: bool
    paused_by_host: bool
    suspended: bool
    may_take_over: bool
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
    in_play: bool  # the reader is, so leaving is a loss
    abort_costs: bool


BROKEN = Fragment("lobby/live/broken.html", False)
BROKEN_STAGE = Fragment("lobby/live/broken.html", True)  # it keeps a place for the controls

Moves = Sequence[tuple[Actor, Command]]
Reader = tuple[int | None, ChatFilter]


class Presenter:
    """Built once per change of a room, so that what all members share is worked out once."""

    def __init__(self, table: Table, before: "Presenter | None" = None, moves: Moves = ()) -> None:
        """`before` presented the same people, and `moves` have been made since."""
        self.table, self.game, self.match = table, table.game, table.match
        self.people: PeoplePanels = before.people if before else PeoplePanels(table)
        people = self.people
        self.names, self.watchers = people.names, people.watchers
        self.faces, self.plain_faces = people.faces, people.plain_faces
        match, room = self.match, table.room
        self.is_over, self.host_id = bool(match and match.ended_at), room.host_id
        self.chat_filter = ChatFilter.of(match, (), frozenset())  # for one who blocks nobody
        self._made: dict[Reader, Panels] = {}
        if before and before._clock == self._clock:
            self._made = self._after(moves, before._made) if moves else before._made
        self._html: dict[tuple[int, str], str] = {}
        self._lines: dict[tuple[int, str, bool, bool], tuple[Entry, str]] = {}
        self._albums: dict[int, stream.AlbumName] | None = None
        self._around: dict[tuple[bool, bool, bool], Panels] = {}

    def _after(self, moves: Moves, made: dict[Reader, Panels]) -> dict[Reader, Panels]:
        """The panels of the readers for whom these moves are a small change."""
        change = None
        with isolated("A small change"):
            scene = Scene(self.table.view(), self.faces, may_act=False)
            change = self.game.small_change(scene, [command for _, command in moves])
        if change is None:
            return {}
        seats = change.seats.union(actor for actor, _ in moves)
        users = {self.host_id, *(it.user_id for it in self.table.members if it.seat in seats)}
        return {reader: it | change.shared for reader, it in made.items() if reader[0] not in users}

    def filter_for(self, blocked: frozenset[int]) -> ChatFilter:
        return (
            ChatFilter.of(self.match, self.table.players, blocked) if blocked else self.chat_filter
        )

    def panels(self, member: Member, chat_filter: ChatFilter = NO_FILTER) -> Panels:
        made, reader = self._made, (member.user_id, chat_filter)
        if reader not in made:
            made[reader] = self._panels(member, chat_filter)
        return made[reader]

    def html(self, name: str, panel: Fragment, language: str) -> str:
        """Of one of `panels`, most of which are the same objects for every reader."""
        if (key := (id(panel), language)) not in self._html:
            spare = BROKEN_STAGE if name == "stage" else BROKEN
            self._html[key] = _rendered(lambda: panel, language, spare)
        return self._html[key]

    def lines(
        self, member: Member | None, news: Sequence[Entry], entries: Sequence[Entry], language: str
    ) -> str:
        """`news` are some of the room's `entries`."""
        reader, seat = (member.user_id, member.seat) if member else (None, None)
        written = []
        for entry in news:
            may_report = stream.may_report(reader, seat, entry, self.game)
            key = id(entry), language, may_report, member is None
            if key not in self._lines:
                line = partial(self._line, entry, entries if member else (), may_report)
                self._lines[key] = entry, _rendered(line, language)  # the entry keeps its id taken
            written.append(self._lines[key][1])
        return "".join(written)

    def _line(self, entry: Entry, entries: Sequence[Entry], may_report: bool) -> Fragment:
        album = self._album(entry, entries) if entries else None
        mark = stream.mark_of(entry, self.game) if may_report else ""
        return stream.line(entry, self.game, self.plain_faces, self.is_over, album, mark)

    def _album(self, entry: Entry, entries: Sequence[Entry]) -> stream.AlbumName | None:
        if not stream.is_pictured(entry, self.game):
            return None
        if self._albums is None:
            self._albums = stream.albums(entries, self.game, self.table.room.match_id)
        return self._albums.get(id(entry))

    def _panels(self, member: Member, chat_filter: ChatFilter) -> Panels:
        host = self.host_id is not None and member.user_id == self.host_id
        if self.match is None:
            panels = self._waiting.panels(member, host)
            return panels | self._context(member, None) | self._surround(host, False, False)
        view, panels = BLANK_VIEW, {"stage": BROKEN_STAGE}
        with isolated("A game's table"):
            view = chat_filter.without_hidden_words(
                self.table.view(member.seat or SPECTATOR), self.game
            )
            paused = self.match.paused_at is not None
            host_choices = self.table.view(HOST).choices if host and not paused else ()
            may_act = not (paused or self._is_stood_in_for(member))
            panels = self.game.panels(Scene(view, self.faces, may_act, host_choices))
        around = self._surround(host, view.deadline is not None, member.seat in view.in_play)
        controls = {"controls": self._controls(member, view, host)}
        return panels | controls | self._context(member, view) | around

    def _surround(self, host: bool, has_clock: bool, in_play: bool) -> Panels:
        if (key := (host, has_clock, in_play)) not in self._around:
            table = self.table
            menu = Menu(
                host=host,
                public=table.room.is_public,
                running=table.is_running,
                paused=bool(self.match and (self.match.paused_by_host or self.match.suspended_at)),
                language=table.room.language,
                has_clock=has_clock,
                in_play=in_play and table.is_running and not table.running_match().suspended_at,
                abort_costs=host and fair_play.abort_costs_host(table),
            )
            panels = {"menu": Fragment("lobby/live/menu.html", menu)}
            self._around[key] = panels | self.people.panels(table, host)
        return self._around[key]

    def display(self) -> Panels:
        """A spectator's table, with nothing to press."""
        panels = self.panels(Member())
        unused = {"controls", "menu", *self.people.panels(self.table, for_host=False)}
        return {name: panel for name, panel in panels.items() if name not in unused}

    def _context(self, member: Member, view: View[Any] | None) -> Panels:
        room, secret = self.table.room, self.game.secret_channels
        names = messages.channels_in(view, member)
        mode = "waiting" if view is None else "over" if view.over else "playing"
        context = Context(
            room.game, mode, tuple([(it, it in secret) for it in names]), room.language
        )
        fills = (str(member.seat or ""), *self._clock)
        return {"context": Fragment("lobby/live/context.html", context, fills)}

    @cached_property
    def _clock(self) -> tuple[str, str, str, str]:
        """The match, its phase, when game time was zero, and where it stands if it is stopped."""
        table, match = self.table, self.match
        if match is None:
            return "", "", "", ""
        stopped_at = f"{match.game_time(table.now):.2f}" if match.paused_at else ""
        phase = table.phase_name(table.public_view)
        return str(match.pk), phase, f"{match.clock_zero:.2f}", stopped_at

    @cached_property
    def _waiting(self) -> WaitingRoom:
        return WaitingRoom(self.table, self.people)

    def _is_stood_in_for(self, member: Member) -> bool:
        return member.seat is not None and self.faces[member.seat - 1].stand_in

    def _controls(self, member: Member, view: View[Any], host: bool) -> Fragment:
        table, match = self.table, self.match
        assert match is not None
        absent = [self.faces[seat - 1] for seat in view.in_play] if host else []
        has_record = view.over and (match.is_public or table.player_of(member) is not None)
        controls = Controls(
            host=host,
            over=view.over,
            paused=match.paused_at is not None,
            paused_by_host=match.paused_by_host,
            suspended=match.suspended_at is not None,
            may_take_over=match.paused_by_host
            and bool(member.seat)
            and fair_play.may_be_rated(table),
            stood_in_for=self._is_stood_in_for(member),
            may_skip=(host or bool(member.seat))
            and view is not BLANK_VIEW
            and self.people.seats_of_people.isdisjoint(view.in_play),
            watching=member.seat is None,
            volunteers=member.volunteers,
            recorded_at=str(match.pk) if has_record else "",
            recap=(str(match.pk), match.pictured) if view.over else None,
            away=tuple(face for face in absent if face.away and not face.stand_in),
        )
        return Fragment("lobby/live/controls.html", controls)


def _rendered(fragment: Callable[[], Fragment], language: str, spare: Fragment = BROKEN) -> str:
    with isolated("A panel"):
        return render(fragment(), language)
    return render(spare, language)
