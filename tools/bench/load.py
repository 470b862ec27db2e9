"""Sends commands at a steady rate or flat out, to sides that take turns."""

import asyncio
import gc
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from random import Random
from time import perf_counter, process_time

from tools.bench.figures import Tally
from tools.bench.tables import Errand, SocketGroup
from tools.bench.usage import Meter

AT_ONCE = 20  # commands under way, flat out
TURN = 2  # seconds, on average


@dataclass
class Side:
    """One of the things that are compared."""

    tables: Sequence[SocketGroup]
    meter: Meter
    during: Callable[[], AbstractAsyncContextManager[object]] = nullcontext


# Sends one turn's commands.
Load = Callable[[Side, Tally], Awaitable[None]]


async def paced(
    sides: Sequence[Side],
    seconds: float,
    rate: float,
    progress: Callable[[float], object],
    turn: float = TURN,
) -> list[Tally]:
    """Every side gets the same random times, whether or not it keeps up."""
    chance = Random()

    def load_for(length: float) -> Load:
        times = sorted(chance.uniform(0, length) for _ in range(round(length * rate)))
        return partial(_at_times, times, length, chance)

    # Of uneven lengths, so that no housekeeping with a period always falls in one side's turn.
    lengths = cut(max(round(seconds * rate), 1), max(round(turn * rate), 1), chance)
    return await _in_turns(sides, [count / rate for count in lengths], load_for, progress)


async def flat_out(
    sides: Sequence[Side], seconds: float, progress: Callable[[float], object]
) -> list[Tally]:
    turns = max(round(seconds / TURN), 1)
    lengths = [seconds / turns] * turns
    return await _in_turns(sides, lengths, lambda length: partial(_closed_loop, length), progress)


def cut(total: int, usual: int, chance: Random) -> list[int]:
    pieces = []
    while total:
        pieces.append(min(total, chance.randint(max(usual // 2, 1), usual + usual // 2)))
        total -= pieces[-1]
    return pieces


async def _in_turns(
    sides: Sequence[Side],
    lengths: Sequence[float],
    load_for: Callable[[float], Load],
    progress: Callable[[float], object],
) -> list[Tally]:
    tallies = [Tally() for _ in sides]
    for length in lengths:
        load = load_for(length)
        for side, tally in zip(sides, tallies, strict=True):
            resting = [it for it in zip(sides, tallies, strict=True) if it[0].meter != side.meter]
            async with side.during():
                with _idling(resting), _counting(side, tally):
                    await load(side, tally)
            progress(length)
    return tallies


@contextmanager
def _counting(side: Side, tally: Tally) -> Iterator[None]:
    for table in side.tables:
        table.tally = tally
    gc.disable()  # a pause of the driver's would be put down to the server
    before, driver, began = side.meter.cpu(), process_time(), perf_counter()
    yield
    tally.seconds += perf_counter() - began
    tally.driver_cpu += process_time() - driver
    for name, used in side.meter.cpu().items():
        tally.cpu[name] += used - before.get(name, 0)
    gc.enable()
    unread = Tally()
    for table in side.tables:
        table.tally = unread


@contextmanager
def _idling(resting: Sequence[tuple[Side, Tally]]) -> Iterator[None]:
    before, began = [sum(side.meter.cpu().values()) for side, _ in resting], perf_counter()
    yield
    for (side, tally), used in zip(resting, before, strict=True):
        tally.idle_cpu += sum(side.meter.cpu().values()) - used
        tally.idle_seconds += perf_counter() - began


async def _at_times(
    times: Sequence[float], length: float, chance: Random, side: Side, tally: Tally
) -> None:
    began, free = perf_counter(), list(side.tables)

    async def send_one() -> None:
        for table in chance.sample(free, len(free)):
            if errand := table.choose():
                free.remove(table)
                await table.perform(errand)
                free.append(table)
                return
        tally.unsent += 1

    async with asyncio.TaskGroup() as group:
        for time in times:
            await asyncio.sleep(began + time - perf_counter())
            group.create_task(send_one())
        await asyncio.sleep(began + length - perf_counter())


async def _closed_loop(length: float, side: Side, tally: Tally) -> None:
    end, free = perf_counter() + length, deque(Random().sample(side.tables, len(side.tables)))

    def take() -> tuple[SocketGroup, Errand] | None:
        for _ in range(len(free)):
            if errand := free[0].choose():
                return free.popleft(), errand
            free.rotate(-1)
        return None

    async def keep_sending() -> None:
        while perf_counter() < end:
            if taken := take():
                table, errand = taken
                await table.perform(errand)
                free.append(table)
            else:
                tally.unsent += 1
                await asyncio.sleep(0.1)

    await asyncio.gather(*(keep_sending() for _ in range(min(AT_ONCE, len(free)))))
