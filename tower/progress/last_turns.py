"""A run's last turns, from the replies that its journal kept."""

from dataclasses import dataclass

from tower import replies
from tower.display import log
from tower.display.names import Names
from tower.services import Climb

TURNS = 10
STEPS_READ = 150  # shopping and forging take steps, but no turns


@dataclass
class Turn:
    number: int
    lines: list[log.Line]
    health: int | None  # what it left the hero, if it changed that


def last_turns(climb: Climb) -> list[Turn]:
    """What takes no turn is told with the turn that follows it, and the ending with the last."""
    latest = climb.run.steps.order_by("-number").values_list("reply", flat=True)[:STEPS_READ]
    names, turns = Names(climb.book), list[Turn]()
    coming = Turn(0, [], None)
    for reply in map(replies.unpack, reversed(list(latest))):
        coming.lines += log.lines(names, reply.events)
        coming.health = reply.changes.get("hero", {}).get("health", coming.health)
        if "turn" in reply.changes:
            coming.number = reply.changes["turn"]
            turns.append(coming)
            coming = Turn(coming.number + 1, [], None)
    if not turns:
        return [Turn(climb.state.tally.turns, coming.lines, coming.health)]
    turns[-1].lines += coming.lines
    if coming.health is not None:
        turns[-1].health = coming.health
    return turns[-TURNS:]
