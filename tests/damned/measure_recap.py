"""Times the drawing of 9-player recaps: python -m tests.damned.measure_recap STYLE"""

import os
import resource
import sys
import time
from random import Random

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from damned.game import DAMNED  # noqa: E402
from damned.rules.options import Options, Setup  # noqa: E402
from lobby.games import Face, Story  # noqa: E402
from lobby.kit.bots import play_out  # noqa: E402
from lobby.kit.rules import SPECTATOR  # noqa: E402
from lobby.services.albums import draw_pages  # noqa: E402

for seed in range(5):
    start = DAMNED.rules.start(Setup(9, Options(live=True)), seed, 0)
    steps = [start, *(s for *_, s in play_out(DAMNED.rules, start, DAMNED.bot, Random(seed), 0))]
    story = Story(
        tuple(told.event for step in steps for told in step.events),
        tuple(Face(seat, f"玩家 {seed}-{seat}", f"{seed}a{seat}") for seat in range(1, 10)),
        DAMNED.rules.view(steps[-1].state, SPECTATOR),
    )
    began = time.process_time()
    sizes = [len(png) // 1000 for png in draw_pages("damned", story, sys.argv[1], "zh-hans")]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{time.process_time() - began:.2f} CPU-s, peak {peak} MB, pages of {sizes} kB")
