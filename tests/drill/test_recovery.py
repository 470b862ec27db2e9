"""Real programs, killed with -9. What depends on them finds its feet again."""

import os
import runpy
import shutil
import sys
import time
from contextlib import ExitStack

import psutil
import psycopg_pool.pool
import pytest
from celery import Celery
from django.db import OperationalError
from django.db.utils import ConnectionHandler
from redis import Redis as Client

from pictures import drawing_process
from tests.support.hall import environment, migrated_database
from tests.support.programs import ROOT, throwaway, until
from tools.rig import halls
from tools.rig.programs import PostgreSQL, Program, Redis, lives


@pytest.fixture(scope="module")
def postgresql():
    with throwaway(PostgreSQL) as server:
        yield server


@pytest.fixture
def database(postgresql, monkeypatch, django_db_blocker):
    """A connection with a cluster's settings."""
    monkeypatch.setenv("DATABASE_URL", postgresql.url)
    options = runpy.run_path(ROOT / "config" / "settings.py")["DATABASES"]["default"]
    connection = ConnectionHandler({"default": {}, "cluster": options})["cluster"]
    with django_db_blocker.unblock():
        connection.ensure_connection()
        connection.close()
        yield connection
        connection.close()
        connection.close_pool()


def test_a_pool_full_of_dead_connections_serves_without_a_pause(postgresql, database, monkeypatch):
    with ExitStack() as taken:
        for _ in range(8):
            taken.enter_context(database.pool.connection())
    postgresql.kill()
    postgresql.start()
    monkeypatch.setattr(psycopg_pool.pool, "sleep", lambda seconds: pytest.fail("It paused."))
    with database.cursor() as cursor:
        assert cursor.execute("SELECT 1").fetchone() == (1,)


def test_a_pool_keeps_trying_every_few_seconds(postgresql, database, caplog):
    database.pool.wait()  # or a backend that is just starting might outlive the kill
    postgresql.kill()
    database.pool.timeout = 0.1
    with pytest.raises(OperationalError):
        database.ensure_connection()
    until(lambda: caplog.text.count("reconnection attempt") > 4)
    postgresql.start()
    assert until(lambda: database.pool.get_stats()["pool_available"])


def test_a_worker_with_countdowns_in_hand_outlives_redis(tmp_path):
    shutil.copytree(migrated_database(), tmp_path / "data")
    with throwaway(Redis) as redis, Client.from_url(redis.url) as client:
        env = environment(DUSKHALL_DATA=str(tmp_path / "data"), REDIS_URL=redis.url)

        def is_taken(countdowns):
            with Celery(set_as_current=False) as app, app.connection(redis.url) as connection:
                for seconds in countdowns:
                    how = {"queue": "timers", "countdown": seconds, "connection": connection}
                    app.send_task("celery.accumulate", **how)
            return until(lambda: not client.llen("timers") or not worker.is_running, 90)

        with halls.celery("timers-worker", tmp_path, env) as worker:
            assert is_taken(hundredths / 100 for hundredths in range(0, 400, 2))
            redis.kill()
            redis.start()
            assert all(is_taken([0]) for _ in range(2))
            assert worker.is_running, worker.output


def test_the_drawing_process_ends_with_a_parent_that_is_killed(tmp_path):
    script = (
        "import django, os, time; django.setup(); from pictures import drawing_process;"
        "drawing_process.run(os.getpid); print('drawn', flush=True); time.sleep(300)"
    )
    env = environment(
        DUSKHALL_DATA=str(tmp_path), DJANGO_SETTINGS_MODULE="config.settings", PYTHONPATH=str(ROOT)
    )
    with Program("parent", [sys.executable, "-c", script], tmp_path, "drawn", env) as parent:
        parent.kill()
        assert parent.left_behind
        assert until(lambda: not any(map(lives, parent.left_behind)), 60)


def test_a_drawing_process_that_hangs_is_replaced(monkeypatch):
    hung = drawing_process.run(os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(drawing_process, "LONGEST_JOB", 0.2)
        assert drawing_process.run(time.sleep, 300) is None
    assert drawing_process.run(os.getpid) not in (hung, None)
    assert until(lambda: not psutil.pid_exists(hung))
