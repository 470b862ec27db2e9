"""Moves stored times when the system clock steps back, so that no limit or retry lasts longer."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.db.models import F
from django.dispatch import receiver
from django.utils import timezone

from config.models import Arrival, Tidying
from lobby.signals import clock_stepped_back
from moderation.models import Report
from pictures.models import Album
from tower.contests.models import Entry

# Each with the past moment that a wait counts from.
WAITS: dict[Any, str] = {
    AccessAttempt: "attempt_time",
    Arrival: "at",
    Report: "at",
    Tidying: "at",
    Album: "ordered_at",
    Entry: "ordered_at",
}


@receiver(clock_stepped_back)
def move_back(by: timedelta, **_signal: Any) -> None:
    now = timezone.now()
    for model, moment in WAITS.items():
        model.objects.filter(**{f"{moment}__gt": now}).update(**{moment: F(moment) - by})
