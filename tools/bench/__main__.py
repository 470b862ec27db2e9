"""./run bench"""

import gc
import json
import os
import platform
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from time import monotonic

from config.server import open_files
from tools.bench import chart, report
from tools.bench.figures import Json
from tools.bench.harness import Harness, Plan
from tools.bench.parts import BY_DEFAULT, PARTS
from tools.bench.texts import gettext as _
from tools.rig import commands
from tools.rig.commands import number_up_to

LOG_LINES_KEPT = 5
SPARE_FILES = 200


def read_options() -> Namespace:
    about = _("Measures throwaway halls under load, against a bare broadcast.")
    parser = ArgumentParser(prog="./run bench", description=about)
    add, which = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help=_("print one JSON object"))
    parts = _("any of %(all)s (default: the first four)") % {"all": ", ".join(PARTS)}
    which("--only", nargs="+", choices=PARTS, default=BY_DEFAULT, metavar="PART", help=parts)
    which("--all", action="store_const", const=tuple(PARTS), dest="only", help=_("every part"))
    for name, default, most, text in (
        ("rooms", 200, 2000, _("rooms of twelve")),
        ("rate", 15, 1000, _("commands a second")),
        ("seconds", 40, 1200, _("seconds at that rate, for each side of a comparison")),
        ("peak-seconds", 6, 300, _("seconds flat out, likewise")),
        ("sockets", 10_000, 25_000, _("sockets of the crowd")),
    ):
        add(f"--{name}", type=number_up_to(most), default=default, help=f"{text} ({default})")
    add("--chart", type=Path, metavar="FILE.svg", help=_("save the chart there"))
    options = parser.parse_args()
    if os.name != "posix":
        parser.error(_("the benchmark needs Linux or macOS"))
    if options.chart and (options.chart.is_dir() or not os.access(options.chart.parent, os.W_OK)):
        parser.error(_("cannot write %(file)s") % {"file": options.chart})
    files = max(options.rooms * 24, options.sockets * ("crowd" in options.only)) + SPARE_FILES
    if open_files.allow_many() < files:
        parser.error(_("this needs %(files)d open files; raise ulimit -Hn") % {"files": files})
    return options


async def measure(parts: list[str], plan: Plan) -> Json:
    data: Json = {}
    for number, name in enumerate(parts, 1):
        harness, began = Harness(f"{number}/{len(parts)} {name}", plan), monotonic()
        data |= await PARTS[name](harness)
        data.setdefault("parts", {})[name] = {
            "seconds": round(monotonic() - began),
            "log_lines": len(harness.log_lines),
            "first_log_lines": harness.log_lines[:LOG_LINES_KEPT],
        }
    return data


def main() -> int:
    options, began = read_options(), monotonic()
    plan = Plan(options.rooms, options.rate, options.seconds, options.peak_seconds, options.sockets)
    gc.set_threshold(50_000, 20, 100)
    machine: Json = {"cores": os.cpu_count(), "python": platform.python_version()}
    machine["load_before"] = round(os.getloadavg()[0], 2)
    data = commands.run(measure([name for name in PARTS if name in options.only], plan))
    data |= {"plan": asdict(plan), "machine": machine, "seconds": round(monotonic() - began)}
    print(json.dumps(data) if options.json else report.as_text(data))
    if options.chart:
        options.chart.write_text(chart.as_svg(report.loads(data)), "utf-8")
    return 1 if any(report.troubles(data)) else 0


if __name__ == "__main__":
    sys.exit(main())
