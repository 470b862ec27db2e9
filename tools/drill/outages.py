"""Faults that kill nothing: a program hangs, the disk fills, or the clock steps."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.drill import conditions
from tools.drill.context import DrillContext
from tools.rig import halls
from tools.rig.programs import Program

FULL_DISK, CLOCK_BACK, CLOCK_FORWARD = "full disk", "clock back", "clock forward"
HANG = "hang "
OF_MODE = {
    halls.EMBEDDED: (f"{HANG}web", FULL_DISK, CLOCK_BACK, CLOCK_FORWARD),
    halls.CLUSTER: (
        *(HANG + kind for kind in ("postgresql", "redis", "web", "timers-worker")),
        *(CLOCK_BACK, CLOCK_FORWARD),
    ),
}
STEPS = {CLOCK_BACK: -1, CLOCK_FORWARD: 7}  # hours; seven is longer than a room may be idle
# Seconds. Each is an outage to the hall, and the last outlasts all of its timeouts.
LENGTHS, ODDS = (8, 25), (3, 1)
MARGIN = 1  # seconds at each end of a standstill, in which the hall may not have met it yet


async def hang(drill: DrillContext, program: Program) -> None:
    stops_all = drill.hall.mode == halls.EMBEDDED or program.name == "postgresql"
    with program.hung(), _outage(drill, stops_all):
        await asyncio.sleep(drill.chance.choices(LENGTHS, ODDS)[0])


async def fill_the_disk(drill: DrillContext) -> None:
    with _outage(drill, stops_all=True):
        drill.conditions.disk_is_full = True
        _publish(drill)
        await asyncio.sleep(drill.chance.choices(LENGTHS, ODDS)[0])
        drill.conditions.disk_is_full = False
        _publish(drill)


def step_the_clock(drill: DrillContext, fault: str) -> None:
    drill.conditions.clock_ahead += STEPS[fault] * conditions.STEP
    _publish(drill)


@contextmanager
def _outage(drill: DrillContext, stops_all: bool) -> Iterator[None]:
    drill.is_whole, began = False, time.time()
    yield
    drill.is_whole = True
    if stops_all:
        drill.record.standstills.append((began + MARGIN, time.time() - MARGIN))


def _publish(drill: DrillContext) -> None:
    drill.conditions.publish(Path(drill.hall.env[conditions.VARIABLE]))
