from collections import Counter
from collections.abc import Hashable, Iterable

from tools.drill.record import Sent, Verdict


class Tally:
    """How often each thing must be in the database, and how often it may be."""

    def __init__(self, sort: str) -> None:
        self.sort = sort
        self.least: Counter[Hashable] = Counter()
        self.most: Counter[Hashable] = Counter()

    def add(self, key: Hashable, sent: Sent, is_certain: bool = True) -> None:
        self.least[key] += sent.is_acknowledged and is_certain
        self.most[key] += sent.is_acknowledged or sent.is_in_doubt

    def compare(self, found: Iterable[Hashable], verdict: Verdict) -> None:
        stored = Counter(found)
        verdict.note(self.sort, self.least.total())
        for key in {**self.most, **stored}:
            verdict.expect(self.sort, key, stored[key], self.least[key], self.most[key])
