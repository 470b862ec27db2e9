"""Deletes what nobody will miss. Finished matches, runs, and all that their replays read, stay."""

from datetime import datetime, timedelta
from typing import Any

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, ForeignObjectRel, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.services import delete_account
from config.models import Arrival, Tidying
from lobby.models import ChatLine, JournalEntry, Match, Receipt, Removal, Room
from lobby.rooms import unfinished
from pictures.models import Album

DAY = timedelta(days=1)
GUESTS_KEPT = CHAT_KEPT = PICTURES_KEPT = 30 * DAY
BATCH, PICTURE_BATCH = 200, 10  # rows to a transaction, so that no game waits for the database

# A row of any other model that points to a guest is something to come back for, and keeps them.
NO_REASON_TO_STAY = (Room, Receipt, Removal)


def tidy_if_due() -> None:
    """Daily by the database's count, since beat's own begins afresh with each start."""
    now, last = timezone.now(), Tidying.objects.values_list("at", flat=True).first()
    if last and last > now - DAY:
        return
    unfinished.delete_expired(now)
    _delete(_lobby_chat(last - CHAT_KEPT if last else None, now - CHAT_KEPT))
    _delete(Album.objects.filter(ordered_at__lt=now - PICTURES_KEPT), PICTURE_BATCH)
    abandoned = _abandoned_guests(now - GUESTS_KEPT)
    for pk in list(abandoned.values_list("pk", flat=True)):
        with transaction.atomic():
            if guest := abandoned.filter(pk=pk).select_for_update().first():  # not back meanwhile
                delete_account(guest)
    _delete(Session.objects.filter(expire_date__lt=now))
    _delete(Arrival.objects.filter(at__lt=now - DAY))
    _delete(AccessAttempt.objects.filter(attempt_time__lt=now - DAY))
    Tidying.objects.update_or_create({"at": now}, pk=1)


def _lobby_chat(since: datetime | None, until: datetime) -> QuerySet[ChatLine]:
    """A replay reads every line from its match's first step to its last, notices included."""
    steps, version = (
        JournalEntry.objects.filter(match=OuterRef("pk")),
        OuterRef(OuterRef("version")),
    )
    around = Match.objects.filter(
        Exists(steps.filter(version__lte=version)),
        Exists(steps.filter(version__gte=version)) | Q(ended_at=None),
        room=OuterRef("room"),
    )
    lines = ChatLine.objects.filter(at__gte=since) if since else ChatLine.objects.all()
    return _unneeded(lines.filter(~Exists(around), at__lt=until))


def _abandoned_guests(before: datetime) -> QuerySet[User]:
    guests = User.objects.filter(is_guest=True, joined_at__lt=before)
    return _unneeded(guests.exclude(last_login__gte=before), but_by=NO_REASON_TO_STAY)


def _unneeded(rows: QuerySet[Any], but_by: tuple[Any, ...] = ()) -> QuerySet[Any]:
    """Those that no row of any app points to, such as a report or a place in a match."""
    for relation in rows.model._meta.get_fields(include_hidden=True):
        model: Any = relation.related_model
        if isinstance(relation, ForeignObjectRel) and model not in but_by:
            pointing = model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            rows = rows.filter(~Exists(pointing))
    return rows


def _delete(rows: QuerySet[Any], batch: int = BATCH) -> None:
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), batch):
        rows.model._base_manager.filter(pk__in=keys[start : start + batch]).delete()
