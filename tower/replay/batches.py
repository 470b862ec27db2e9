"""A run's replay, in batches of steps that the page fetches as it plays."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from lobby.kit.snapshots import JournalReader
from tower import replies, rules
from tower.display import log
from tower.display.names import Names
from tower.models import Run
from tower.rules import events as facts
from tower.rules import state as stored
from tower.services import Climb

BATCH = 50  # steps
STEPS_RECALLED = 30


@dataclass(frozen=True)
class Chapter:
    step: int
    title: str
    floor: int
    is_boss: bool = False


def chapters(climb: Climb) -> list[Chapter]:
    """Each arrival on a map, and each boss's fight."""
    names, floor = Names(climb.book), 0
    found = []
    for number, reply in climb.run.steps.order_by("number").values_list("number", "reply"):
        for event in replies.unpack(reply).events:
            if isinstance(event, facts.Arrived):
                floor = event.floor
                found.append(Chapter(number, names.place(event.place, floor), floor))
            elif isinstance(event, facts.Sealed) and event.shut:
                found.append(Chapter(number, names.of(event.kind), floor, is_boss=True))
    return found


def batch(climb: Climb, index: int, without_fog: bool) -> dict[str, Any]:
    """The view and the log as they stand at the batch's start, and the steps that follow."""
    first, names = index * BATCH, Names(climb.book)
    recalled = max(0, first - STEPS_RECALLED)
    rows = climb.run.steps.filter(number__range=(recalled, first + BATCH)).order_by("number")
    told = [replies.unpack(reply) for reply in rows.values_list("reply", flat=True)]
    before, played = told[: first - recalled + 1], told[first - recalled + 1 :]
    if without_fog:
        states = map(_without_fog, _journal(climb.run, first + BATCH).states(first, first + BATCH))
        views = [rules.view(climb.book, state) for state in states]
        changes = [rules.changes(old, new) for old, new in pairwise(views)]
    else:
        views = [moment(climb, first).view]
        changes = [reply.changes for reply in played]
    return {
        "view": rules.as_json(views[0]),
        "log": [log.lines(names, reply.events) for reply in before],
        "steps": [
            {"events": reply.events, "changes": change, "log": log.lines(names, reply.events)}
            for reply, change in zip(played, changes, strict=True)
        ],
    }


def moment(climb: Climb, step: int, without_fog: bool = False) -> Climb:
    then = Climb(climb.run)
    state = _journal(climb.run, step).state_at(step)
    then.state = _without_fog(state) if without_fog else state
    return then


def _journal(run: Run, last: int) -> JournalReader[stored.Run]:
    steps = run.steps.filter(number__lte=last).order_by("number")
    return JournalReader(steps.values_list("change", "format"), rules.load)


def _without_fog(state: stored.Run) -> stored.Run:
    """Marks the whole floor as remembered, so that what is in sight still stands out."""
    level = state.level
    level.known = level.tiles
    level.glimpsed = {monster.id: monster for monster in level.monsters}
    for thing in level.things:
        thing.seen = True
    return state
