import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from django.db import IntegrityError, connection, transaction

from config import tasks
from config.database.sqlite3 import files
from lobby.models import Heartbeat

pytestmark = pytest.mark.django_db(transaction=True)


def in_a_thread(pool, job):
    def run():
        try:
            return job()
        finally:
            connection.close()

    return pool.submit(run)


def test_a_writer_that_never_rests_does_not_shut_out_another():
    rounds, is_over = [], Event()

    def hog():
        while not is_over.is_set() and len(rounds) < 300:
            with transaction.atomic():
                rounds.append(None)
                time.sleep(0.01)

    with ThreadPoolExecutor() as pool:
        in_a_thread(pool, hog)
        while not rounds:
            time.sleep(0.001)
        for number in range(5):
            Heartbeat.objects.create(pk=number)
        is_over.set()
    assert len(rounds) < 100


def test_a_failed_write_and_a_closed_connection_give_up_their_turn():
    Heartbeat.objects.create(pk=1)
    with pytest.raises(IntegrityError), transaction.atomic():
        Heartbeat.objects.create(pk=1)
    with pytest.raises(IntegrityError):
        Heartbeat.objects.create(pk=1)
    with ThreadPoolExecutor() as pool:
        in_a_thread(pool, lambda: connection.cursor().execute("BEGIN IMMEDIATE")).result()
        assert in_a_thread(pool, lambda: Heartbeat.objects.create(pk=2)).result().pk == 2


@pytest.mark.parametrize(
    ("versions", "races"),
    [("3.40.1 3.44.5 3.45.0 3.50.6 3.51.2", True), ("3.44.6 3.50.7 3.51.3 3.53.0", False)],
)
def test_the_versions_whose_checkpoint_can_race(versions, races):
    parsed = (tuple(map(int, version.split("."))) for version in versions.split())
    assert set(map(files.has_wal_reset_race, parsed)) == {races}


@pytest.mark.parametrize("races", [True, False])
def test_no_process_can_write_during_a_checkpoint_that_could_race(monkeypatch, races):
    file, connect, could_write = connection.settings_dict["NAME"], sqlite3.connect, []

    def try_to_write(statement):
        if "checkpoint" not in statement:
            return
        with closing(connect(file, timeout=0)) as outsider:
            try:
                could_write.append(bool(outsider.execute("BEGIN IMMEDIATE")))
            except sqlite3.OperationalError:
                could_write.append(False)

    def traced(name):
        made = connect(name)
        made.set_trace_callback(try_to_write)
        return made

    Heartbeat.objects.create(pk=7)
    monkeypatch.setattr(files, "has_wal_reset_race", lambda: races)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", traced)
        tasks.checkpoint()
    assert could_write == [not races]
    with closing(connect(f"file:{file}?immutable=1", uri=True)) as without_its_log:
        assert without_its_log.execute("SELECT id FROM lobby_heartbeat").fetchall() == [(7,)]


def test_no_commit_checkpoints_by_itself_where_that_could_race_and_none_piles_up(settings):
    (pages,) = connection.cursor().execute("PRAGMA wal_autocheckpoint").fetchone()
    assert (pages == 0) == files.has_wal_reset_race()
    assert all("expires" in entry["options"] for entry in settings.CELERY_BEAT_SCHEDULE.values())
