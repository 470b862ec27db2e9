"""Weighs every way that the wolf cards could lie against the clues, and says what tipped it."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb, prod
from operator import itemgetter, mul
from typing import NamedTuple

from msgspec import Struct

from lobby.kit.rules import Seat
from werewolf.bots.clues import Clue, Record, public
from werewolf.rules.reasons import ABOUT_ANOTHER, Why

WORTH_CITING = 1.08
RULED_OUT = 1e-5
LAID_TO_REST = 0.05  # a dead seat with lower odds counts as good, which saves most of the work


class Reason(NamedTuple):
    why: Why
    about: Seat | None = None


class Beliefs(Struct, frozen=True):
    clues: tuple[Clue, ...]
    wolf: dict[Seat, float]  # each seat's chance of holding a wolf card

    def reasons(self, seat: Seat, against: bool) -> list[Reason]:
        """The clues that make this seat look bad, or good, the weightiest first."""
        weights: dict[Reason, float] = {}
        for clue in self.clues:
            if seat == clue.seat:
                neither, only_other, only_seat, both = clue.odds
                other, why = clue.other, clue.of_seat[not against]
            elif seat == clue.other:
                neither, only_seat, only_other, both = clue.odds
                other, why = clue.seat, clue.of_other[not against]
            else:
                continue
            if why is None:
                continue
            risk = self.wolf[other] if other else 0
            if why is Why.RIVAL_CLAIM and self.wolf[seat] > risk:
                risk = min(risk, 0.3)  # one of the two lies, however close the call
            if_wolf = only_seat * (1 - risk) + both * risk
            if_good = neither * (1 - risk) + only_other * risk
            if (weight := if_wolf / if_good if against else if_good / if_wolf) > WORTH_CITING:
                weights[Reason(why, other if why in ABOUT_ANOTHER else None)] = weight
        return sorted(weights, key=weights.__getitem__, reverse=True)


class Evidence(NamedTuple):
    """Clues multiplied out: what a seat's being a wolf does to a deal's weight, and a pair's."""

    clues: tuple[Clue, ...]
    alone: list[float]
    together: list[list[float]]


@lru_cache(maxsize=64)
def _evidence(record: Record, reads_votes: bool) -> Evidence:
    clues = public(record, reads_votes)
    alone = [1.0] * (len(record.seats) + 1)
    together = [alone.copy() for _ in alone]
    for clue in clues:
        seat, other, (neither, only_other, only_seat, both) = clue.seat, clue.other, clue.odds
        alone[seat] *= only_seat / neither
        if other:
            alone[other] *= only_other / neither
            together[seat][other] *= both * neither / (only_seat * only_other)
            together[other][seat] = together[seat][other]
    return Evidence(tuple(clues), alone, together)


@lru_cache(maxsize=256)
def weigh(record: Record, own: tuple[Clue, ...], reads_votes: bool) -> Beliefs:
    """Adds a bot's own clues, each about one seat, to those that everyone has."""
    shared = _evidence(record, reads_votes)
    alone = shared.alone.copy()
    for clue in own:
        alone[clue.seat] *= clue.odds[-1]
    possible = [seat for seat in range(1, len(alone)) if alone[seat] > RULED_OUT]
    living = [seat for seat in possible if record.seats[seat - 1].alive]
    dead = [seat for seat in possible if seat not in living]
    wolves, doubtful = record.wolves, [seat for seat in dead if alone[seat] > LAID_TO_REST]
    if len(living) + len(doubtful) > wolves + 3:
        dead = doubtful
    seats = living + dead

    weights = _deal_weights(seats, wolves, alone, shared.together)
    # The last deals hold only dead wolves, and with one of those the game would be over.
    over = comb(len(dead), wolves)
    weights[len(weights) - over :] = [0.0] * (over + 1)
    chances, total = dict.fromkeys(range(1, len(alone)), 0.0), sum(weights) or 1
    for seat, its_deals in zip(seats, _deals_with_each(len(seats), wolves), strict=True):
        chances[seat] = sum(its_deals(weights)) / total
    return Beliefs((*own, *shared.clues), chances)


def _deal_weights(
    seats: Sequence[Seat], wolves: int, alone: list[float], together: list[list[float]]
) -> list[float]:
    """In the order of `combinations(seats, wolves)`, built up a card at a time.

    A deal is its first seat and a smaller deal among the later seats, and in that order those
    smaller deals are the end of their list. So all the arithmetic runs inside `map`.
    """
    links = [[together[seat][it] for it in seats[n:]] for n, seat in enumerate(seats, 1)]
    weights = [alone[seat] for seat in seats[wolves - 1 :]]
    for size in range(1, wolves):
        smaller, weights = weights, []
        for at in range(wolves - size - 1, len(seats) - size):
            rest = smaller[-comb(len(links[at]), size) :]
            # Each of the seat's links takes a share of its own odds, which saves a pass.
            share = alone[seats[at]] ** (1 / size)
            pulls = combinations([share * link for link in links[at]], size)
            weights += map(mul, rest, map(prod, pulls))
    return weights


@cache
def _deals_with_each(seats: int, wolves: int) -> list[Callable[[list[float]], tuple[float, ...]]]:
    """For each seat, what picks out the deals that make it a wolf.

    Each also takes the list's closing zero twice, since a getter of one item gives no tuple.
    """
    numbers = [[-1, -1] for _ in range(seats)]
    for number, deal in enumerate(combinations(numbers, wolves)):
        for of_seat in deal:
            of_seat.append(number)
    return [itemgetter(*of_seat) for of_seat in numbers]
