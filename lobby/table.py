"""A room with all that belongs to it, read at one moment."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar, cast

from django.utils import timezone

from common import sql
from common.errors import isolated
from lobby.games import GAMES, Game
from lobby.journal import Steps
from lobby.kit.bots import Move
from lobby.kit.rules import SPECTATOR, Actor, Command, Refused, Seat, Step, Told, View, Viewer
from lobby.kit.snapshots import load_state
from lobby.models import ChatLine, Match, Member, Player, Room, games_switched_off

T = TypeVar("T")

BLANK_VIEW: View[Any] = View(
    viewer=SPECTATOR,
    moment=0,
    choices=(),
    channels=(),
    in_play=(),
    secrets_are_due=False,
    timed=False,
    deadline=None,
    over=False,
)
_MARKS = """SELECT version, host_id, failures
FROM lobby_room JOIN lobby_match ON lobby_match.id = match_id WHERE lobby_room.id = %s"""


@dataclass
class Table:
    room: Room
    members: list[Member]  # in the order they came
    players: list[Player]  # of the room's match
    now: datetime
    game_is_off: bool = False  # read only between games
    # What the change under way has added to the chat and to the log.
    lines: list[ChatLine] = field(default_factory=list)
    events: list[Told[Any]] = field(default_factory=list)
    moves: list[tuple[Actor, Command]] = field(default_factory=list)
    has_persons_move: bool = False
    bot_moves: dict[Seat, Move | None] = field(default_factory=dict)  # thought of, in this state
    played_out: Steps | None = None  # the rest of the game, for a skip
    shares_people: bool = False  # with an earlier table, so the change must leave them be
    is_up_to_date: bool = False  # the change touched nothing but this table's own objects
    _about_people: dict[Any, Any] = field(default_factory=dict)
    _views: tuple[Any, dict[Viewer, View[Any]]] = field(default_factory=lambda: (None, {}))

    @classmethod
    def read(cls, room_id: int, known: "Table | None" = None) -> "Table":
        """Goes on from a `known` table if the room has not changed since."""
        if known and known.is_running and known._is_current():
            return known._successor()
        room = Room.objects.select_related("match").get(pk=room_id)
        table = cls(_acyclic(room), [], [], timezone.now())
        table.read_people()
        table.game_is_off = not table.is_running and room.game in games_switched_off()
        return table

    def _is_current(self) -> bool:
        """The host and the count of failures may change without the version."""
        room, match = self.room, self.running_match()
        return sql.select(_MARKS, room.pk) == [(room.version, room.host_id, match.failures)]

    def _successor(self) -> "Table":
        room = copy(self.room)
        room.match = copy(self.match)
        table = Table(_acyclic(room), self.members, self.players, timezone.now())
        table.shares_people, table._about_people = True, self._about_people
        table.state, table._views = self.state, self._views
        return table

    def once(self, work: Callable[["Table"], T]) -> T:
        """For a function of the people alone. It is run once for all tables that share them."""
        kept = self._about_people if self.shares_people else {}
        if work not in kept:
            kept[work] = work(self)
        return cast(T, kept[work])

    def read_people(self) -> None:
        self.members = list(self.room.members.select_related("user").order_by("pk"))
        self.players = players_of(self.match) if self.match else []
        self.shares_people = False

    @property
    def game(self) -> Game:
        return GAMES[self.room.game]

    @property
    def match(self) -> Match | None:
        return self.room.match

    @property
    def is_running(self) -> bool:
        return self.match is not None and self.match.ended_at is None

    def running_match(self) -> Match:
        if self.match is None or self.match.ended_at:
            raise Refused("no_game")
        return self.match

    @cached_property
    def state(self) -> Any:
        assert self.match is not None
        return load_state(self.game.rules, bytes(self.match.snapshot), self.match.format)

    def view(self, viewer: Viewer = SPECTATOR) -> View[Any]:
        if self._views[0] is not self.state:
            self._views = self.state, {}
        state, views = self._views
        if viewer not in views:
            rules = self.game.rules
            if viewer != SPECTATOR and rules.view_from_public:
                views[viewer] = rules.view_from_public(state, self.view(), viewer)
            else:
                views[viewer] = rules.view(state, viewer)
        return views[viewer]

    @property
    def public_view(self) -> View[Any]:
        """A spectator's, or a blank one if the match is broken, so that its room still works."""
        with isolated("A game's state"):
            return self.view()
        return BLANK_VIEW

    def step_for(self, actor: Actor, command: Command) -> Step[Any, Any]:
        """What a command would come to now. Changes nothing."""
        now = self.running_match().game_time(self.now)
        return self.game.rules.apply(self.state, actor, command, now)

    def phase_name(self, view: View[Any]) -> str:
        """What a command calls the public phase that it was meant for."""
        return f"{self.room.match_id}/{view.moment}"

    @property
    def options(self) -> dict[str, Any]:
        """The room's options, over defaults for any that came after it was opened."""
        fields = self.game.options_form.base_fields
        return {name: self.room.options.get(name, field.initial) for name, field in fields.items()}

    @property
    def sizes(self) -> range:
        return self.game.table_sizes(self.options)

    @property
    def seated(self) -> list[Member]:
        return sorted((m for m in self.members if m.seat), key=lambda member: member.seat or 0)

    @property
    def roster(self) -> str:
        """Changes whenever somebody else is seated."""
        return ".".join(str(member.pk) for member in self.seated if member.user_id)

    @property
    def objection(self) -> str | None:
        """Why this table cannot be dealt, if so."""
        if self.game_is_off:
            return "game_off"
        if len(self.seated) not in self.sizes:
            return "table_size"
        return self.game.objection(self.options, len(self.seated))

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.user_id]

    @property
    def holders(self) -> dict[Seat, Player]:
        """Whose each seat of the match is now."""
        return {player.seat: player for player in self.players if not player.was_replaced}

    @property
    def seats_of_people(self) -> frozenset[Seat]:
        return frozenset(s for s, player in self.holders.items() if not player.is_played_by_bot)

    def member_of(self, user_id: int | None) -> Member | None:
        return next((m for m in self.members if user_id and m.user_id == user_id), None)

    def member_in(self, seat: Seat) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def player_of(self, member: Member) -> Player | None:
        """The seat that this person holds in the match, or held before a substitute."""
        return next((p for p in self.players if p.user_id and p.user_id == member.user_id), None)

    def is_host(self, member: Member) -> bool:
        return member.user_id is not None and member.user_id == self.room.host_id

    @property
    def unready(self) -> list[Member]:
        """The seated people whom a start waits for. Starting is how the host says ready."""
        others = (m for m in self.seated if m.user_id and not self.is_host(m))
        return [member for member in others if not member.is_ready]

    @property
    def awaited(self) -> list[Member]:
        """Who is shown as not ready. Where a game starts by itself, that may be the host."""
        if not self.game.starts_by_itself:
            return self.unready
        return [member for member in self.seated if member.user_id and not member.is_ready]

    @property
    def is_set_to_go(self) -> bool:
        """Whether a countdown should be running. Bots alone wait for the host."""
        if self.match or not self.game.starts_by_itself or self.awaited or self.objection:
            return False
        return any(member.user_id for member in self.seated)

    def is_vacant(self, seat: Seat) -> bool:
        """Whether the seat may pass to someone else: nobody is there to play it."""
        member = self.member_in(seat)
        return self.holders[seat].is_played_by_bot or member is None or not member.is_present

    def may_substitute(self, member: Member, seat: Seat) -> bool:
        earlier = self.player_of(member)
        willing = member.volunteers and member.is_present and member.seat is None
        return willing and (earlier is None or earlier.seat == seat)

    def only_bots_are_left(self, view: View[Any]) -> bool:
        return self.seats_of_people.isdisjoint(view.in_play)


def _acyclic(room: Room) -> Room:
    """Django points a match back at its room, and an old cycle waits an hour for the collector."""
    copy(room).match = None  # which clears that pointer
    return room


def players_of(match: Match) -> list[Player]:
    return list(match.players.select_related("user").order_by("seat", "pk"))
