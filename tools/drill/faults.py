"""Deals out the faults: volleys of kills and outages in turn, and bad messages between them."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from time import monotonic
from typing import TypeVar

from tools.drill import messages, outages
from tools.drill.context import ENDING, GAMES, DrillContext
from tools.drill.recovery import RecoveryCheck
from tools.rig import halls
from tools.rig.programs import Program

T = TypeVar("T")
Volley = list[str]  # the kinds of program that die together

WEB, STORES = "web", ("postgresql", "redis")
FAULTS_FOR_A_KILL = 4
ANSWERS_BETWEEN_VOLLEYS = 10
SECONDS_TO_AIM = 1.5
SHORTEST_FUSE, LONGEST_FUSE = 0.02, 0.5
# How long a program stays dead. The last is long enough for the hall to call it an outage.
DOWNTIMES, ODDS = (0, 1, 6), (6, 3, 1)


def rounds(choices: Sequence[T], chance: Random) -> Iterator[T]:
    """Each once in a random order, and again."""
    while True:
        yield from chance.sample(choices, len(choices))


def volleys(mode: str, kills: int, chance: Random) -> Iterator[Volley]:
    """Every seven kills of a cluster take two web processes and each other program once.

    A store dies alone, so that the check meets programs that have not been restarted since.
    """
    while kills:
        each_once: list[Volley] = [[WEB]]
        if mode == halls.CLUSTER:
            vital = [[WEB, "timers-worker"], *([store] for store in STORES)]
            each_once = [*chance.sample(vital, len(vital)), [WEB, "pictures-worker", "beat"]]
        for volley in each_once:
            if kills:
                yield volley[:kills]
                kills -= len(volley[:kills])


def turns_of(mode: str, kills: int, outage_count: int, chance: Random) -> list[Volley | str]:
    turns: list[Volley | str] = list(volleys(mode, kills, chance))
    for outage in islice(rounds(outages.OF_MODE[mode], chance), outage_count):
        turns.insert(chance.randint(0, len(turns)), outage)
    return turns


async def inflict(
    drill: DrillContext, faults: int, outage_count: int, check: RecoveryCheck | None
) -> None:
    chance, kills = drill.chance, -(-faults // FAULTS_FOR_A_KILL)
    outage_count = min(outage_count, faults - kills)
    turns = turns_of(drill.hall.mode, kills, outage_count, chance)
    # Three games and five faults: every pair comes up.
    pairs = zip(cycle(GAMES), cycle(chance.sample(messages.FAULTS, len(messages.FAULTS))))
    plan, aims = (
        list(islice(pairs, faults - kills - outage_count)),
        rounds([*GAMES, ENDING], chance),
    )
    answers_before = 0
    for number, turn in enumerate(turns):
        for game, fault in plan[number :: len(turns)]:
            drill.armed[game].append(fault)
        await _let_them_play(drill, until=answers_before + ANSWERS_BETWEEN_VOLLEYS)
        if isinstance(turn, str):
            await _interrupt(drill, turn, next(aims))
        else:
            await _kill(drill, turn, next(aims))
        answers_before = drill.acknowledged_in_rooms
        if check and (isinstance(turn, str) or turn[0] in STORES):
            await check.run(after=turn if isinstance(turn, str) else f"kill {turn[0]}")
    while (dealt := drill.faults.total()) < faults and _is_any_to_come(drill):
        await _wait(drill, lambda: drill.faults.total() > dealt or not _is_any_to_come(drill))
        if drill.faults.total() == dealt:
            break


def _is_any_to_come(drill: DrillContext) -> bool:
    under_way = any(page.unanswered for page in drill.pages)
    return under_way or any(drill.armed[game] for game in +drill.playing)


async def _let_them_play(drill: DrillContext, until: int) -> None:
    await _wait(drill, lambda: drill.acknowledged_in_rooms >= until)


async def _wait(drill: DrillContext, condition: Callable[[], bool]) -> None:
    """Not for ever: whoever holds it up is stuck, and says so."""
    limit = monotonic() + drill.patience
    while not condition() and +drill.playing and monotonic() < limit:
        await asyncio.sleep(0.1)


async def _kill(drill: DrillContext, volley: Volley, aim: str) -> None:
    url = await _aim(drill, aim)
    victims = [_find(drill, kind, url) for kind in volley]
    waiting_on = {
        page.url
        for page in drill.pages
        if page.socket and any(id in drill.record.sent for id in page.unanswered)
    }
    drill.is_whole = False
    for kind, victim in zip(volley, victims, strict=True):
        drill.check_on(victim)
        victim.kill()
        drill.count(f"kill {kind}")
        drill.kills_in_flight += url in waiting_on if kind == WEB else bool(waiting_on)
    await asyncio.sleep(drill.chance.choices(DOWNTIMES, ODDS)[0])
    await halls.start(*victims)
    drill.is_whole = True


async def _interrupt(drill: DrillContext, outage: str, aim: str) -> None:
    url = await _aim(drill, aim)
    if outage.startswith(outages.HANG):
        drill.check_on(program := _find(drill, outage.removeprefix(outages.HANG), url))
        await outages.hang(drill, program)
    elif outage == outages.FULL_DISK:
        await outages.fill_the_disk(drill)
    else:
        outages.step_the_clock(drill, outage)
    drill.count(outage)


def _find(drill: DrillContext, kind: str, url: str) -> Program:
    if kind == WEB:
        return next(web for web in drill.hall.webs if web.url == url)
    return next(program for program in drill.hall.programs if program.name == kind)


async def _aim(drill: DrillContext, aim: str) -> str:
    """Returns while a request is probably being served, with the address that it went to.

    It is one of those aimed at if that comes soon, else any.
    """
    for aims in ([aim], GAMES):
        tripwire: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        drill.tripwires = dict.fromkeys(aims, tripwire)
        with suppress(TimeoutError):
            await asyncio.wait_for(tripwire, SECONDS_TO_AIM)
        drill.tripwires = {}
        if not tripwire.cancelled():
            fuse = min(max(drill.latencies.get(aims[0], 0), SHORTEST_FUSE), LONGEST_FUSE)
            await asyncio.sleep(drill.chance.uniform(0, fuse))
            return tripwire.result()
    return drill.chance.choice(drill.hall.urls)
