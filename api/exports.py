"""The API's part of a user's download: their programs, and never a token or its fingerprint."""

from typing import Any

from accounts import exports
from accounts.models import User
from api.models import Token

PARTS_OF_A_BOT = ("matches", "chat", "rooms", "profile", "records")


def bots(user: User) -> list[dict[str, Any]]:
    return [
        {
            "name": program.name,
            "made_at": program.joined_at,
            "revoked": not hasattr(program, "token"),
            "token_made_at": program.token.made_at if hasattr(program, "token") else None,
            **{part: exports.PARTS[part](program) for part in PARTS_OF_A_BOT},
        }
        for program in user.programs.select_related("token").order_by("pk")
    ]


exports.register("bots", bots, covers=[User, Token])
