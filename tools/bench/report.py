"""A benchmark's figures as text."""

from collections.abc import Iterator

from tools.bench import chart
from tools.bench.figures import Json
from tools.bench.texts import gettext as _
from tools.bench.texts import label
from tools.rig.columns import row

COLUMNS = "sockets", "commands", "cpu_ms", "p50_ms", "p99_ms", "rate", "median_bytes", "socket_kb"
TITLE, CELL = 21, 10


def loads(data: Json) -> dict[str, Json]:
    """Every measured load, with its peak rate among its other figures."""
    return {
        name: figures | {"rate": figures.get("peak", {}).get("rate")}
        for name, figures in data.items()
        if isinstance(figures, dict) and "cpu_ms" in figures
    }


def troubles(data: Json) -> Iterator[str]:
    """What went wrong in the hall, as against being slow."""
    for name, figures in loads(data).items():
        failed = sum(sum(it.get("failed", {}).values()) for it in _both_paces(figures))
        if failed or figures["sockets_lost"]:
            text = _("%(load)s: %(failed)d commands failed, and %(lost)d sockets were lost.")
            yield text % {"load": label(name), "failed": failed, "lost": figures["sockets_lost"]}
    if (storm := data.get("storm")) and storm["caught_up"] < storm["sockets"]:
        yield _("Some sockets did not catch up.")


def as_text(data: Json) -> str:
    measured = loads(data)
    table = [row("", [label(column) for column in COLUMNS], TITLE, CELL)] if measured else []
    for name, figures in measured.items():
        cells = [chart.number(figures.get(column)) for column in COLUMNS]
        table.append(row(label(name), cells, TITLE, CELL))
    ratios = [
        row(label(name), [f"{value:.2f}×"], 52, 7)
        for name, value in data.items()
        if name.endswith("_ratio") and value is not None
    ]
    sections = table, chart.as_lines(measured), ratios, [*_notes(data), *troubles(data)]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _notes(data: Json) -> Iterator[str]:
    for name, figures in loads(data).items():
        if refused := sum(sum(it.get("refused", {}).values()) for it in _both_paces(figures)):
            text = _("%(load)s: %(refused)d commands were refused, and are not counted.")
            yield text % {"load": label(name), "refused": refused}
    if storm := data.get("storm"):
        text = _("%(caught_up)d of %(sockets)d sockets caught up, the last after %(last)s s.")
        yield text % (storm | {"last": chart.number(storm["last_seconds"])})
    for part, reason in data.get("skipped", {}).items():
        yield _("Skipped %(part)s: %(reason)s") % {"part": part, "reason": reason}
    peaks = [figures["peak"] for figures in loads(data).values() if "peak" in figures]
    if peaks:
        most = round(100 * max(peak["driver_cores"] for peak in peaks))
        yield _("Flat out, the driver used at most %(percent)d%% of a core.") % {"percent": most}
    yield _("It took %(seconds)d s.") % data


def _both_paces(figures: Json) -> tuple[Json, Json]:
    return figures, figures.get("peak", {})
