"""Jobs that wait together share a commit, and nobody is answered before it."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from lobby.kit.rules import Refused
from lobby.live import group_commit
from lobby.live.database import db
from lobby.models import GameDefaults, Member

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite groups its commits"),
]


@pytest.fixture(autouse=True)
def long_groups(monkeypatch):
    monkeypatch.setattr(group_commit, "LONGEST_GROUP", 60)


def on_disk():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        return {game for (game,) in other.execute("SELECT game FROM lobby_gamedefaults")}


def writes(name, then=on_disk):
    @transaction.atomic
    def job():
        GameDefaults.objects.create(game=name)
        return then()

    return job


def fails(error):
    def job():
        raise error

    return job


def together(*jobs):
    """Each one's result or error, with what was on disk when it came."""

    async def ask(job):
        (outcome,) = await asyncio.gather(db(job), return_exceptions=True)
        return outcome, on_disk()

    async def run():
        everyone = asyncio.gather(*map(ask, jobs))
        await db(time.sleep, 0.1)  # the others queue up meanwhile
        try:
            return await everyone
        finally:
            await db(lambda: connection.close())

    return asyncio.run(run())


def test_waiting_jobs_are_committed_at_once_and_only_then_answered():
    assert together(writes("a"), writes("b"), writes("c")) == [(set(), {"a", "b", "c"})] * 3


def test_a_refused_job_takes_no_other_with_it():
    refusal = Refused("too_late")
    outcomes = together(writes("a"), writes("b", then=fails(refusal)), writes("c"))
    assert [outcome for outcome, _disk in outcomes] == [set(), refusal, set()]
    assert on_disk() == {"a", "c"}


def swallows_a_failed_write():
    with pytest.raises(IntegrityError):
        GameDefaults.objects.create(game="a")


@pytest.mark.parametrize(
    ("spoiler", "outcome"),
    [
        (fails(OperationalError("disk I/O error")), OperationalError),
        (lambda: Member.objects.create(room_id=404), IntegrityError),  # found at the commit
        (swallows_a_failed_write, type(None)),
    ],
)
def test_after_a_fault_of_the_database_each_job_is_done_alone(spoiler, outcome):
    first, second, third = together(writes("a"), writes("b"), spoiler)
    assert (first[0], second[0], on_disk()) == (set(), {"a"}, {"a", "b"})
    assert isinstance(third[0], outcome)
