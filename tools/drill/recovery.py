"""After PostgreSQL or Redis has come back, or the clock has stepped, all must go on by itself.

Play alone would not show that: a deaf room still looks for changes, and the next kill of a hung
worker would cure it.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime, timedelta
from itertools import permutations
from secrets import token_hex
from time import monotonic

import psycopg
import redis
from celery import Celery

from tools.drill.context import DrillContext
from tools.drill.texts import gettext as _
from tools.drill.texts import label
from tools.rig.pages import Page, Person

QUEUES = ("timers", "pictures")
SECONDS_FOR_TWO_PUSHES = 3  # a feed that hears nothing looks only once in ten


class RecoveryCheck:
    """Its witness has a room to themselves, open in one tab on each web process."""

    def __init__(self, drill: DrillContext, witness: Person) -> None:
        self.drill, self.witness, self.env = drill, witness, drill.hall.env

    async def prepare(self, stack: AsyncExitStack) -> None:
        path = await self.witness.post("/rooms/new/werewolf/")
        tabs = (Page(self.witness, path, [url]) for url in self.witness.urls)
        self.tabs = [await stack.enter_async_context(tab.opened()) for tab in tabs]

    async def run(self, after: str) -> None:
        began = monotonic()
        checks = {
            _("pushes between web processes"): self._pushes_cross(),
            _("the sweep"): self._sweep_runs(),
            **{f"{queue}-worker": self._is_consumed(queue) for queue in QUEUES},
        }
        which = _("%(part)s after this fault: %(fault)s")
        await asyncio.gather(
            *(
                self.drill.see_through(
                    "recovery", which % {"part": part, "fault": label(after)}, check
                )
                for part, check in checks.items()
            )
        )
        self.drill.recoveries.append(monotonic() - began)

    async def _pushes_cross(self) -> None:
        for speaker, hearer in permutations(self.tabs, 2):
            while not await self._hears_twice(speaker, hearer):
                pass

    async def _hears_twice(self, speaker: Page, hearer: Page) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_FOR_TWO_PUSHES):
                await self._push(speaker, hearer)
                await self._push(speaker, hearer)
                return True
        return False

    async def _push(self, speaker: Page, hearer: Page) -> None:
        text = f"Lantern {token_hex(4)}"
        while "refused" in await speaker.ask("say", channel="table", text=text):
            await asyncio.sleep(1)
        await _until(lambda: text in hearer.panels.get("stream", ""), pause=0.03)

    async def _sweep_runs(self) -> None:
        since = datetime.now(UTC) + timedelta(seconds=self.drill.conditions.clock_ahead)

        def has_beaten() -> bool:
            with psycopg.connect(self.env["DATABASE_URL"]) as database:
                query = "SELECT 1 FROM lobby_heartbeat WHERE at > %s"
                return bool(database.execute(query, [since]).fetchone())

        await _until(has_beaten)

    async def _is_consumed(self, queue: str) -> None:
        with Celery(set_as_current=False) as app:
            with app.connection_for_write(self.env["REDIS_URL"]) as connection:
                app.send_task("celery.accumulate", queue=queue, connection=connection)  # a no-op
            with redis.Redis.from_url(self.env["REDIS_URL"]) as broker:
                await _until(lambda: not broker.llen(queue))


async def _until(condition: Callable[[], bool], pause: float = 0.3) -> None:
    while not condition():
        await asyncio.sleep(pause)
