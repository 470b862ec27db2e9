"""A room's socket for a program: the page's, with a token for its session and JSON for its HTML."""

from typing import Any

from accounts.models import User
from api import tokens
from api.live.screen import JsonScreen
from lobby.kit.rules import Refused
from lobby.live.consumer import RoomSocket
from lobby.live.database import db
from lobby.live.feed import NO_SESSION, NOT_A_MEMBER, RECONNECT


class ProgramSocket(RoomSocket):
    has_keepalive = False  # its library answers and sends pings by itself
    screen_type = JsonScreen

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        self.authorization = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1")
        user = await self._program()
        await super().__call__({**scope, "user_id": user and user.pk}, receive, send)

    async def _program(self) -> User | None:
        try:
            return await db(tokens.program_of, self.authorization)
        except Refused:
            return None

    def has_trusted_origin(self) -> bool:
        """Any origin will do: this socket ignores cookies, so no site can act as its visitor."""
        return True

    async def admit(self) -> None:
        self.query.pop("display", None)
        await super().admit()

    async def reconsider(self) -> None:
        if await self._program() is None:
            await self.close(NO_SESSION)

    async def serve(self, request: Any) -> dict[str, Any]:
        await self.reconsider()  # news of a revocation is a hint, and may be lost
        if not self.is_open:
            raise Refused("not_in_room")
        return await super().serve(request)

    async def close(self, code: int | None = None) -> None:
        """Revoking a token also removes its bot from the room. The code then names the token."""
        if code in (NOT_A_MEMBER, RECONNECT) and await self._program() is None:
            code = NO_SESSION
        await super().close(code)
