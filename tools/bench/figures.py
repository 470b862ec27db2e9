"""What is counted while a load runs, and the figures that follow from it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from math import ceil
from typing import Any

Json = dict[str, Any]


@dataclass
class Tally:
    # In seconds, by kind of command. Only commands that were done have one.
    latencies: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    refused: Counter[str] = field(default_factory=Counter)  # by reason
    failed: Counter[str] = field(default_factory=Counter)  # by kind: some socket never heard
    unsent: int = 0  # every table was busy or waiting
    sizes: list[int] = field(default_factory=list)
    untimed_updates: int = 0  # came while no command of that table was under way
    pings: int = 0
    seconds: float = 0
    cpu: dict[str, float] = field(default_factory=lambda: defaultdict(float))  # by program
    driver_cpu: float = 0
    idle_seconds: float = 0  # while another server had its turn
    idle_cpu: float = 0

    @property
    def done(self) -> int:
        return sum(map(len, self.latencies.values()))


def percentile(samples: Sequence[float], share: float) -> float | None:
    """By nearest rank, so it is always a sample."""
    return sorted(samples)[max(ceil(len(samples) * share), 1) - 1] if samples else None


def ratio(top: float | None, bottom: float | None, scale: float = 1) -> float | None:
    return round(scale * top / bottom, 3) if top is not None and bottom else None


def _ms(seconds: float | None) -> float | None:
    return ratio(seconds, 1, 1000)


def _mishaps(tally: Tally) -> Json:
    return {"refused": dict(tally.refused), "failed": dict(tally.failed), "unsent": tally.unsent}


def paced(tally: Tally) -> Json:
    latencies, cpu = list(chain(*tally.latencies.values())), sum(tally.cpu.values())
    figures = {
        "commands": tally.done,
        "seconds": round(tally.seconds, 2),
        "cpu_ms": ratio(cpu, tally.done, 1000),
        "cpu_ms_by_program": {name: ratio(it, tally.done, 1000) for name, it in tally.cpu.items()},
        "p50_ms": _ms(percentile(latencies, 0.5)),
        "p90_ms": _ms(percentile(latencies, 0.9)),
        "p99_ms": _ms(percentile(latencies, 0.99)),
        "worst_ms": _ms(percentile(latencies, 1)),
        "updates": len(tally.sizes),
        "untimed_updates": tally.untimed_updates,
        "median_bytes": percentile(tally.sizes, 0.5),
        "mean_bytes": ratio(sum(tally.sizes), len(tally.sizes)),
        "pings_a_second": ratio(tally.pings, tally.seconds),
        "driver_cores": ratio(tally.driver_cpu, tally.seconds),
        "kinds": {
            kind: {
                "share": ratio(len(times), tally.done),
                "p50_ms": _ms(percentile(times, 0.5)),
                "worst_ms": _ms(max(times)),
            }
            for kind, times in sorted(tally.latencies.items())
        },
    }
    if tally.idle_seconds:
        idle = tally.idle_cpu / tally.idle_seconds
        figures["idle_cores"] = round(idle, 3)
        figures["cpu_ms_above_idle"] = ratio(cpu - idle * tally.seconds, tally.done, 1000)
    return figures | _mishaps(tally)


def peak(tally: Tally) -> Json:
    cpu = sum(tally.cpu.values())
    return {
        "commands": tally.done,
        "seconds": round(tally.seconds, 2),
        "rate": ratio(tally.done, tally.seconds),
        "cpu_ms": ratio(cpu, tally.done, 1000),
        "server_cores": ratio(cpu, tally.seconds),
        "driver_cores": ratio(tally.driver_cpu, tally.seconds),
        **_mishaps(tally),
    }
