"""`simulate tower`: its options, and the figures that it adds."""

import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from statistics import median
from typing import get_args

from django.core.management import CommandError

from lobby.kit import intervals
from lobby.kit.rules import Refused
from lobby.simulation.registry import Figures, Simulation, chances
from tower import rules
from tower.bots import BOTS
from tower.playouts import StepCosts, play_out
from tower.rules import Book, Heirloom, Options, Run
from tower.rules.referee import class_named, id_named
from tower.rules.state import Ending

MEASURED_RUNS = 3
EARLY_RUNES = 4  # hardly a run ends before these drafts, so surviving does not choose them


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--class", dest="archetype", default="warrior", metavar="CLASS")
    parser.add_argument("--nightmare", type=int, default=0)
    parser.add_argument(
        "--twist", action="append", default=[], metavar="ID", help="a talent or a mutator"
    )
    parser.add_argument(
        "--heirloom", metavar="BASE[,PART…]", help="an item, then any affix, gem and set"
    )
    parser.add_argument("--bot", choices=list(BOTS), default="smart")
    parser.add_argument("--replay", action="store_true", help="check each run against its journal")


def _options(book: Book, arguments: Namespace) -> Options:
    options = Options(
        class_named(book, arguments.archetype),
        arguments.nightmare,
        tuple(id_named(book.twists, twist) for twist in arguments.twist),
        _heirloom(book, arguments.heirloom) if arguments.heirloom else None,
    )
    try:
        rules.start(book, options, 0, 0)
    except Refused as refusal:
        if refusal.code != "bad_options":
            raise CommandError("That class cannot bring that heirloom.") from None
        classes, most = ", ".join(book.rules.archetypes), len(book.nightmares)
        raise CommandError(
            f"Choose a class of {classes}; nightmare 0 to {most}; and up to two each of the "
            f"talents {', '.join(book.talents)} and the mutators {', '.join(book.mutators)}."
        ) from None
    return options


def _heirloom(book: Book, typed: str) -> Heirloom:
    base, *parts = (id_named([*book.rules.items, *book.terms], n) for n in re.split("[,，]", typed))
    affix, gem, gear_set = (
        next((part for part in parts if part in kind), None)
        for kind in (book.affixes, book.gems, book.sets)
    )
    if extra := set(parts) - {affix, gem, gear_set}:
        raise CommandError(f"An heirloom has one affix, gem and set at most: {min(extra)}?")
    rarity = "set" if gear_set else "rare" if gem else "fine" if affix else "plain"
    return Heirloom(base, rarity, affix, gear_set, book.rarities[rarity].socket, gem)


def _simulate(arguments: Namespace) -> tuple[dict[str, int], Figures]:
    book, costs = rules.open_book(), StepCosts()
    options = _options(book, arguments)
    runs: list[Run] = []
    drafted, replayed = [], 0
    for chance in chances(arguments):
        first = rules.start(book, options, chance.getrandbits(63), chance.getrandbits(63)).run
        bot = BOTS[arguments.bot](book)
        run, journal = play_out(book, first, bot, costs if len(runs) < MEASURED_RUNS else None)
        runs.append(run)
        chosen = (i.id for i in journal if i.do == "choose" and i.id in book.runes)
        drafted.append(list(chosen)[:EARLY_RUNES])
        if arguments.replay:
            replayed += rules.dump(rules.replay(book, first, journal)) == rules.dump(run)

    dead, won = [r for r in runs if r.ending == "death"], [r.ending == "victory" for r in runs]
    figures: Figures = {
        "win_percent_95": [round(100 * end) for end in intervals.of_share(sum(won), len(won))],
        "deaths_by_floor": dict(sorted(Counter(run.floor for run in dead).items())),
        "deaths_by_cause": dict(Counter(run.cause for run in dead).most_common()),
        "median_turns_to_win": _median([r.tally.turns for r in runs if r.ending == "victory"]),
        "median_score": _median([rules.score(run) for run in runs]),
        "median_step_ms": _median(costs.step_ms),
        "median_floor_ms": _median(costs.floor_ms),
        "median_step_bytes": _median(costs.step_bytes),
    }
    if arguments.replay:
        figures["replayed"] = replayed
    if arguments.bot in ("smart", "blind"):
        wins = {
            id: [w for w, ids in zip(won, drafted, strict=True) if id in ids] for id in book.runes
        }
        figures["wins_and_runs_by_rune"] = {id: (sum(w), len(w)) for id, w in wins.items() if w}
    endings = {ending: sum(run.ending == ending for run in runs) for ending in get_args(Ending)}
    return endings, figures


def _median(amounts: list[int] | list[float]) -> float | None:
    return round(median(amounts), 2) if amounts else None


SIMULATION = Simulation(_add_arguments, _simulate)
