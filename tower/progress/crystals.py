"""The ledger of soul crystals, and the talents that they buy."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from lobby.kit.rules import Refused
from tower import editions
from tower.progress import climbers
from tower.progress.models import Climber, Line, Reason


def enter(climber: Climber, amount: int, reason: str, at: datetime, **about: Any) -> None:
    """The only way in which a balance changes. The climber must be locked."""
    if climber.crystals + amount < 0:
        raise Refused("no_crystals")
    climber.crystals += amount
    climber.save(update_fields=["crystals"])
    Line.objects.create(
        user_id=climber.pk, at=at, amount=amount, balance=climber.crystals, reason=reason, **about
    )


def bought(user_id: int | None, reason: str) -> set[str]:
    lines = Line.objects.filter(user=user_id, reason=reason).exclude(bought="")
    return set(lines.values_list("bought", flat=True))


def buy(climber: Climber, reason: str, id: str, price: int) -> None:
    if id in bought(climber.pk, reason):
        raise Refused("owned")
    enter(climber, -price, reason, timezone.now(), bought=id)


def buy_talent(user: User, id: str) -> None:
    if (talent := editions.current_book().talents.get(id)) is None:
        raise Refused("no_such_offer")
    with transaction.atomic():
        buy(climbers.locked(user), Reason.TALENT, id, talent.price)
