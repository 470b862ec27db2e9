"""Processor time of a replay's requests: python -m tools.measure.replay_steps"""

import os
import time
from itertools import pairwise
from statistics import median
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tools.settings"
django.setup()

from django.core.management import call_command  # noqa: E402
from django.test import Client  # noqa: E402

from accounts.services import create_guest  # noqa: E402
from lobby.games import GAMES  # noqa: E402
from lobby.matches import seats  # noqa: E402
from lobby.requests import Skip  # noqa: E402
from lobby.rooms import dispatch, lifecycle  # noqa: E402
from lobby.rooms.locking import locked  # noqa: E402


class Replay:
    """Of a new game that bots have played."""

    def __init__(self, slug: str, size: int) -> None:
        host, self.client = create_guest("Ann"), Client()
        room = lifecycle.open_room(host, GAMES[slug], bots_up_to=size)
        with locked(room.pk) as table:
            seats.let_bot_stand_in(table, table.people[0].seat or 0)
        dispatch.submit(room.pk, host.pk, Skip("skip"))
        self.client.force_login(host)
        self.address = f"/matches/{table.room.match_id}/replay/frame/"

    def timed(self, asked: dict[str, Any]) -> tuple[Any, float]:
        start = time.process_time()
        frame = self.client.get(self.address, {"as": "all", **asked}).json()
        return frame, 1000 * (time.process_time() - start)


def main() -> None:
    call_command("migrate", verbosity=0)
    for slug, size in (("werewolf", 18), ("damned", 9)):
        Replay(slug, size).timed({"at": 0})  # loads the templates
        replay = Replay(slug, size)
        frame, opening = replay.timed({"at": 0})
        stops = frame["stops"]
        steps = [replay.timed({"from": a, "at": b})[1] for a, b in pairwise(stops[:-1])]
        quarter = len(steps) // 4
        early, late = median(steps[:quarter]), median(steps[-quarter:])
        print(
            f"{slug}, {size} seats, {len(stops)} moments: first opening {opening:.0f} ms, "
            f"a step {early:.1f} ms early and {late:.1f} ms late ({late / early:.2f}×)"
        )


if __name__ == "__main__":
    main()
