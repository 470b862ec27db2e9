"""Randomness that a seed repeats."""

from random import Random


def stream(seed: int, *purpose: str | int) -> Random:
    """A generator for one purpose, which tells nothing about the seed's other streams."""
    return Random(":".join(map(str, (seed, *purpose))))
