"""Weighs every way that the wolf cards could lie against the clues, and says what tipped it."""

from dataclasses import dataclass
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from lobby.kit.rules import Seat
from werewolf.bots.clues import Clue
from werewolf.rules.reasons import ABOUT_ANOTHER, Why

WORTH_CITING = 1.08
RULED_OUT = 1e-5


class Reason(NamedTuple):
    why: Why
    about: Seat | None = None


@dataclass(frozen=True)
class Beliefs:
    clues: tuple[Clue, ...]
    wolf: dict[Seat, float]  # each seat's chance of holding a wolf card

    def reason(self, seat: Seat, against: bool) -> Reason | None:
        """The clue that does most to make this seat look bad, or good."""
        best, most = None, WORTH_CITING
        for clue in self.clues:
            neither, only_other, only_seat, both = clue.odds
            if seat == clue.seat:
                other, whys = clue.other, clue.of_seat
            elif seat == clue.other:
                other, whys, only_other, only_seat = clue.seat, clue.of_other, only_seat, only_other
            else:
                continue
            if (why := whys[not against]) is None:
                continue
            risk = self.wolf[other] if other else 0
            if why is Why.RIVAL_CLAIM and self.wolf[seat] > risk:
                risk = min(risk, 0.3)  # one of the two lies, however close the call
            pull = (only_seat * (1 - risk) + both * risk) / (
                neither * (1 - risk) + only_other * risk
            )
            if (weight := pull if against else 1 / pull) > most:
                best, most = Reason(why, other if why in ABOUT_ANOTHER else None), weight
        return best


@lru_cache(maxsize=256)
def weigh(clues: tuple[Clue, ...], size: int, wolves: int, living: tuple[Seat, ...]) -> Beliefs:
    """Counts every deal in which a wolf still lives, since otherwise the game would be over."""
    alone = [1.0] * (size + 1)
    together = [[1.0] * (size + 1) for _ in alone]
    for seat, other, (neither, only_other, only_seat, both), *_whys in clues:
        alone[seat] *= only_seat / neither
        if other:
            alone[other] *= only_other / neither
            link = both * neither / (only_seat * only_other)
            together[seat][other] *= link
            together[other][seat] *= link
    # With the living first, a deal holds a living wolf exactly if its first wolf lives.
    seats = sorted(
        (seat for seat in range(1, size + 1) if alone[seat] > RULED_OUT),
        key=lambda seat: seat not in living,
    )
    links = [[together[seat][it] for it in seats[n:]] for n, seat in enumerate(seats, 1)]
    mass = [0.0] * len(seats)

    def deal(odds: list[float], left: int, weight: float, openers: int) -> float:
        """The weight of all deals of the cards left to the last seats, which have these odds."""
        first, total = len(seats) - len(odds), 0.0
        for at, own in enumerate(odds[:openers], first):
            share = weight * own
            if left > 1:
                rest = list(map(mul, odds[at - first + 1 :], links[at]))
                share = deal(rest, left - 1, share, max(len(rest) - left + 2, 0))
            mass[at] += share
            total += share
        return total

    total = deal([alone[seat] for seat in seats], wolves, 1, len(set(seats) & set(living))) or 1
    chances = {seat: share / total for seat, share in zip(seats, mass, strict=True)}
    return Beliefs(clues, {seat: chances.get(seat, 0) for seat in range(1, size + 1)})
