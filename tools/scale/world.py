"""A generated hall. Its viewer is the hard case: a host who sat at one table in fifty."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

from django.core.management.color import no_style
from django.db import connections
from django.utils import timezone

from accounts import hosts
from accounts.models import User
from lobby.models import Match, Player, Room

YEAR = timedelta(days=365)
# A table's roles, with their camps. A match's ending is the camp that won.
TABLES = {
    "werewolf": [("wolf", "wolf")] * 2 + [("seer", "good")] + [("villager", "good")] * 3,
    "damned": [("traitor", "traitor"), ("ex", "victims")] + [("victim", "victims")] * 4,
}


def insert(model: Any, rows: Iterable[dict[str, Any]]) -> None:
    """Like `bulk_create` for dicts by column (`user_id`), and many times as fast."""
    if not (rows := list(rows)):
        return
    database = connections["default"]
    fields = [f for f in model._meta.concrete_fields if not f.primary_key or f.attname in rows[0]]
    blank = model()
    defaults = [f.get_db_prep_save(f.pre_save(blank, True), database) for f in fields]

    def value(row: dict[str, Any], field: Any, default: Any) -> Any:
        if field.attname not in row:
            return default
        given = row[field.attname]
        is_plain = type(given) in (int, str, bool) and field.get_internal_type() != "JSONField"
        return given if is_plain else field.get_db_prep_save(given, database)

    columns = ", ".join(database.ops.quote_name(field.column) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    with database.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks})",
            [[value(row, *it) for it in zip(fields, defaults, strict=True)] for row in rows],
        )
        for statement in database.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)


class Played(NamedTuple):
    id: UUID
    game: str
    ended_at: datetime
    ending: str
    users: list[int | None]  # by seat; None is a bot


class World:
    """`size` is how many matches, or runs, this hall should have."""

    def __init__(self, users: int) -> None:
        self.size, self.chance, self.now = users * 10, Random(7), timezone.now()
        self.user_ids = range(1, users + 1)
        insert(
            User,
            (
                {"id": n, "username": f"p{n}", "name": f"P{n}", "avatar": f"{n:08x}"}
                for n in self.user_ids
            ),
        )
        self.viewer = User.objects.get(pk=1)
        hosts.appoint(self.viewer)

    def moment(self, number: int) -> datetime:
        """Spreads `size` events over the past year."""
        return self.now - YEAR * (1 - number / self.size)

    @cached_property
    def matches(self) -> list[Played]:
        """Finished, with their players but no journal. They are written when first asked for."""
        played = [self._play(number) for number in range(self.size)]
        first_room = Room.objects.count() + 1
        insert(
            Room,
            (
                {
                    "id": first_room + n,
                    "code": f"S{n}",
                    "game": "werewolf",
                    "is_public": n % 2 == 0,
                    "closed_at": self.now,
                }
                for n in range(self.size // 5)
            ),
        )
        insert(
            Match,
            (
                {
                    "id": match.id,
                    "room_id": first_room + number // 5,
                    "game": match.game,
                    "format": 1,
                    "bot_seed": 0,
                    "clock_zero": 0,
                    "started_at": match.ended_at - timedelta(minutes=20),
                    "ended_at": match.ended_at,
                    "ending": match.ending,
                }
                for number, match in enumerate(played)
            ),
        )
        insert(
            Player,
            (
                {
                    "match_id": match.id,
                    "seat": seat,
                    "user_id": user,
                    "bot_number": None if user else seat,
                    "role": role,
                    "camp": camp,
                    "won": camp == match.ending,
                }
                for match in played
                for seat, user, role, camp in self.seats_of(match)
            ),
        )
        return played

    def _play(self, number: int) -> Played:
        game = self.chance.choice(list(TABLES))
        users: list[int | None] = [*self.chance.sample(self.user_ids[1:], 6)]
        if number % 50 == 0:
            users[0] = self.viewer.pk
        if self.chance.random() < 0.3:
            users[3:] = [None] * 3
        self.chance.shuffle(users)
        ending = self.chance.choice(TABLES[game])[1]
        return Played(
            UUID(int=self.chance.getrandbits(128)), game, self.moment(number), ending, users
        )

    @staticmethod
    def seats_of(match: Played) -> Iterator[tuple[int, int | None, str, str]]:
        for seat, (user, card) in enumerate(zip(match.users, TABLES[match.game], strict=True), 1):
            yield seat, user, *card
