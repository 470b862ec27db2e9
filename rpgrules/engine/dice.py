"""Seeded dice that can be stored, replayed, and given fixed results for a script."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

# Draws a whole number from low to high inclusive. `min` and `max` are rolls too, for previews.
Roll = Callable[[int, int], int]
T = TypeVar("T")


class Dice(Struct):
    """Each draw depends only on the seed and on how many came before it."""

    seed: int = 0
    pinned: tuple[int, ...] = ()  # taken first, each moved into the range that is asked for
    drawn: int = 0

    @property
    def pinned_left(self) -> int:
        return max(0, len(self.pinned) - self.drawn)

    def roll(self, low: int, high: int) -> int:
        if self.pinned_left:
            number = min(max(self.pinned[self.drawn], low), high)
        else:
            number = self._generator().randint(low, high)
        self.drawn += 1
        return number

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        order = self._generator().sample(things, len(things))
        self.drawn += 1
        return tuple(order)

    def _generator(self) -> Random:
        return Random(f"{self.seed:x}:{self.drawn}")


def average(low: int, high: int) -> int:
    return (low + high) // 2
