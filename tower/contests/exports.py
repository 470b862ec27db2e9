"""A user's dailies and places, for their download. A day is left out until its deadline."""

from typing import Any

from django.db.models import F

from accounts.models import User
from tower.contests import days
from tower.contests.models import Attempt, Entry, Plan, Scouting, Standing

TERMS = ("title", "archetype", "nightmare", "mutators")


def part(user: User) -> dict[str, Any]:
    secret_from = days.first_secret_day()
    attempts = Attempt.objects.filter(
        user=user, daily__lt=secret_from, run__ended_at__isnull=False
    ).order_by("run__started_at")
    entries = Entry.objects.filter(user=user).exclude(daily__gte=secret_from).order_by("ended_at")
    rows = Standing.objects.filter(user=user).exclude(daily__gte=secret_from).order_by("board")
    plans = Plan.objects.filter(host=user).order_by("first_day")
    scouted = Scouting.objects.filter(user=user).order_by("day")
    terms = {name: F(f"daily__{name}") for name in TERMS}
    return {
        "daily_attempts": list(
            attempts.values("run", "is_first", "is_ranked", "streak", day=F("daily"), **terms)
        ),
        "runs_for_the_boards": list(
            entries.values("run", "score", "turns", "verdict", "struck_at", "daily", "place")
        ),
        "board_rows": list(rows.values("board", "score", "turns", "placings", run=F("entry"))),
        "scheduled_challenges": list(
            plans.values("first_day", "last_day", "is_weekly", "skipped", *TERMS)
        ),
        "days_scouted": list(scouted.values_list("day", flat=True)),
    }
