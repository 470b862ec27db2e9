"""Reaches one person's sockets, in whatever room, game or process they are."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Protocol

from channels.layers import get_channel_layer

from lobby import bus

logger = logging.getLogger(__name__)

NUDGE = '{"id":null,"nudge":true}'  # tells a page to fetch its notices
SECONDS_TO_RETRY = 1
SECONDS_SUBSCRIBED = 6 * 3600  # then afresh, since a layer's groups expire after a day


class Socket(Protocol):
    async def reconsider(self) -> None:
        """Its person's sanctions, notices or blocks have changed."""


_sockets: dict[Socket, int] = {}
_listening: list["asyncio.Task[None]"] = []


def add(socket: Socket, user_id: int) -> None:
    _sockets[socket] = user_id
    if not _listening:
        _listening.append(asyncio.create_task(_listen()))


def remove(socket: Socket) -> None:
    _sockets.pop(socket, None)
    if _listening and not _sockets:
        _listening.pop().cancel()


async def _listen() -> None:
    layer = get_channel_layer()
    while True:
        channel = None
        try:
            channel = await layer.new_channel()
            await layer.group_add(bus.USERS, channel)
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_SUBSCRIBED):
                    while True:
                        await _heed(await layer.receive(channel))
        except Exception as error:
            logger.warning("Cannot hear of changes to people: %r", error)
            await asyncio.sleep(SECONDS_TO_RETRY)
        finally:
            with suppress(Exception):
                await layer.group_discard(bus.USERS, channel)


async def _heed(hint: dict[str, Any]) -> None:
    for socket in [socket for socket, user_id in _sockets.items() if user_id == hint["user"]]:
        try:
            await socket.reconsider()
        except Exception as error:  # the others still have to hear
            logger.warning("A socket missed news of its person: %r", error)
