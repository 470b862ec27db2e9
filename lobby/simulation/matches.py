"""The simulation of any game that is played in rooms, with paired comparisons and timing."""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections import deque
from functools import partial
from random import Random
from time import thread_time
from typing import Any

from django.core.management import CommandError

from lobby.display import wording
from lobby.games import Game
from lobby.kit import intervals
from lobby.kit.bots import Move, Policy, play_out
from lobby.kit.chance import stream
from lobby.kit.rules import Refused, Seat
from lobby.simulation.registry import Figures, Simulation, chances


def simulation_of(game: Game) -> Simulation:
    return Simulation(partial(_add_arguments, game), partial(_measure, game))


def _add_arguments(game: Game, parser: ArgumentParser) -> None:
    game.simulator.add_arguments(parser)
    parser.add_argument("--timing", action="store_true", help="time each decision")
    parser.add_argument(
        "--versus",
        action="append",
        metavar="OPTION=VALUE",
        help="play the same deals again with this changed, and give the difference",
    )


def _measure(game: Game, asked: Namespace) -> tuple[dict[str, int], Figures]:
    rivals = {change: _changed(game, asked, change) for change in asked.versus or ()}
    setup, policy = game.simulator.prepare(asked)
    seconds: list[float] = []
    endings = _play(game, setup, _timed(policy, seconds) if asked.timing else policy, asked)
    figures: Figures = {}
    if seconds:
        seconds.sort()
        ranks = {"p50": len(seconds) // 2, "p99": len(seconds) * 99 // 100, "max": -1}
        figures["decision_ms"] = {name: round(seconds[at] * 1000, 2) for name, at in ranks.items()}
    for change, rival in rivals.items():
        theirs = _play(game, *game.simulator.prepare(rival), rival)
        figures.setdefault("versus", {})[change] = {
            ending: _lead(ending, endings, theirs)
            for ending in game.simulator.endings
            if ending in endings or ending in theirs
        }
    return {ending: endings.count(ending) for ending in game.simulator.endings}, figures


def _changed(game: Game, asked: Namespace, change: str) -> Namespace:
    parser = ArgumentParser(exit_on_error=False)
    game.simulator.add_arguments(parser)
    try:
        rival, unknown = parser.parse_known_args([f"--{change}"], Namespace(**vars(asked)))
    except ArgumentError as error:
        raise CommandError(f"--versus {change}: {error}") from error
    if unknown:
        raise CommandError(f"--versus {change}: this game has no such option.")
    return rival


def _lead(ending: str, ours: list[str | None], theirs: list[str | None]) -> Figures:
    gains = [(one == ending) - (other == ending) for one, other in zip(ours, theirs, strict=True)]
    return {
        "count": theirs.count(ending),
        "interval": intervals.of_share(theirs.count(ending), len(theirs)),
        "lead": round(sum(gains) / len(gains), 4),
        "lead_interval": intervals.of_mean(gains),
    }


def _timed(policy: Policy, seconds: list[float]) -> Policy:
    """Counts the processor time of moves alone: finding nothing to do would flatter the figure."""

    def timed(view: Any, people: frozenset[Seat], chance: Random) -> Move | None:
        began = thread_time()
        if move := policy(view, people, chance):
            seconds.append(thread_time() - began)
        return move

    return timed


def _play(game: Game, setup: Any, policy: Policy, asked: Namespace) -> list[str | None]:
    """Each game's ending, or None if it did not finish."""
    endings = []
    for chance in chances(asked):
        seed = chance.getrandbits(63)
        table = game.simulator.recast(setup, stream(seed, "cast").getrandbits(31))
        try:
            start = game.rules.start(table, seed, 0)
        except Refused as refusal:
            raise CommandError(wording.refusal(refusal.code, game)) from refusal
        last = deque(play_out(game.rules, start, policy, chance, 0), maxlen=1)
        outcome = game.rules.outcome(last[0][2].state) if last else None
        endings.append(outcome.ending if outcome else None)
    return endings
