"""Lets a bot play a whole run in memory, and measures its steps."""

from dataclasses import dataclass, field
from time import process_time

from msgspec import json

from tower import rules
from tower.bots import Bot
from tower.rules import Book, Intent, Run
from tower.rules.engine import advance
from tower.rules.snapshots import copied
from tower.rules.viewing.view_types import Screen, View

STEP_BUDGET = 5000  # twice what a win takes


@dataclass
class StepCosts:
    """CPU time covers all that the rules do for a step: the intent, the view and its changes."""

    step_ms: list[float] = field(default_factory=list)
    floor_ms: list[float] = field(default_factory=list)
    step_bytes: list[int] = field(default_factory=list)


def play_out(
    book: Book, run: Run, bot: Bot, costs: StepCosts | None = None
) -> tuple[Run, list[Intent]]:
    """To the end, or the step budget. Also gives the journal.

    With `costs`, each step costs what it costs the server. Without, only what the bot looks at.
    """
    run, journal = copied(run), list[Intent]()
    screen = rules.screen(book, run)
    while not run.ending and len(journal) < STEP_BUDGET:
        journal.append(intent := bot.decide(screen))
        if costs:
            run, screen = _measured(book, run, screen.view, intent, costs)
        else:
            screen = rules.screen(book, advance(book, run, intent).run)
    return run, journal


def _measured(
    book: Book, run: Run, view: View, intent: Intent, costs: StepCosts
) -> tuple[Run, Screen]:
    began = process_time()
    after, events = rules.apply(book, run, intent)
    screen = rules.screen(book, after)
    sent = json.encode({"changes": rules.changes(view, screen.view), "events": events})
    times = costs.floor_ms if after.floor > run.floor else costs.step_ms
    times.append((process_time() - began) * 1000)
    costs.step_bytes.append(len(sent))
    return after, screen
