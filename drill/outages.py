"""Faults that kill nothing: a program hangs, the disk fills, or the clock steps."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from drill import conditions
from drill.field import Field
from rig import halls
from rig.programs import Program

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


async def hang(field: Field, program: Program) -> None:
    stops_all = field.hall.mode == halls.EMBEDDED or program.name == "postgresql"
    with program.hung(), _outage(field, stops_all):
        await asyncio.sleep(field.chance.choices(LENGTHS, ODDS)[0])


async def fill_the_disk(field: Field) -> None:
    with _outage(field, stops_all=True):
        field.conditions.disk_is_full = True
        _publish(field)
        await asyncio.sleep(field.chance.choices(LENGTHS, ODDS)[0])
        field.conditions.disk_is_full = False
        _publish(field)


def step_the_clock(field: Field, fault: str) -> None:
    field.conditions.clock_ahead += STEPS[fault] * conditions.STEP
    _publish(field)


@contextmanager
def _outage(field: Field, stops_all: bool) -> Iterator[None]:
    field.is_whole, began = False, time.time()
    yield
    field.is_whole = True
    if stops_all:
        field.record.standstills.append((began + MARGIN, time.time() - MARGIN))


def _publish(field: Field) -> None:
    field.conditions.publish(Path(field.hall.env[conditions.VARIABLE]))
