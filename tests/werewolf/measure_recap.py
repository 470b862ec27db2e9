"""Times the drawing of 12-player recaps: python -m tests.werewolf.measure_recap STYLE"""

import os
import resource
import sys
import time
from random import Random

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from lobby.games import GAMES, Face, Story  # noqa: E402
from lobby.kit.bots import play_out  # noqa: E402
from lobby.kit.rules import SPECTATOR  # noqa: E402
from lobby.services.albums import draw_pages  # noqa: E402
from werewolf.rules.options import Options, Setup  # noqa: E402


def finished_game(seed):
    game = GAMES["werewolf"]
    start = game.rules.start(
        Setup(players=12, options=Options(pace="timed", sheriff=True)), seed, 0
    )
    steps = [start, *(step for *_, step in play_out(game.rules, start, game.bot, Random(seed), 0))]
    faces = tuple(Face(seat, f"玩家 {seed}-{seat}", f"{seed}a{seat}") for seat in range(1, 13))
    events = tuple(told.event for step in steps for told in step.events)
    return Story(events, faces, game.rules.view(steps[-1].state, SPECTATOR))


for number in range(5):
    story, began = finished_game(number), time.perf_counter()
    pages = draw_pages("werewolf", story, sys.argv[1], "zh-hans")
    assert all(pages)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{len(pages)} pages, {time.perf_counter() - began:.2f} s, peak {peak} MB")
