"""A game played command by command, on one known board:

 5 cure L      2 watch L     1 defuse S
        6 upgrade S   3 clue L
 9 downgrade S   0 hall L    4 cure S
       10 clue S      7 upgrade L
12 defuse L   11 watch S     8 downgrade L
"""

import pytest
from msgspec import structs, to_builtins

from damned.display import log
from damned.rules import RULES, referee
from damned.rules.options import Options
from lobby.games import Face
from lobby.history import transcript
from lobby.kit.rules import CLOCK, SPECTATOR, Refused, hears

ROOMS = [
    "hall L",
    *("defuse S red", "watch L red", "clue L red"),
    *("cure S green", "cure L green", "upgrade S green"),
    *("upgrade L blue", "downgrade L blue", "downgrade S blue"),
    *("clue S yellow", "watch S yellow", "defuse L yellow"),
]
MINI = [
    *("hall L", None, "watch L red", "clue L red", "cure S green", None, "upgrade S green"),
    *("upgrade L blue", None, "cure L blue", "clue S yellow", "watch S yellow", None),
]
LOCKS = {"locks": [1, 2, 3, 6, 7, 10], "locked": [], "floor_keys": []}
FACES = tuple(Face(seat, name, "0") for seat, name in enumerate("ABCDEFGHI", 1))


def setup_of(players=5, traitor=None, ex=None, sp=None, live=False, **given):
    special = {traitor: "traitor", ex: "ex", sp: "sp"}
    roles = [special.get(seat, "victim") for seat in range(1, players + 1)]
    board = {"rooms": MINI} if players < 5 else {"rooms": ROOMS, **LOCKS}
    for by_seat, default in (("at", 0), ("clues", None)):
        given[by_seat] = [*given.get(by_seat, []), *[default] * players][:players]
    setup, _seed = referee.read_setup({"roles": roles, "safe": 9, **board, **given})
    return structs.replace(setup, options=Options(live=live))


class Game:
    def __init__(self, players=5, seed=0, **given):
        self.events, self.now = [], 0
        self._take(RULES.start(setup_of(players, **given), seed, 0))

    def _take(self, step):
        self.state, self.timers = step.state, {timer.do: timer.due for timer in step.timers}
        self.events += step.events
        return self

    def do(self, seat, do, **arguments):
        command = RULES.read_command({"do": do, **arguments})
        return self._take(RULES.apply(self.state, seat, command, self.now))

    def timeout(self, times=1):
        for _ in range(times):
            self.do(CLOCK, "timeout")
        return self

    def refuses(self, seat, do, **arguments):
        with pytest.raises(Refused) as caught:
            self.do(seat, do, **arguments)
        return caught.value.code

    def facts(self, *names):
        facts = to_builtins(referee.facts(self.state))
        found = [list(facts[n]) if isinstance(facts[n], tuple) else facts[n] for n in names]
        return found[0] if len(found) == 1 else found

    def view(self, viewer=SPECTATOR):
        return RULES.view(self.state, viewer)

    def log(self, viewer=SPECTATOR):
        heard = (told.event for told in self.events if hears(viewer, told.to))
        faces = FACES[: len(self.state.hands)]
        return transcript.as_text(log.line(event, faces) for event in heard)


def executed(players=5, **given):
    """The round's moves are over, and the rooms have begun to act."""
    return Game(players, phase="time", **given)
