"""PostgreSQL and Redis, stopped with SIGSTOP: they accept connections and answer nothing."""

import asyncio
import runpy
import time
from contextlib import contextmanager
from threading import Event

import psycopg
import pytest
from celery import current_app
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from common import disk, queues
from config.database.postgresql import base, connections
from lobby import bus
from tests.support.hall import Hall
from tests.support.programs import ROOT, throwaway, until
from tests.support.sockets import Caller
from tools.rig.programs import PostgreSQL, Redis


@pytest.fixture(scope="module")
def postgresql():
    with throwaway(PostgreSQL) as server:
        yield server


@pytest.fixture
def database(postgresql, monkeypatch, django_db_blocker):
    """A connection with a cluster's settings."""
    monkeypatch.setenv("DATABASE_URL", postgresql.url)
    monkeypatch.setitem(connections.SERVER_LIMITS, "idle_in_transaction_session_timeout", "2s")
    options = runpy.run_path(ROOT / "config" / "settings.py")["DATABASES"]["default"]
    connection = ConnectionHandler({"default": {}, "cluster": options})["cluster"]
    with django_db_blocker.unblock():
        connection.ensure_connection()
        yield connection
        connection.close()
        connection.close_pool()


@contextmanager
def impatient(database):
    database.ensure_connection()
    with database.connection.waiting(0.3):
        yield


def ask(database, query="SELECT 1"):
    with database.cursor() as cursor:
        return cursor.execute(query).fetchone()


def test_a_statement_and_a_new_connection_give_up_and_later_ones_work(
    postgresql, database, monkeypatch
):
    until(lambda: database.pool.get_stats()["pool_available"])
    with postgresql.hung(), monkeypatch.context() as patch:
        patch.setattr(base, "GREETING_WITHIN", 0.3)
        with pytest.raises(OperationalError, match="has not answered"), impatient(database):
            ask(database)
        database.close_if_unusable_or_obsolete()
        with pytest.raises(OperationalError, match="has not answered"):
            ask(database)
    assert ask(database) == (1,)


def test_a_migration_or_a_backup_may_take_its_time(database):
    with impatient(database), database.without_timeouts():
        assert ask(database, "SELECT current_setting('lock_timeout'), pg_sleep(0.6)")[0] == "0"
    assert ask(database, "SHOW lock_timeout") == ("15s",)


def test_a_process_that_hangs_in_a_transaction_loses_its_locks(postgresql, database):
    database.set_autocommit(False)
    ask(database, "SELECT pg_advisory_xact_lock(1)")
    with psycopg.connect(postgresql.url, autocommit=True) as other:
        assert until(lambda: other.execute("SELECT pg_try_advisory_lock(1)").fetchone()[0])


def test_a_full_disk_under_postgresql_is_known_for_one(database, monkeypatch):
    monkeypatch.setattr(disk, "_full_at", -1e9)
    with pytest.raises(OperationalError):
        ask(database, "DO $$ BEGIN RAISE disk_full; END $$")
    assert disk.is_full()


def test_a_page_says_that_the_database_is_away(client, db, monkeypatch):
    def hang(*arguments, **options):
        raise OperationalError

    client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.utils.CursorWrapper.execute", hang)
        page = client.get("/")
    assert (page.status_code, "database is not answering" in page.text) == (503, True)


def test_hints_for_a_hung_broker_hold_nobody_up_and_go_stale(settings, monkeypatch):
    settings.REDIS_URL, is_back, sent = "redis://127.0.0.1", Event(), []

    def send_task(task, subjects, **options):
        sent.extend(subjects)
        is_back.wait(30)

    monkeypatch.setattr(current_app, "send_task", send_task)
    for subject in ("first", "stale"):
        queues.send("task", subject)
    until(lambda: sent)
    monkeypatch.setattr(queues, "monotonic", lambda: time.monotonic() + queues.FRESH_FOR)
    queues.send("task", "fresh")
    is_back.set()
    assert until(lambda: sent[1:]) == ["fresh"]


def test_an_announcement_gives_up(monkeypatch, caplog):
    monkeypatch.setattr(bus, "SEND_WITHIN", 0.01)
    monkeypatch.setattr(bus.get_channel_layer(), "group_send", lambda *_: asyncio.sleep(300))
    bus.publish(1, "changed")
    assert until(lambda: "Could not announce" in caplog.text)


def test_commands_and_new_sockets_work_while_redis_hangs(tmp_path):
    with throwaway(Redis) as redis, Hall(tmp_path, REDIS_URL=redis.url) as hall:
        ann = Caller(hall.url).open_room("Ann", bots="hard")
        with ann.socket, redis.hung():
            assert [ann.ask("addtime") for _ in range(8)] == [None] * 8
            bo = Caller(hall.url).open_room("Bo", "damned")
            with bo.socket:
                assert bo.ask("say", channel="table", text="Anyone?") is None
            assert "redis: failing" in bo.http.get("/readyz").text
