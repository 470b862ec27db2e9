"""What a drill came to, as data and as text."""

import os
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from drill.field import Field
from drill.record import KINDS
from drill.words import gettext as _
from drill.words import label
from rig.columns import row as padded

FINDINGS_SHOWN = 30
row = partial(padded, title_width=32, cell_width=10)


def figures(fields: Sequence[Field]) -> dict[str, Any]:
    faults = sum((field.faults for field in fields), Counter())
    games = Counter(played.game for field in fields for played in field.record.games)
    findings = [finding for field in fields for finding in field.verdict.findings]
    recoveries = [seconds for field in fields for seconds in field.recoveries]
    return {
        "faults": faults.total(),
        "games": games.total(),
        **{kind: sum(f.count for f in findings if f.kind == kind) for kind in KINDS},
        "kills": sum(count for kind, count in faults.items() if kind.startswith("kill")),
        "kills_in_flight": sum(field.kills_in_flight for field in fields),
        "slowest_recovery": round(max(recoveries), 1) if recoveries else None,
        "faults_by_kind": dict(sorted(faults.items())),
        "games_by_kind": dict(sorted(games.items())),
        "checked": dict(sum((Counter(field.verdict.checked) for field in fields), Counter())),
    }


def report(fields: Sequence[Field], seconds: float) -> dict[str, Any]:
    return figures(fields) | {
        "seconds": round(seconds),
        "cpu_seconds": round(sum(os.times()[:4])),  # without the children of killed programs
        "modes": {field.hall.mode: figures([field]) for field in fields},
        "findings": [
            {"mode": field.hall.mode, **asdict(each)}
            for field in fields
            for each in field.verdict.findings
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
