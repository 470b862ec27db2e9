"""Tells every process that a room has changed. A hint only: the database is the truth."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings

from lobby.table import Table

logger = logging.getLogger(__name__)

SEND_WITHIN = 5  # seconds, its wait in line included, so that none pile up while Redis hangs
SECONDS_SUBSCRIBED = 6 * 3600  # then afresh, since a layer's groups expire after a day
SECONDS_TO_RETRY = 1
USERS = "people"  # one group for all, since such news is rare

feeds_here: dict[int, Callable[[Table], None]] = {}  # by room; any thread may call one


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


def publish_change(table: Table) -> None:
    """This process's feed is handed the committed table, which may spare it a reading."""
    if hand_over := feeds_here.get(table.room.pk):
        hand_over(table)
    if settings.REDIS_URL:
        publish(table.room.pk, "changed", version=table.room.version)


def publish(room_id: int, kind: str, **details: Any) -> None:
    announce(group_of(room_id), {"type": kind, **details})


def publish_to_user(user_id: int) -> None:
    """Their sanctions, notices or blocks have changed."""
    announce(USERS, {"type": "reconsider", "user": user_id})


def announce(group: str, message: dict[str, Any]) -> None:
    asyncio.run_coroutine_threadsafe(_send(group, message), _sending_loop())


async def listen(
    group: str,
    on_message: Callable[[dict[str, Any]], Awaitable[None]],
    on_subscribed: Callable[[], None] = lambda: None,
) -> None:
    """Until it is cancelled. `on_subscribed` can catch up with what was missed before."""
    layer = get_channel_layer()
    while True:
        channel = None
        try:
            channel = await layer.new_channel()
            await layer.group_add(group, channel)
            on_subscribed()
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_SUBSCRIBED):
                    while True:
                        await on_message(await layer.receive(channel))
        except Exception as error:
            logger.warning("Cannot hear of changes in %s: %r", group, error)
            await asyncio.sleep(SECONDS_TO_RETRY)
        finally:
            with suppress(Exception):
                await layer.group_discard(group, channel)


async def _send(group: str, message: dict[str, Any]) -> None:
    try:
        async with asyncio.timeout(SEND_WITHIN):
            await get_channel_layer().group_send(group, message)
    except Exception as error:
        logger.warning("Could not announce a change in %s: %r", group, error)


@cache
def _sending_loop() -> asyncio.AbstractEventLoop:
    """One long-lived loop: a new one for each message would connect to Redis each time."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="bus", daemon=True).start()
    return loop
