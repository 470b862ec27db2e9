"""Small charts for records/chart.html. They stretch to any width, and their text does not."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10


@dataclass(frozen=True)
class Point:
    x: str  # in percent of the plot
    y: str
    label: str
    value: str


@dataclass(frozen=True)
class Chart:
    title: str
    points: list[Point]
    ticks: list[str]  # top, middle and bottom

    @property
    def path(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in self.points)


def line(
    title: str,
    series: Sequence[tuple[str, float]],
    unit: str = "",
    span: tuple[float, float] | None = None,
) -> Chart | None:
    """From (label, value), oldest first. One point is no chart."""
    if len(series) < 2:
        return None
    low, high = span or _round_span([value for _label, value in series])
    points = [
        Point(
            f"{100 * index / (len(series) - 1):.1f}",
            f"{100 * (high - value) / (high - low):.1f}",
            label,
            f"{value:.0f}{unit}",
        )
        for index, (label, value) in enumerate(series)
    ]
    return Chart(title, points, [f"{tick:.0f}{unit}" for tick in (high, (low + high) / 2, low)])


def _round_span(values: Sequence[float]) -> tuple[float, float]:
    step = 2 * 10 ** max(0, floor(log10(max(max(values) - min(values), 1) / 2)))
    low = floor(min(values) / step) * step
    return low, max(ceil(max(values) / step) * step, low + step)
