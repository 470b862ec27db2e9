"""Bars for the main figures, in the terminal or as an SVG."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from tools.bench.figures import Json
from tools.bench.texts import gettext as _
from tools.bench.texts import label
from tools.rig.columns import row

LONGEST_IN_TEXT = 40  # characters
NAMES, PANEL, LONGEST, ROW, TOP = 160, 240, 170, 26, 48  # pixels
NIGHT, INK, FLOOR, LANTERN = "#1c1a33", "#ece8f7", "#8d88b8", "#f2b347"


class Bar(NamedTuple):
    value: float
    share: float  # of the longest


def number(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:.1f}"


def _panels(loads: dict[str, Json]) -> Iterator[tuple[str, dict[str, Bar]]]:
    titles = {
        "cpu_ms": _("CPU per command (ms)"),
        "p99_ms": _("p99 latency (ms)"),
        "rate": _("Peak commands a second"),
    }
    for key, title in titles.items():
        if values := {name: figures[key] for name, figures in loads.items() if figures[key]}:
            longest = max(values.values())
            yield title, {name: Bar(value, value / longest) for name, value in values.items()}


def as_lines(loads: dict[str, Json]) -> list[str]:
    lines = []
    for title, bars in _panels(loads):
        lines.append(title)
        for name, (value, share) in bars.items():
            bar = "█" * max(round(share * LONGEST_IN_TEXT), 1)
            lines.append(f"{row(f'  {label(name)}', [number(value)], 23, 8)} {bar}")
    return lines


def as_svg(loads: dict[str, Json]) -> str:
    panels = list(_panels(loads))
    width, height = NAMES + PANEL * len(panels), TOP + ROW * len(loads) + 8
    tops = {name: TOP + ROW * number for number, name in enumerate(loads)}
    shapes = [f'<rect width="{width}" height="{height}" rx="10" fill="{NIGHT}"/>']
    shapes += [_text(16, top + 13, label(name)) for name, top in tops.items()]
    for column, (title, bars) in enumerate(panels):
        left = NAMES + PANEL * column
        shapes.append(_text(left, TOP - 18, title, weight=700))
        for name, (value, share) in bars.items():
            length, colour = max(round(share * LONGEST), 1), FLOOR if name == "floor" else LANTERN
            shapes.append(
                f'<rect x="{left}" y="{tops[name]}" width="{length}" height="17" fill="{colour}"/>'
            )
            shapes.append(_text(left + length + 6, tops[name] + 13, number(value)))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' font-family="system-ui, sans-serif" font-size="13" fill="{INK}">',
            f"<title>{escape(', '.join(title for title, _bars in panels))}</title>",
            *shapes,
            "</svg>\n",
        ]
    )


def _text(x: int, y: int, words: str, weight: int = 400) -> str:
    return f'<text x="{x}" y="{y}" font-weight="{weight}">{escape(words)}</text>'
