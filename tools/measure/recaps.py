"""Times the drawing of five recaps in Chinese: python -m tools.measure.recaps GAME PLAYERS STYLE"""

import resource
import sys
import time

from tools import bot_games  # isort: split

from lobby.games import GAMES, Face, Story
from lobby.kit.rules import SPECTATOR
from lobby.matches.albums import draw_pages


def main(slug: str, players: str, style: str) -> None:
    for seed in range(1, 10, 2):
        steps = bot_games.play(slug, players, seed)
        story = Story(
            tuple(told.event for step in steps for told in step.events),
            tuple(Face(n, f"玩家 {seed}-{n}", f"{seed}a{n}") for n in range(1, int(players) + 1)),
            GAMES[slug].rules.view(steps[-1].state, SPECTATOR),
        )
        began = time.process_time()
        pages = draw_pages(slug, story, style, "zh-hans")
        assert all(pages)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"{len(pages)} pages, {time.process_time() - began:.2f} s, peak {peak} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
