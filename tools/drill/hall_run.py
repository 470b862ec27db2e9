"""The drill of one hall, from its start to its audit."""

import asyncio
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from subprocess import PIPE

from msgspec import json

from tools.drill import conditions, faults
from tools.drill.climbers import Climber
from tools.drill.context import DrillContext
from tools.drill.record import Verdict
from tools.drill.recovery import RecoveryCheck
from tools.drill.tables import LINE_UPS, RoomPlayers
from tools.drill.texts import gettext as _
from tools.rig import halls
from tools.rig.pages import Person
from tools.rig.programs import ROOT, lives

NAMES = ("Ann", "Bo", "Cy", "Di")
FAULTS_FOR_AN_OUTAGE = 10
LANGUAGE = ("LC_ALL", "LC_MESSAGES", "LANG")


@dataclass(frozen=True)
class Plan:
    tables: int
    outages: int | None  # in each hall
    patience: float
    plants: Sequence[str]
    logs: Path | None


async def exercise(
    mode: str, count: int, plan: Plan, on_fault: Callable[[], object]
) -> DrillContext:
    variables = {
        "DJANGO_SETTINGS_MODULE": "tools.drill.settings",
        "DRILL_PLANTS": " ".join(plan.plants),
    }
    variables |= {"LOG_DETAILS": "true", "CELERY_SKIP_CHECKS": "true"}
    outages = count // FAULTS_FOR_AN_OUTAGE if plan.outages is None else plan.outages

    async def name_the_conditions(hall: halls.Hall) -> None:
        hall.env[conditions.VARIABLE] = str(Path(hall.env["DUSKHALL_DATA"]).with_name("conditions"))

    async with halls.throwaway(mode, variables, prepare=name_the_conditions) as hall:
        drill = DrillContext(hall, plan.patience, on_fault)
        try:
            await _play(drill, count, outages, plan.tables)
            await _audit(drill)
            _inspect_programs(drill)
        finally:
            for program in hall.programs if plan.logs else ():
                assert plan.logs
                (plan.logs / f"{mode}-{program.name}.log").write_text(program.output, "utf-8")
    return drill


async def _play(drill: DrillContext, count: int, outages: int, tables: int) -> None:
    """The same people sit at every table, so that endings race for their careers."""
    people = [await Person(name, drill.hall.urls).register() for name in NAMES]
    groups: list[RoomPlayers | Climber] = [
        RoomPlayers(drill, each, people) for each in LINE_UPS[:tables]
    ]
    groups += [Climber(drill, each, each is people[0]) for each in people[: tables - 1]]
    for group in groups:
        await group.prepare()
        drill.playing[group.game] += 1

    async def keep_playing(group: RoomPlayers | Climber) -> None:
        await group.play()
        drill.playing[group.game] -= 1

    async with AsyncExitStack() as stack:
        check = RecoveryCheck(drill, people[-1]) if drill.hall.mode == halls.CLUSTER else None
        if check:
            await check.prepare(stack)
        async with asyncio.TaskGroup() as tasks:
            for group in groups:
                tasks.create_task(keep_playing(group))
            await faults.inflict(drill, count, outages, check)
            drill.is_ending = True


async def _audit(drill: DrillContext) -> None:
    """In a process of its own, since Django is set up for one hall at a time."""
    command = [sys.executable, "-m", "tools.drill.audit", str(drill.patience)]
    language = {name: os.environ[name] for name in LANGUAGE if name in os.environ}
    env = drill.hall.env | language
    auditor = await asyncio.create_subprocess_exec(
        *command, cwd=ROOT, env=env, stdin=PIPE, stdout=PIPE, start_new_session=True
    )
    try:
        answer, _ = await auditor.communicate(json.encode(drill.record))
    finally:
        if auditor.returncode is None:
            auditor.kill()
            await auditor.wait()
    if auditor.returncode:
        raise RuntimeError("The audit failed.")
    verdict = json.decode(answer, type=Verdict)
    drill.verdict.findings += verdict.findings
    drill.verdict.checked = verdict.checked


def _inspect_programs(drill: DrillContext) -> None:
    find = partial(drill.verdict.find, "mishaps", "programs")
    for program in drill.hall.programs:
        drill.check_on(program)
        name = {"program": program.name}
        if orphans := sum(map(lives, program.left_behind)):
            find(_("children of %(program)s outlived it") % name, orphans)
        if blamed := len(re.findall(r"Room \d+ failed", program.output)):
            find(_("%(program)s counted a failure against a match") % name, blamed)
    if failed := sum(sent.refusals.count("failed") for sent in drill.record.sent.values()):
        find(_("a request was answered with a server error"), failed)
