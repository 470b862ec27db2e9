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

from drill import conditions, faults
from drill.checkup import Checkup
from drill.climbers import Climber
from drill.field import Field
from drill.record import Verdict
from drill.tables import LINE_UPS, Table
from drill.words import gettext as _
from rig import halls
from rig.pages import Person
from rig.programs import ROOT, lives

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


async def exercise(mode: str, count: int, plan: Plan, on_fault: Callable[[], object]) -> Field:
    variables = {"DJANGO_SETTINGS_MODULE": "drill.settings", "DRILL_PLANTS": " ".join(plan.plants)}
    variables |= {"LOG_DETAILS": "true", "CELERY_SKIP_CHECKS": "true"}
    outages = count // FAULTS_FOR_AN_OUTAGE if plan.outages is None else plan.outages

    async def name_the_conditions(hall: halls.Hall) -> None:
        hall.env[conditions.VARIABLE] = str(Path(hall.env["DUSKHALL_DATA"]).with_name("conditions"))

    async with halls.throwaway(mode, variables, prepare=name_the_conditions) as hall:
        field = Field(hall, plan.patience, on_fault)
        try:
            await _play(field, count, outages, plan.tables)
            await _audit(field)
            _inspect_programs(field)
        finally:
            for program in hall.programs if plan.logs else ():
                assert plan.logs
                (plan.logs / f"{mode}-{program.name}.log").write_text(program.output, "utf-8")
    return field


async def _play(field: Field, count: int, outages: int, tables: int) -> None:
    """The same people sit at every table, so that endings race for their careers."""
    people = [await Person(name, field.hall.urls).register() for name in NAMES]
    groups: list[Table | Climber] = [Table(field, each, people) for each in LINE_UPS[:tables]]
    groups += [Climber(field, each, each is people[0]) for each in people[: tables - 1]]
    for group in groups:
        await group.prepare()
        field.playing[group.game] += 1

    async def keep_playing(group: Table | Climber) -> None:
        await group.play()
        field.playing[group.game] -= 1

    async with AsyncExitStack() as stack:
        checkup = Checkup(field, people[-1]) if field.hall.mode == halls.CLUSTER else None
        if checkup:
            await checkup.prepare(stack)
        async with asyncio.TaskGroup() as tasks:
            for group in groups:
                tasks.create_task(keep_playing(group))
            await faults.inflict(field, count, outages, checkup)
            field.is_ending = True


async def _audit(field: Field) -> None:
    """In a process of its own, since Django is set up for one hall at a time."""
    command = [sys.executable, "-m", "drill.audit", str(field.patience)]
    language = {name: os.environ[name] for name in LANGUAGE if name in os.environ}
    env = field.hall.env | language
    auditor = await asyncio.create_subprocess_exec(
        *command, cwd=ROOT, env=env, stdin=PIPE, stdout=PIPE, start_new_session=True
    )
    try:
        answer, _ = await auditor.communicate(json.encode(field.record))
    finally:
        if auditor.returncode is None:
            auditor.kill()
            await auditor.wait()
    if auditor.returncode:
        raise RuntimeError("The audit failed.")
    verdict = json.decode(answer, type=Verdict)
    field.verdict.findings += verdict.findings
    field.verdict.checked = verdict.checked


def _inspect_programs(field: Field) -> None:
    find = partial(field.verdict.find, "mishaps", "programs")
    for program in field.hall.programs:
        field.check_on(program)
        name = {"program": program.name}
        if orphans := sum(map(lives, program.left_behind)):
            find(_("children of %(program)s outlived it") % name, orphans)
        if blamed := len(re.findall(r"Room \d+ failed", program.output)):
            find(_("%(program)s counted a failure against a match") % name, blamed)
    if failed := sum(sent.refusals.count("failed") for sent in field.record.sent.values()):
        find(_("a request was answered with a server error"), failed)
