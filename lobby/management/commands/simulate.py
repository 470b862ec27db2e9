from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from msgspec import json
from tqdm import tqdm

from lobby import wording
from lobby.games import GAMES, Game
from lobby.kit.bots import play_out
from lobby.kit.chance import stream
from lobby.kit.rules import Refused
from lobby.simulations import SIMULATIONS


class Command(BaseCommand):
    help = "Bots play whole games in memory."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        choices = parser.add_subparsers(dest="game", required=True)
        simulators = {slug: game.simulator for slug, game in GAMES.items()}
        for name in (*simulators, *SIMULATIONS):
            options = choices.add_parser(name)
            options.add_argument("--games", type=int, default=100)
            options.add_argument("--seed", type=int, default=0)
            options.add_argument("--json", action="store_true", dest="as_json")
            (simulators.get(name) or SIMULATIONS[name]).add_arguments(options)

    def handle(self, *args: Any, **options: Any) -> None:
        if (games := options["games"]) < 1:
            raise CommandError("--games must be at least 1.")
        numbers = tqdm(range(games), unit="game", disable=None)
        chances = (stream(options["seed"], number) for number in numbers)
        if simulation := SIMULATIONS.get(options["game"]):
            results, figures = simulation.play(Namespace(**options), chances)
        else:
            results, figures = self.play(GAMES[options["game"]], options, chances), {}

        unfinished = games - sum(results.values())
        if options["as_json"]:
            summary = {"games": games, "unfinished": unfinished, "results": results, **figures}
            self.stdout.write(json.encode(summary).decode())
            return
        for ending, count in {**results, "unfinished": unfinished}.items():
            self.stdout.write(f"{ending:<12}{count:>7}{count / games:>8.1%}")
        for name, figure in figures.items():
            self.stdout.write(f"{name.replace('_', ' ')}: {json.encode(figure).decode()}")

    def play(
        self, game: Game, options: dict[str, Any], chances: Iterable[Random]
    ) -> dict[str, int]:
        setup, policy = game.simulator.prepare(Namespace(**options))
        results = dict.fromkeys(game.simulator.endings, 0)
        for chance in chances:
            try:
                start = game.rules.start(setup, chance.getrandbits(63), 0)
            except Refused as refusal:
                raise CommandError(wording.refusal(refusal.code, game)) from refusal
            last = deque(play_out(game.rules, start, policy, chance, 0), maxlen=1)
            if last and (outcome := game.rules.outcome(last[0][2].state)):
                results[outcome.ending] += 1
        return results
