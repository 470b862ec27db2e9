"""Scores a plan by the position that it leaves before the last move."""

from math import exp

from damned.bots.jobs import PlanFacts
from damned.bots.simple_manor import MEMBERS, SimpleManor, reach
from damned.rules.board import HALL
from damned.rules.manor import Manor

A_LOOK, A_SPARE_CURE = 0.008, 0.025
ONE_SHORT = 0.08  # what an escape is worth that lacks one player, for each that it lacks
ONE_SPARE = 1.04  # and one that could bear a slip
SURVIVES_LOCK_CARD = 5 / 11
NEGLIGIBLE = 0.01


class PlanScorer:
    """Roughly, the chance that the victims will know the safe room and that enough get there."""

    def __init__(self, manor: Manor, facts: PlanFacts, untold: tuple[int, ...]) -> None:
        self.facts, self.is_near = facts, manor.moves_left <= 3
        self.unknown = [left + held for left, held in zip(manor.decks, untold, strict=True)]
        self.likely = [(room, p) for room, p in facts.chances.items() if p > NEGLIGIBLE]
        # How many rooms rival the safe one, of its own colour and of others. The likeliest
        # come first, and two rooms are rivals as far as the less likely one goes.
        self.alike = self.unlike = 0.0
        colours = [manor.board[room].colour for room, _ in self.likely]
        for rank, (_, p) in enumerate(self.likely):
            alike = colours[:rank].count(colours[rank])
            self.alike += 2 * p * alike
            self.unlike += 2 * p * (rank - alike)

    def worth(self, end: SimpleManor) -> float:
        by_number, by_colour, by_lock = [
            left / unknown if unknown else 1
            for left, unknown in zip(end.decks[1:], self.unknown, strict=True)
        ]
        rivals = (self.alike + self.unlike * by_colour) * (0.1 + 0.9 * by_number)
        rivals = rivals * (1 if by_lock else SURVIVES_LOCK_CARD) + 1e-6
        knows = (1 - exp(-rivals)) / rivals
        cured = end.cured & self.facts.trusted
        spare = min(2, cured.bit_count() - self.facts.needed)
        return knows * self._arrives(end, cured) + A_LOOK * end.looks + A_SPARE_CURE * spare

    def _arrives(self, end: SimpleManor, cured: int) -> float:
        table, total = reach(end.is_mini, end.shut), 0.0
        ranges = [table[here] | 1 << here for here in end.at]
        holders = end.keys & self.facts.trusted
        for room, p in self.likely:
            if self.is_near:
                close = sum([1 << s for s in MEMBERS[cured | holders] if ranges[s] >> room & 1])
                way, with_a_key = 1.0, 0.4
            else:  # there is still time to learn which rooms to keep close to
                close = cured | holders
                way, with_a_key = 1 if table[HALL] >> room & 1 else 0.7, 0.75
            if end.shut >> room & 1:
                way *= with_a_key if holders & close else 0
            lacking = self.facts.needed - (cured & close).bit_count()
            total += p * way * (ONE_SHORT**lacking if lacking > 0 else ONE_SPARE if lacking else 1)
        return total
