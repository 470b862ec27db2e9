"""The level and temperaments of a match's bots. Drawn apart from the deal, they tell nothing."""

from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from lobby.kit.chance import stream
from lobby.kit.rules import Seat

Level = Literal["hard", "easy"]


class Temperament(Struct, frozen=True):
    """Each trait runs from 0 to 1."""

    name: str
    boldness: float  # acts, accuses and bluffs on less evidence
    trust: float  # takes others at their word
    talk: float  # speaks unasked


TEMPERAMENTS = (
    Temperament("steady", boldness=0.5, trust=0.5, talk=0.5),
    Temperament("bold", boldness=0.9, trust=0.4, talk=0.7),
    Temperament("cautious", boldness=0.1, trust=0.4, talk=0.2),
    Temperament("trusting", boldness=0.4, trust=0.9, talk=0.5),
    Temperament("sceptical", boldness=0.6, trust=0.1, talk=0.4),
    Temperament("chatty", boldness=0.5, trust=0.6, talk=0.9),
)


class Cast(Struct, frozen=True):
    """A game keeps this in its options, where both its bots and its replays find it."""

    level: Level = "hard"
    seed: int = 0

    @property
    def is_easy(self) -> bool:
        return self.level == "easy"

    def temperament(self, seat: Seat) -> Temperament:
        return _dealt(self.seed)[seat % len(TEMPERAMENTS)]


def recast(setup: Any, seed: int) -> Any:
    """With other bots of the same level, for a setup that keeps them in `options.cast`."""
    cast = replace(setup.options.cast, seed=seed)
    return replace(setup, options=replace(setup.options, cast=cast))


@lru_cache(maxsize=256)
def _dealt(seed: int) -> list[Temperament]:
    return stream(seed, "temperaments").sample(TEMPERAMENTS, len(TEMPERAMENTS))
