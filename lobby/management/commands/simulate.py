from argparse import ArgumentParser, Namespace
from collections import deque
from typing import Any

from django.core.management import BaseCommand, CommandError
from msgspec import json
from tqdm import tqdm

from lobby import wording
from lobby.games import GAMES
from lobby.kit.bots import play_out
from lobby.kit.chance import stream
from lobby.kit.rules import Refused


class Command(BaseCommand):
    help = "Bots play whole games in memory."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        choices = parser.add_subparsers(dest="game", required=True)
        for game in GAMES.values():
            options = choices.add_parser(game.slug)
            options.add_argument("--games", type=int, default=100)
            options.add_argument("--seed", type=int, default=0)
            options.add_argument("--json", action="store_true", dest="as_json")
            game.simulator.add_arguments(options)

    def handle(self, *args: Any, **options: Any) -> None:
        game, games = GAMES[options["game"]], options["games"]
        if games < 1:
            raise CommandError("--games must be at least 1.")
        setup, policy = game.simulator.prepare(Namespace(**options))
        results = dict.fromkeys(game.simulator.endings, 0)
        for number in tqdm(range(games), unit="game", disable=None):
            chance = stream(options["seed"], number)
            try:
                start = game.rules.start(setup, chance.getrandbits(63), 0)
            except Refused as refusal:
                raise CommandError(wording.refusal(refusal.code, game)) from refusal
            last = deque(play_out(game.rules, start, policy, chance, 0), maxlen=1)
            if last and (outcome := game.rules.outcome(last[0][2].state)):
                results[outcome.ending] += 1

        unfinished = games - sum(results.values())
        if options["as_json"]:
            summary = {"games": games, "unfinished": unfinished, "results": results}
            self.stdout.write(json.encode(summary).decode())
            return
        for ending, count in {**results, "unfinished": unfinished}.items():
            self.stdout.write(f"{ending:<12}{count:>7}{count / games:>8.1%}")
