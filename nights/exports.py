"""The game nights' part of a user's download."""

from typing import Any

from django.db.models import F

from accounts import exports
from accounts.models import User
from nights.models import Night, SignUp


def game_nights(user: User) -> dict[str, list[Any]]:
    scheduled = user.nights.order_by("starts_at").values(
        "code", "title", "note", "game", "options", "seats", "starts_at", "state"
    )
    signed_up = user.sign_ups.values(
        "at",
        "came",
        code=F("night__code"),
        title=F("night__title"),
        starts_at=F("night__starts_at"),
    )
    return {"scheduled": list(scheduled), "signed_up": list(signed_up)}


exports.register("game_nights", game_nights, [Night, SignUp])
