"""What `simulate` asks of every game, and the seeds that it gives them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from tqdm import tqdm

from lobby.kit.chance import stream

Figures = dict[str, Any]


@dataclass(frozen=True)
class Simulation:
    add_arguments: Callable[[ArgumentParser], None]
    # Plays a game for each of `chances`. Gives the count of each ending, and any further figures.
    play: Callable[[Namespace], tuple[dict[str, int], Figures]]


SOLO_SIMULATIONS: dict[str, Simulation] = {}  # a `Game` gets its own from `match_simulation`


def chances(asked: Namespace) -> Iterator[Random]:
    """A game's deal is its generator's first draw, so runs with one seed are paired."""
    numbers = tqdm(range(asked.games), unit="game", disable=None)
    return (stream(asked.seed, number) for number in numbers)
