"""An event loop for Windows, whose `select` raises past 512 sockets and so ends the server.

Twisted needs a loop with `add_reader`, which rules out Windows' own completion ports.
"""

import asyncio
from collections import ChainMap
from collections.abc import Mapping
from selectors import BaseSelector, DefaultSelector, SelectorKey, SelectSelector
from typing import Any

from twisted.internet import asyncioreactor

BATCH = 500
LONGEST_BLOCK = 0.005  # seconds for which one batch may keep the others waiting


class BatchedSelector(BaseSelector):
    """Asks `select` about one batch of sockets at a time."""

    def __init__(self) -> None:
        self.batches = [SelectSelector()]

    def get_map(self) -> Mapping[Any, SelectorKey]:
        maps: list[Any] = [batch.get_map() for batch in self.batches]
        return ChainMap(*maps)

    def register(self, fileobj: Any, events: int, data: Any = None) -> SelectorKey:
        if fileobj in self.get_map():
            raise KeyError(f"{fileobj!r} is already registered")
        if all(len(batch.get_map()) >= BATCH for batch in self.batches):
            self.batches.append(SelectSelector())
        roomy = next(batch for batch in self.batches if len(batch.get_map()) < BATCH)
        return roomy.register(fileobj, events, data)

    def unregister(self, fileobj: Any) -> SelectorKey:
        holders = (batch for batch in self.batches if fileobj in batch.get_map())
        return next(holders, self.batches[0]).unregister(fileobj)

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        """It may return early with nothing, upon which the loop asks again."""
        in_use = [batch for batch in self.batches if batch.get_map()]  # Windows refuses none
        if len(in_use) == 1:
            return in_use[0].select(timeout)
        if ready := [event for batch in in_use for event in batch.select(0)]:
            return ready
        pause = LONGEST_BLOCK if timeout is None else max(min(timeout, LONGEST_BLOCK), 0)
        return in_use[0].select(pause)  # the first holds the socket that wakes the loop

    def close(self) -> None:
        for batch in self.batches:
            batch.close()


def install_if_needed() -> None:
    """Before daphne is imported, which keeps an asyncio reactor that it finds."""
    if issubclass(DefaultSelector, SelectSelector):
        loop = asyncio.SelectorEventLoop(BatchedSelector())
        asyncioreactor.install(loop)  # type: ignore[no-untyped-call]
