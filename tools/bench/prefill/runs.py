"""Copies of one real climb, at its foot and near its top, with the steps that follow."""

from copy import copy
from itertools import count
from uuid import uuid4

from msgspec import to_builtins

from tools.bench.prefill.people import log_in_newcomers
from tools.bench.prefill_spec import PrefilledRun
from tower import editions, rules, services
from tower.bots.smart import Smart
from tower.models import Run, Step

LATE_FLOOR = 7
STEPS_TO_FOLLOW = 300
STAGGER = 5  # steps between one copy and the next, so that together they sample a whole floor
OPTIONS = rules.Options("classic/rogue")


def prefilled(climbers: int) -> dict[str, list[PrefilledRun]]:
    edition = editions.current_edition()
    book = editions.book_of(edition.pk)
    needed = STEPS_TO_FOLLOW + STAGGER * climbers
    seed, (late, intents) = next((n, it) for n in count(1) if (it := _climb(book, n, needed)))

    (user,) = log_in_newcomers(1)
    run = services.start(user, OPTIONS, seed, edition)
    run.secret, run.snapshot = seed, rules.dump(rules.start(book, OPTIONS, seed, seed).run)
    run.save()
    stops = {
        first + STAGGER * n: name
        for name, first in (("early", 1), ("late", late))
        for n in range(climbers)
    }
    stocked: dict[str, list[PrefilledRun]] = {"early": [], "late": []}
    for number, intent in enumerate(intents[: max(stops)], 1):
        climb = services.play(user.pk, run.pk, number, intent).climb
        if number in stops:
            following = to_builtins(intents[number : number + STEPS_TO_FOLLOW])
            twin, cookie = _copy(climb.run)
            stocked[stops[number]].append(
                PrefilledRun(str(twin.pk), cookie, climb.view.floor, number, following)
            )
    return stocked


def _climb(book: rules.Book, seed: int, needed: int) -> tuple[int, list[rules.Intent]] | None:
    """The step that reaches the late floor, and all intents. None if the bot falls too soon."""
    bot, state = Smart(book), rules.start(book, OPTIONS, seed, seed).run
    intents: list[rules.Intent] = []
    late = 0
    while not late or len(intents) < late + needed:
        if rules.outcome(book, state):
            return None
        screen = rules.screen(book, state)
        if not late and state.floor >= LATE_FLOOR:
            late = len(intents)
        intents.append(bot.decide(screen))
        state, _events = rules.apply(book, state, intents[-1])
    return late, intents


def _copy(run: Run) -> tuple[Run, str]:
    ((user, cookie),) = log_in_newcomers(1).items()
    steps, twin = list(run.steps.all()), copy(run)
    twin.pk, twin.user = uuid4(), user
    twin.save(force_insert=True)
    for step in steps:
        step.pk, step.run = None, twin
    Step.objects.bulk_create(steps)
    return twin, cookie
