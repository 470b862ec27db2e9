"""A year of dailies. Every user is on every board, today's too, and the viewer comes last."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from records import seasons
from tools.scale.world import World, insert
from tower import editions
from tower.contests.boards import Leaderboard
from tower.contests.models import Attempt, Daily, Entry, Standing
from tower.models import Result, Run

CLASSES = ("classic/warrior", "classic/mage", "classic/rogue")
DAYS = 365
YESTERDAY, ENDLESS = 1, 3  # among the ten runs of a user


def fill(world: World) -> dict[str, str]:
    edition, today, season = editions.current_edition().pk, seasons.today(), seasons.current()
    Daily.objects.bulk_create(
        Daily(
            day=today - timedelta(age),
            seed=age,
            edition_id=edition,
            season=seasons.season_of(today - timedelta(age)),
            mutators=["glass"],
            settled_at=world.now if age else None,
        )
        for age in range(DAYS)
    )
    rows: dict[Any, list[dict[str, Any]]] = {
        model: [] for model in (Run, Result, Attempt, Entry, Standing)
    }
    crowned = set()
    for user in world.user_ids:
        ages = [0, 1, None, None, *world.chance.sample(range(2, DAYS), 6)]
        for number, age in enumerate(ages):
            day = None if age is None else today - timedelta(age)
            run = UUID(int=world.chance.getrandbits(128))
            result = {
                "score": 0 if user == world.viewer.pk else world.chance.randrange(1, 20_000),
                "turns": world.chance.randrange(2500),
                "archetype": CLASSES[user % 3],
                "nightmare": 0,
                "floor": 3,
            }
            ended = {"user_id": user, "ended_at": world.now - timedelta(age or 0)}
            figures = {**result, **ended, "is_victory": False, "daily_id": day}
            endless = {"run_id": run, "is_endless": number == ENDLESS}
            stored = {"options": {}, "seed": 0, "secret": 0, "format": 1, "edition_id": edition}
            rows[Run].append({"id": run, "kind": "daily" if day else "plain", **ended, **stored})
            rows[Result].append({**result, **endless, "ending": "death", "kills": 0, "outcome": {}})
            place = (user + 1 if day in crowned else 1) if age else None
            crowned.add(day)
            verified = {"edition_id": edition, "verdict": "verified", "place": place}
            rows[Entry].append({**figures, **endless, **verified})
            if day:
                flags = {"is_first": True, "is_ranked": True, "streak": 1}
                rows[Attempt].append({"run_id": run, "daily_id": day, "user_id": user, **flags})

            whole = (
                Leaderboard.of_day(day)
                if day
                else Leaderboard.of_all_time(edition, number == ENDLESS)
            )
            boards: list[tuple[Leaderboard, dict[str, Any]]] = [(whole, {})]
            if number == YESTERDAY:
                seasonal = {"season_id": season.pk, "daily_id": None, "placings": 1}
                boards.append((Leaderboard.of_season(season.pk, edition), seasonal))
            rows[Standing] += (
                {**figures, **extra, "board": each.key, "entry_id": run}
                for board, extra in boards
                for each in board.showing(Entry(**result))
            )
    for model, made in rows.items():
        insert(model, made)
    last_page = len(world.user_ids) // 25
    return {
        "today": "/tower/daily/",
        "daily board": "/tower/boards/daily/",
        "season board": "/tower/boards/season/",
        "all-time board": "/tower/boards/",
        "its last page": f"/tower/boards/?page={last_page}",
        "filtered": "/tower/boards/?class=classic/mage&nightmare=0",
        "endless board": "/tower/boards/endless/",
    }
