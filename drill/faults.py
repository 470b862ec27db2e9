"""Deals out the faults: volleys of kills and outages in turn, and bad messages between them."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from time import monotonic
from typing import TypeVar

from drill import messages, outages
from drill.checkup import Checkup
from drill.field import ENDING, GAMES, Field
from rig import halls
from rig.programs import Program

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

    A store dies alone, so that the checkup meets programs that have not been restarted since.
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


async def inflict(field: Field, faults: int, outage_count: int, checkup: Checkup | None) -> None:
    chance, kills = field.chance, -(-faults // FAULTS_FOR_A_KILL)
    outage_count = min(outage_count, faults - kills)
    turns = turns_of(field.hall.mode, kills, outage_count, chance)
    # Three games and five faults: every pair comes up.
    pairs = zip(cycle(GAMES), cycle(chance.sample(messages.FAULTS, len(messages.FAULTS))))
    plan, aims = (
        list(islice(pairs, faults - kills - outage_count)),
        rounds([*GAMES, ENDING], chance),
    )
    answers_before = 0
    for number, turn in enumerate(turns):
        for game, fault in plan[number :: len(turns)]:
            field.armed[game].append(fault)
        await _let_them_play(field, until=answers_before + ANSWERS_BETWEEN_VOLLEYS)
        if isinstance(turn, str):
            await _interrupt(field, turn, next(aims))
        else:
            await _kill(field, turn, next(aims))
        answers_before = field.acknowledged_in_rooms
        if checkup and (isinstance(turn, str) or turn[0] in STORES):
            await checkup.run(after=turn if isinstance(turn, str) else f"kill {turn[0]}")
    while (dealt := field.faults.total()) < faults and _is_any_to_come(field):
        await _wait(field, lambda: field.faults.total() > dealt or not _is_any_to_come(field))
        if field.faults.total() == dealt:
            break


def _is_any_to_come(field: Field) -> bool:
    under_way = any(page.unanswered for page in field.pages)
    return under_way or any(field.armed[game] for game in +field.playing)


async def _let_them_play(field: Field, until: int) -> None:
    await _wait(field, lambda: field.acknowledged_in_rooms >= until)


async def _wait(field: Field, condition: Callable[[], bool]) -> None:
    """Not for ever: whoever holds it up is stuck, and says so."""
    limit = monotonic() + field.patience
    while not condition() and +field.playing and monotonic() < limit:
        await asyncio.sleep(0.1)


async def _kill(field: Field, volley: Volley, aim: str) -> None:
    url = await _aim(field, aim)
    victims = [_find(field, kind, url) for kind in volley]
    waiting_on = {
        page.url
        for page in field.pages
        if page.socket and any(id in field.record.sent for id in page.unanswered)
    }
    field.is_whole = False
    for kind, victim in zip(volley, victims, strict=True):
        field.check_on(victim)
        victim.kill()
        field.count(f"kill {kind}")
        field.kills_in_flight += url in waiting_on if kind == WEB else bool(waiting_on)
    await asyncio.sleep(field.chance.choices(DOWNTIMES, ODDS)[0])
    await halls.start(*victims)
    field.is_whole = True


async def _interrupt(field: Field, outage: str, aim: str) -> None:
    url = await _aim(field, aim)
    if outage.startswith(outages.HANG):
        field.check_on(program := _find(field, outage.removeprefix(outages.HANG), url))
        await outages.hang(field, program)
    elif outage == outages.FULL_DISK:
        await outages.fill_the_disk(field)
    else:
        outages.step_the_clock(field, outage)
    field.count(outage)


def _find(field: Field, kind: str, url: str) -> Program:
    if kind == WEB:
        return next(web for web in field.hall.webs if web.url == url)
    return next(program for program in field.hall.programs if program.name == kind)


async def _aim(field: Field, aim: str) -> str:
    """Returns while a request is probably being served, with the address that it went to.

    It is one of those aimed at if that comes soon, else any.
    """
    for aims in ([aim], GAMES):
        tripwire: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        field.tripwires = dict.fromkeys(aims, tripwire)
        with suppress(TimeoutError):
            await asyncio.wait_for(tripwire, SECONDS_TO_AIM)
        field.tripwires = {}
        if not tripwire.cancelled():
            fuse = min(max(field.latencies.get(aims[0], 0), SHORTEST_FUSE), LONGEST_FUSE)
            await asyncio.sleep(field.chance.uniform(0, fuse))
            return tripwire.result()
    return field.chance.choice(field.hall.urls)
