"""Collects garbage little and often.

Python counts only net growth. A hall that keeps replacing its tables' views would save up a
tenth of a second's work, and then stop every table for it.
"""

import gc

SECONDS_APART = 1
ROUNDS_TO_A_FULL_ONE = 3600
ENDINGS_TO_A_FULL_ONE = 5000  # of sockets, which leave cycles behind
NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        gc.freeze()  # what is loaded by now stays, so no collection need look at it
        gc.set_threshold(50_000, 0, NEVER)
        self.rounds = self.endings = 0

    def collect(self) -> None:
        self.rounds += 1
        if self.rounds < ROUNDS_TO_A_FULL_ONE and self.endings < ENDINGS_TO_A_FULL_ONE:
            gc.collect(1)
        else:
            self.rounds = self.endings = 0
            gc.collect()
