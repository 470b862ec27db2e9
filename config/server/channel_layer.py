"""The channel layer of embedded mode: groups within one process."""

import asyncio
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class LocalLayer(BaseChannelLayer):
    """Channels' own wakes nobody when another thread sends, and scans all channels at each call.

    A channel belongs to one group, and ends when it leaves it. Nothing expires.
    """

    extensions = ["groups"]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._queues: dict[str, asyncio.Queue[Message]] = {}
        self._groups: dict[str, dict[str, asyncio.AbstractEventLoop]] = {}

    async def new_channel(self, prefix: str = "specific.") -> str:
        self._queues[channel := prefix + uuid4().hex] = asyncio.Queue()
        return channel

    async def receive(self, channel: str) -> Message:
        return await self._queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, {})[channel] = asyncio.get_running_loop()

    async def group_discard(self, group: str, channel: str) -> None:
        del self._queues[channel], self._groups[group][channel]
        if not self._groups[group]:
            del self._groups[group]

    async def group_send(self, group: str, message: Message) -> None:
        for channel, loop in self._groups.get(group, {}).copy().items():
            with suppress(KeyError):  # it has just left, in its own thread
                loop.call_soon_threadsafe(self._queues[channel].put_nowait, message)
