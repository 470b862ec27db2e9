"""Processor time of a replay's requests: python -m tests.replays.measure_steps"""

import os
import time
from statistics import median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402

from accounts.services import create_guest  # noqa: E402
from lobby.games import GAMES  # noqa: E402
from lobby.services import matches, rooms, seats  # noqa: E402
from lobby.services.locking import locked  # noqa: E402
from tests.replays.support import Watcher  # noqa: E402


def played_by_bots(slug, size):
    host = create_guest("Ann")
    with locked(rooms.open_room(host, GAMES[slug], bots_up_to=size).pk) as table:
        member = table.member_of(host.pk)
        seats.let_bot_stand_in(table, member.seat)
        matches.skip_to_end(table, member)
    return table.match, host


def timed(action, *arguments):
    start = time.process_time()
    result = action(*arguments)
    return result, 1000 * (time.process_time() - start)


def main():
    call_command("migrate", verbosity=0)
    for slug, size in (("werewolf", 18), ("damned", 9)):
        Watcher(*played_by_bots(slug, size))  # loads the templates
        god, opening = timed(Watcher, *played_by_bots(slug, size))
        steps = [timed(god.go, at)[1] for at in god.stops[1:-1]]
        quarter = len(steps) // 4
        early, late = median(steps[:quarter]), median(steps[-quarter:])
        print(
            f"{slug}, {size} seats, {len(god.stops)} moments: first opening {opening:.0f} ms, "
            f"a step {early:.1f} ms early and {late:.1f} ms late ({late / early:.2f}×)"
        )


if __name__ == "__main__":
    main()
