"""Every change that a host or a player makes to a game night. A refusal is a ValidationError."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from nights.models import Night

MOST_COMING = 100
MOST_SIGN_UPS = 100


@dataclass(frozen=True, kw_only=True)
class Plan:
    title: str
    game: str
    options: dict[str, Any]
    seats: int
    starts_at: datetime
    note: str = ""


@transaction.atomic
def schedule(host: User, plan: Plan, language: str = "en") -> Night:
    """A form that is sent twice makes one night."""
    User.objects.select_for_update(no_key=True).get(pk=host.pk)
    coming = Night.objects.filter(state=Night.State.COMING)
    if twin := coming.filter(host=host, **asdict(plan)).first():
        return twin
    if coming.count() >= MOST_COMING:
        refusal = _("%(count)d game nights are scheduled already. Cancel one first.")
        raise ValidationError(refusal % {"count": MOST_COMING})
    return Night.objects.create(host=host, language=language, **asdict(plan))


@contextmanager
def _still_coming(night: Night) -> Iterator[Night]:
    with transaction.atomic():
        current = Night.objects.select_for_update().get(pk=night.pk)
        if current.room_id:
            raise ValidationError(_("This game night has already begun."))
        if not current.is_coming:
            raise ValidationError(_("This game night is not taking place."))
        yield current


def change(night: Night, plan: Plan) -> None:
    """Sign-ups stand. With fewer seats, the latest move to the waiting list."""
    with _still_coming(night) as current:
        Night.objects.filter(pk=night.pk).update(revision=current.revision + 1, **asdict(plan))


def cancel(night: Night) -> None:
    with _still_coming(night) as current:
        current.state, current.revision = Night.State.CANCELLED, current.revision + 1
        current.save()


def sign_up(night: Night, user: User) -> None:
    with _still_coming(night) as current:
        if current.listed.exclude(user=user).count() >= MOST_SIGN_UPS:
            raise ValidationError(_("The waiting list is full too."))
        current.sign_ups.get_or_create(user=user)


def withdraw(night: Night, user_id: int) -> None:
    with _still_coming(night) as current:
        current.sign_ups.filter(user=user_id).delete()
