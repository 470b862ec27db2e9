"""Times every list and profile page in a large hall against one of a tenth the size.

Each hall has a process and a throwaway database of its own. They are asked in turn, so that a
busy machine slows both alike. The figure is the median processor time of a request.
"""

import argparse
import multiprocessing
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tools.rig.programs import PostgreSQL
from tools.scale import parts

ROUNDS = 21
LIMIT = 2.0
hall: dict[str, Any] = {}  # in a child: its client and pages


def open_hall(users: int, names: list[str], database_url: str) -> list[str]:
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tools.settings", "TEST_DATABASE_URL": database_url}
    import django

    django.setup()
    from django.core.management import call_command
    from django.db import connection, transaction
    from django.test import Client

    from tools.scale.world import World

    call_command("migrate", verbosity=0)
    if not database_url:
        connection.cursor().execute("PRAGMA cache_size = -500000")
    with transaction.atomic():
        world = World(users)
        hall["pages"] = {
            f"{name}: {page}": url
            for name in names
            for page, url in import_module(f"{parts.__name__}.{name}").fill(world).items()
        }
    if database_url:  # as its autovacuum would have by now; nothing does this to SQLite
        connection.cursor().execute("VACUUM ANALYZE")
    connection.close()  # the next has the usual small cache
    hall["client"] = Client()
    hall["client"].force_login(world.viewer)
    return list(hall["pages"])


def count_queries(page: str) -> int:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    request(page)
    with CaptureQueriesContext(connection) as queries:
        request(page)
    return len(queries)


def request(page: str) -> float:
    clock = time.perf_counter if os.environ["TEST_DATABASE_URL"] else time.process_time
    started = clock()
    reply = hall["client"].get(hall["pages"][page])
    assert reply.status_code == 200, (page, reply.status_code)
    return 1000 * (clock() - started)


def compare(halls: list[ProcessPoolExecutor], page: str) -> bool:
    queries = [each.submit(count_queries, page).result() for each in halls]
    rounds = [[each.submit(request, page).result() for each in halls] for _ in range(ROUNDS)]
    small, large = map(median, zip(*rounds, strict=True))
    print(
        f"| {page} | {queries[0]}, {queries[1]} | {small:.1f}, {large:.1f} | {large / small:.2f} |"
    )
    return queries[0] == queries[1] and large <= LIMIT * small


def main() -> None:
    known = [module.name for module in iter_modules(parts.__path__)]
    parser = argparse.ArgumentParser("python -m tools.scale", description=__doc__)
    parser.add_argument("parts", nargs="*", default=known, help=f"default: {' '.join(known)}")
    parser.add_argument("--users", type=int, default=10_000, help="with ten matches for each")
    parser.add_argument("--postgresql", action="store_true", help="timed by the wall clock")
    asked = parser.parse_args()
    with ExitStack() as stack:
        halls, opening = [], []
        for users in (asked.users // 10, asked.users):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            url = stack.enter_context(PostgreSQL(folder)).url if asked.postgresql else ""
            process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            halls.append(stack.enter_context(process))
            opening.append(process.submit(open_hall, users, asked.parts, url))
        pages, _same = (each.result() for each in opening)
        print("| page | queries | milliseconds | ratio |\n| --- | --- | --- | --- |")
        verdicts = [compare(halls, page) for page in pages]
    sys.exit(0 if all(verdicts) else 1)
