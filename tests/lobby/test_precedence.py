"""Other threads stand back for players' commands, but not for ever."""

import asyncio
from threading import Event, Thread

import pytest
from django.db import connection, transaction

from lobby.live import precedence
from lobby.live.database import db
from lobby.models import GameDefaults

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite's threads stand back"),
]


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(precedence, "LAPSES_AFTER", 20)
    monkeypatch.setattr(precedence, "_claimants", set())


def started(work):
    """In a thread of its own, which has had time to get as far as it can."""

    def run():
        work()
        connection.close()

    thread = Thread(target=run)
    thread.start()
    thread.join(0.2)
    return thread


def test_another_threads_query_stands_back_until_a_command_is_answered():
    order, pages = [], []

    def command():
        pages.append(started(lambda: order.append(f"page {GameDefaults.objects.count()}")))
        GameDefaults.objects.count()
        connection.close()

    async def run():
        await db(command)
        order.append("command")

    asyncio.run(run())
    pages[0].join()
    assert order == ["command", "page 0"]


def test_it_waits_for_the_last_of_several_claims():
    with precedence.claimed():
        with precedence.claimed():
            page = started(GameDefaults.objects.count)
        page.join(0.2)
        assert page.is_alive()
    page.join(10)
    assert not page.is_alive()


def test_claims_that_never_end_lapse(monkeypatch):
    monkeypatch.setattr(precedence, "LAPSES_AFTER", 0.05)
    with precedence.claimed():
        page = started(GameDefaults.objects.count)
        page.join(10)
        assert not page.is_alive()


def test_a_command_overtakes_a_writer_who_is_in_line():
    may_end = Event()

    @transaction.atomic
    def slow():
        GameDefaults.objects.create(game="under way")
        may_end.wait(10)

    others = [started(slow), started(lambda: GameDefaults.objects.create(game="in line"))]
    with precedence.claimed():
        may_end.set()
        GameDefaults.objects.create(game="command")
    for thread in others:
        thread.join()
    with connection.cursor() as cursor:
        written = cursor.execute("SELECT game FROM lobby_gamedefaults ORDER BY rowid").fetchall()
    assert written == [("under way",), ("command",), ("in line",)]
