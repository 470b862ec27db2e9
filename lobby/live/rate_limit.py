"""What one person may ask of this process over all their sockets, old and new.

Each socket has a limit too, which thirty tabs or a loop of reconnections would multiply.
"""

import asyncio
from collections.abc import Hashable
from time import monotonic

SOCKETS_WORTH = 3  # a person may send as much as this many sockets may
BURST = 6.0  # seconds' worth of messages at once
CONNECTIONS_PER_SECOND = 5  # each is drawn a whole page

_repaid_at: dict[Hashable, float] = {}  # the least lately active first


def take_message(person: Hashable, per_second: float) -> bool:
    """False if it has to be refused. `per_second` is the rate of its sort of socket."""
    return _take(("messages", person), 1 / (per_second * SOCKETS_WORTH))


async def wait_to_connect(person: Hashable) -> None:
    while not _take(("connections", person), 1 / CONNECTIONS_PER_SECOND):
        await asyncio.sleep(1 / CONNECTIONS_PER_SECOND)


def _take(account: Hashable, seconds: float) -> bool:
    now = monotonic()
    while _repaid_at and _repaid_at[oldest := next(iter(_repaid_at))] < now:
        del _repaid_at[oldest]
    repaid_at = max(_repaid_at.get(account, now), now) + seconds
    if repaid_at > now + BURST:
        return False
    _repaid_at.pop(account, None)
    _repaid_at[account] = repaid_at
    return True
