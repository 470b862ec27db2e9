"""Nights as lists and the hosts' calendar show them."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from lobby.calendar import Entry
from lobby.games import GAMES
from nights.models import Night, SignUp, is_listed

LISTED_AFTER_START = timedelta(hours=6)


def _count(sign_ups: QuerySet[SignUp]) -> Coalesce:
    listed = sign_ups.filter(is_listed()).order_by()
    counted = listed.values("night").annotate(total=Count("pk")).values("total")
    return Coalesce(Subquery(counted), 0)


def nights() -> QuerySet[Any]:
    """Soonest first, each with how many have `signed_up`."""
    found = Night.objects.filter(game__in=GAMES).select_related("room")
    everyone = SignUp.objects.filter(night=OuterRef("pk"))
    return found.annotate(signed_up=_count(everyone)).order_by("starts_at", "pk")


def ahead(user_id: int | None) -> QuerySet[Any]:
    """Coming and open nights, with the user's `place` in each list or else 0.

    A cancelled one stays until its time for those who signed up, since the hall sends no mail.
    """
    now = timezone.now()
    own = SignUp.objects.filter(night=OuterRef(OuterRef("pk")), user=user_id or 0).values("pk")
    up_to_own = SignUp.objects.filter(night=OuterRef("pk"), pk__lte=Subquery(own[:1]))
    recent = nights().filter(starts_at__gte=now - LISTED_AFTER_START)
    placed: QuerySet[Any] = recent.annotate(place=_count(up_to_own))
    return placed.filter(
        Q(state=Night.State.COMING)
        | Q(room__isnull=False, room__closed_at=None)
        | Q(state=Night.State.CANCELLED, starts_at__gte=now, place__gt=0)
    )


def calendar_entries(first: date, last: date) -> Iterator[Entry]:
    zone = timezone.get_default_timezone()
    for night in nights().filter(
        starts_at__gte=datetime.combine(first, time.min, zone),
        starts_at__lt=datetime.combine(last + timedelta(days=1), time.min, zone),
    ):
        is_off = night.state in (Night.State.CANCELLED, Night.State.MISSED)
        taken = min(night.signed_up, night.seats)
        seats = _("%(taken)d of %(seats)d") % {"taken": taken, "seats": night.seats}
        yield Entry(
            day=timezone.localdate(night.starts_at),
            at=night.starts_at,
            title=night.title,
            url=night.get_absolute_url(),
            detail=f"{night.played.title} · {night.get_state_display() if is_off else seats}",
            is_routine=is_off,
        )
