"""./run drill"""

import asyncio
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import monotonic

from tqdm import tqdm

from tools.drill import report
from tools.drill.context import DrillContext
from tools.drill.hall_run import Plan, exercise
from tools.drill.record import KINDS
from tools.drill.tables import LINE_UPS
from tools.drill.texts import gettext as _
from tools.drill.texts import label
from tools.rig import commands
from tools.rig.halls import CLUSTER, EMBEDDED, MODES
from tools.rig.programs import Missing, find_postgresql, find_redis

BAR = "{desc} {n_fmt}/{total_fmt} |{bar}| {elapsed}"
positive = commands.number_up_to(10_000)


def read_options() -> Namespace:
    about = _("Plays games on throwaway halls while breaking them.")
    parser = ArgumentParser(prog="./run drill", description=about)
    add = parser.add_argument
    add("--json", action="store_true", help=_("print one JSON object"))
    add("--faults", type=positive, default=200, help=_("a quarter are kills (default: 200)"))
    add("--mode", choices=MODES, help=_("default: both, side by side"))
    tables = range(2, len(LINE_UPS) + 1)
    add("--tables", type=int, choices=tables, default=tables[-1], help=_("rooms in each hall"))
    outages = _("hangs, full disks and clock steps in each hall (default: a tenth of its faults)")
    add("--outages", type=positive, help=outages)
    patience = _("seconds without progress that count as stuck (default: 60)")
    add("--patience", type=positive, default=60, help=patience)
    plants = ("loss", "double", "stall")
    add("--plant", choices=plants, nargs="+", default=[], help=_("give the halls a defect to find"))
    add("--logs", type=Path, metavar="DIR", help=_("keep the servers' logs there"))
    options = parser.parse_args()
    if os.name != "posix":
        parser.error(_("the drill needs Linux or macOS"))
    try:
        if options.logs:
            options.logs.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        problem = {"folder": options.logs, "reason": error.strerror}
        parser.error(_("cannot make %(folder)s (%(reason)s)") % problem)
    return options


def shares(faults: int, mode: str | None) -> dict[str, int]:
    """A cluster has more to kill."""
    return {mode: faults} if mode else {EMBEDDED: faults // 5, CLUSTER: faults - faults // 5}


async def drill(options: Namespace) -> list[DrillContext]:
    plan = Plan(options.tables, options.outages, options.patience, options.plant, options.logs)
    pause = 0.1 if sys.stderr.isatty() else 10  # a log needs few lines
    with tqdm(desc=label("faults"), total=options.faults, mininterval=pause, bar_format=BAR) as bar:
        async with asyncio.TaskGroup() as group:
            halls = [
                group.create_task(exercise(mode, count, plan, bar.update))
                for mode, count in shares(options.faults, options.mode).items()
            ]
    return [hall.result() for hall in halls]


def what_to_install() -> list[str]:
    advice = []
    for find in find_postgresql, find_redis:
        try:
            find()
        except Missing as missing:
            advice.append(str(missing))
    return advice


def main() -> int:
    options, began = read_options(), monotonic()
    if options.mode != EMBEDDED and (advice := what_to_install()):
        advice.append(_("Or leave the cluster out: ./run drill --mode embedded"))
        print(*advice, sep="\n", file=sys.stderr)
        return commands.COULD_NOT_RUN
    drills = commands.run(drill(options))
    data = report.report(drills, monotonic() - began)
    print(json.dumps(data) if options.json else report.as_text(data))
    return 1 if any(data[kind] for kind in KINDS) else 0


if __name__ == "__main__":
    sys.exit(main())
