"""The channel layer of embedded mode."""

import asyncio
import sys
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

SECONDS_BETWEEN_CLEANINGS = 5


class LocalLayer(InMemoryChannelLayer):
    """The stock layer wakes nobody when another thread sends, and scans all channels per call."""

    _receivers_loop: asyncio.AbstractEventLoop | None = None
    _cleaned_at = 0.0

    def __init__(self, **options: Any) -> None:
        """Groups never expire: their members leave them, and the system clock may jump a day."""
        super().__init__(group_expiry=sys.maxsize, **options)

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at > SECONDS_BETWEEN_CLEANINGS:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()

    async def new_channel(self, prefix: str = "specific.") -> Any:
        self._receivers_loop = asyncio.get_running_loop()
        return await super().new_channel(prefix)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if (loop := self._receivers_loop) and not loop.is_closed():
            sending = asyncio.run_coroutine_threadsafe(super().group_send(group, message), loop)
            await asyncio.wrap_future(sending)
