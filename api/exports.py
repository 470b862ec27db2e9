"""The API's part of a user's download: their programs, and never a token or its fingerprint."""

from typing import Any

from accounts import exports
from accounts.models import User
from api.models import Token
from lobby.exports import chat, matches


def bots(user: User) -> list[dict[str, Any]]:
    return [
        {
            "name": program.name,
            "made_at": program.joined_at,
            "revoked": not hasattr(program, "token"),
            "matches": matches(program),
            "chat": chat(program),
        }
        for program in user.programs.select_related("token").order_by("pk")
    ]


def register() -> None:
    exports.register("bots", bots, covers=[User, Token])
