from argparse import ArgumentParser, Namespace
from typing import Any

from django.core.management import BaseCommand, CommandError
from msgspec import json

from lobby.games import GAMES
from lobby.kit import intervals
from lobby.simulation.matches import simulation_of
from lobby.simulation.registry import SOLO_SIMULATIONS


class Command(BaseCommand):
    help = "Bots play whole games in memory."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        choices = parser.add_subparsers(dest="game", required=True)
        of_matches = {slug: simulation_of(game) for slug, game in GAMES.items()}
        for name, simulation in (of_matches | SOLO_SIMULATIONS).items():
            options = choices.add_parser(name)
            options.add_argument("--games", type=int, default=100)
            options.add_argument("--seed", type=int, default=0)
            options.add_argument("--json", action="store_true", dest="as_json")
            simulation.add_arguments(options)
            options.set_defaults(simulation=simulation)

    def handle(self, *args: Any, **options: Any) -> None:
        if (games := options["games"]) < 1:
            raise CommandError("--games must be at least 1.")
        results, figures = options["simulation"].play(Namespace(**options))
        unfinished = games - sum(results.values())
        ranges = {ending: intervals.of_share(count, games) for ending, count in results.items()}
        if options["as_json"]:
            summary = {"games": games, "unfinished": unfinished, "results": results}
            self.stdout.write(json.encode({**summary, "intervals": ranges, **figures}).decode())
            return
        for ending, count in {**results, "unfinished": unfinished}.items():
            spread = "  ({:.1%} to {:.1%})".format(*ranges[ending]) if ending in ranges else ""
            self.stdout.write(f"{ending:<12}{count:>7}{count / games:>8.1%}{spread}")
        for name, figure in figures.items():
            self.stdout.write(f"{name.replace('_', ' ')}: {json.encode(figure).decode()}")
