from typing import Any

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from lobby.models import Room


def rooms_of(user_id: int) -> QuerySet[Room]:
    """Where someone has a seat or hosts: running games first, then the newest."""
    mine = Q(members__seat__isnull=False) | Q(host=user_id)
    running = ExpressionWrapper(Q(match__isnull=False, match__ended_at=None), BooleanField())
    found = Room.objects.filter(Q(members__user=user_id) & mine).annotate(is_running=running)
    return found.order_by("-is_running", "-opened_at")


def my_game(request: HttpRequest) -> dict[str, Any]:
    user = getattr(request, "user", None)
    return {"my_room": SimpleLazyObject(lambda: user and user.pk and rooms_of(user.pk).first())}
