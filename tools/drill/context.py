"""What the players and the faults of one hall's drill share."""

import asyncio
import dataclasses
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Any

from tools.drill.conditions import Conditions
from tools.drill.record import Record, Verdict
from tools.drill.texts import gettext as _
from tools.rig.halls import Hall
from tools.rig.pages import Page
from tools.rig.programs import Program

GAMES = ("werewolf", "damned", "tower")
ENDING = "ending"  # the request that ends a run, and so earns its rewards
PATIENCES_FOR_A_GAME = 10  # one that moves for ever is stuck too


@dataclass
class DrillContext:
    hall: Hall
    patience: float
    on_fault: Callable[[], object]
    chance: Random = dataclasses.field(default_factory=Random)
    record: Record = dataclasses.field(default_factory=Record)
    verdict: Verdict = dataclasses.field(default_factory=Verdict)
    conditions: Conditions = dataclasses.field(default_factory=Conditions)
    faults: Counter[str] = dataclasses.field(default_factory=Counter)
    kills_in_flight: int = 0
    recoveries: list[float] = dataclasses.field(default_factory=list)
    pages: list[Page] = dataclasses.field(default_factory=list)
    # By game: the faults that wait for its next requests, and how many groups still play it.
    armed: dict[str, deque[str]] = dataclasses.field(default_factory=lambda: defaultdict(deque))
    playing: Counter[str] = dataclasses.field(default_factory=Counter)
    # By game, or ENDING: gives the address to which its next request goes.
    tripwires: dict[str, asyncio.Future[str]] = dataclasses.field(default_factory=dict)
    latencies: dict[str, float] = dataclasses.field(default_factory=dict)  # the last, likewise
    acknowledged_in_rooms: int = 0
    is_whole: bool = True  # every program is up and running, with room on its disk
    is_ending: bool = False  # no more faults, and so no new games

    def count(self, fault: str) -> None:
        self.faults[fault] += 1
        self.on_fault()

    def check_on(self, program: Program) -> None:
        if not program.is_running:
            what = _("%(program)s ended by itself") % {"program": program.name}
            self.verdict.find("mishaps", "programs", f"{what}: {program.output[-500:]}")

    async def see_through(
        self,
        sort: str,
        which: str,
        work: Coroutine[Any, Any, None],
        progress: Callable[[], Hashable] = tuple,
    ) -> bool:
        """False if it got stuck. Only time with every program up counts, but it adds up."""
        task = asyncio.create_task(work)
        seen, still, lasted = progress(), 0.0, 0.0
        try:
            while still < self.patience and lasted < self.patience * PATIENCES_FOR_A_GAME:
                before = monotonic()
                if (await asyncio.wait([task], timeout=0.5))[0]:
                    task.result()
                    return True
                passed = monotonic() - before if self.is_whole else 0
                still = still + passed if seen == (seen := progress()) else 0
                lasted += passed
        finally:
            task.cancel()
        what = _("%(which)s: given up after %(seconds)d s") % {"which": which, "seconds": lasted}
        self.verdict.find("stuck", sort, f"{what} {seen or ''}".strip())
        return False
