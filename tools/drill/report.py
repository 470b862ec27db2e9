"""What a drill came to, as data and as text."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from tools.drill.context import DrillContext
from tools.drill.record import KINDS
from tools.drill.texts import gettext as _
from tools.drill.texts import label
from tools.rig.columns import row as padded

FINDINGS_SHOWN = 30
row = partial(padded, title_width=32, cell_width=10)


def figures(drills: Sequence[DrillContext]) -> dict[str, Any]:
    faults = sum((drill.faults for drill in drills), Counter())
    games = Counter(played.game for drill in drills for played in drill.record.games)
    findings = [finding for drill in drills for finding in drill.verdict.findings]
    recoveries = [seconds for drill in drills for seconds in drill.recoveries]
    return {
        "faults": faults.total(),
        "games": games.total(),
        **{kind: sum(f.count for f in findings if f.kind == kind) for kind in KINDS},
        "kills": sum(count for kind, count in faults.items() if kind.startswith("kill")),
        "kills_in_flight": sum(drill.kills_in_flight for drill in drills),
        "slowest_recovery": round(max(recoveries), 1) if recoveries else None,
        "faults_by_kind": dict(sorted(faults.items())),
        "games_by_kind": dict(sorted(games.items())),
        "checked": dict(sum((Counter(drill.verdict.checked) for drill in drills), Counter())),
    }


def report(drills: Sequence[DrillContext], seconds: float) -> dict[str, Any]:
    return figures(drills) | {
        "seconds": round(seconds),
        "cpu_seconds": round(sum(os.times()[:4])),  # without the children of killed programs
        "modes": {drill.hall.mode: figures([drill]) for drill in drills},
        "findings": [
            {"mode": drill.hall.mode, **asdict(each)}
            for drill in drills
            for each in drill.verdict.findings
        ],
    }


def as_text(data: dict[str, Any]) -> str:
    columns = [*data["modes"].values(), data]

    def total(name: str, indent: str = "") -> str:
        return row(indent + label(name), [column[name] for column in columns])

    def parts(name: str) -> list[str]:
        return [row(f"  {label(k)}", [c[name].get(k, 0) for c in columns]) for k in data[name]]

    lines = [row("", [label(mode) for mode in (*data["modes"], "all")])]
    lines += [total("faults"), *parts("faults_by_kind")]
    lines += [total("kills"), total("kills_in_flight", indent="  ")]
    lines += [total("games"), *parts("games_by_kind"), label("checked"), *parts("checked")]
    lines += ["", *map(total, KINDS), ""]
    for each in data["findings"][:FINDINGS_SHOWN]:
        heading = " · ".join(label(each[key]) for key in ("mode", "kind", "sort"))
        lines.append(f"{heading} · {each['what']}")
    if len(data["findings"]) > FINDINGS_SHOWN:
        lines.append(_("--json lists the rest."))
    lines.append(_("It took %(seconds)s s, and %(cpu_seconds)s s of processor time.") % data)
    return "\n".join(lines)
