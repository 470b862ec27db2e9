"""Simulators of games that have no rooms. One that registers as a Game needs none."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any


@dataclass(frozen=True)
class Simulation:
    add_arguments: Callable[[ArgumentParser], None]
    # Plays one game for each generator. Gives the count of each ending, and any further figures.
    play: Callable[[Namespace, Iterable[Random]], tuple[dict[str, int], dict[str, Any]]]


SIMULATIONS: dict[str, Simulation] = {}


def register(name: str, simulation: Simulation) -> None:
    SIMULATIONS[name] = simulation
