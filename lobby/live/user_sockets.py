"""Reaches one person's sockets, in whatever room, game or process they are."""

import asyncio
import logging
from typing import Any, Protocol

from lobby import bus

logger = logging.getLogger(__name__)

NUDGE = '{"id":null,"nudge":true}'  # tells a page to fetch its notices


class Socket(Protocol):
    async def reconsider(self) -> None:
        """Its person's sanctions, notices or blocks have changed."""


_sockets: dict[Socket, int] = {}
_listening: list["asyncio.Task[None]"] = []


def add(socket: Socket, user_id: int) -> None:
    _sockets[socket] = user_id
    if not _listening:
        _listening.append(asyncio.create_task(bus.listen(bus.USERS, _on_hint)))


def remove(socket: Socket) -> None:
    _sockets.pop(socket, None)
    if _listening and not _sockets:
        _listening.pop().cancel()


async def _on_hint(hint: dict[str, Any]) -> None:
    for socket in [socket for socket, user_id in _sockets.items() if user_id == hint["user"]]:
        try:
            await socket.reconsider()
        except Exception as error:  # the others still have to hear
            logger.warning("A socket missed news of its person: %r", error)
