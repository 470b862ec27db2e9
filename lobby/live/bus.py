"""Tells every process that a room has changed. A hint only: the database is the truth."""

import asyncio
import logging
from functools import cache
from threading import Thread
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


def publish(room_id: int, kind: str, **details: Any) -> None:
    asyncio.run_coroutine_threadsafe(_send(room_id, {"type": kind, **details}), _sending_loop())


async def _send(room_id: int, message: dict[str, Any]) -> None:
    try:
        await get_channel_layer().group_send(group_of(room_id), message)
    except Exception as error:
        logger.warning("Could not announce a change in room %s: %r", room_id, error)


@cache
def _sending_loop() -> asyncio.AbstractEventLoop:
    """One long-lived loop: a new one for each message would connect to Redis each time."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="bus", daemon=True).start()
    return loop
