"""A start that is killed while it migrates, and the copy that an upgrade leaves."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg

from tests.support import programs
from tests.support.hall import MANAGE, environment, migrated_database

KILLED_AT_A_RECORD = """
import os, sys
from django.db.migrations.recorder import MigrationRecorder as Recorder
from config.cli import main

record = Recorder.record_applied
def record_or_die(recorder, app, name):
    if app == os.environ["DIE_IN"]:
        os.kill(os.getpid(), int(os.environ["DIE_OF"]))
    record(recorder, app, name)
Recorder.record_applied = record_or_die
main()
"""


def migrate(*arguments, die_in=None, die_of=signal.SIGKILL, **variables):
    program = [sys.executable, "-c", KILLED_AT_A_RECORD] if die_in else MANAGE
    env = environment(DIE_IN=str(die_in), DIE_OF=str(int(die_of)), **variables)
    command = [*program, "migrate", "-v0", *arguments]
    return subprocess.run(command, cwd=programs.ROOT, env=env, capture_output=True, text=True)


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def test_an_upgrade_is_all_or_nothing_and_copies_the_file_first(tmp_path):
    data = shutil.copytree(migrated_database(), tmp_path / "data")
    file, copy = data / "duskhall.sqlite3", data / "duskhall-before-upgrade.sqlite3"
    assert not copy.exists()  # a first start has nothing to copy
    migrate("sessions", "zero", DUSKHALL_DATA=str(data))  # its index comes after its commit
    copy.unlink()
    old = dump(file)

    assert migrate(die_in="sessions", DUSKHALL_DATA=str(data)).returncode == -signal.SIGKILL
    assert dump(file) == old

    upgrade = migrate(DUSKHALL_DATA=str(data))
    assert (upgrade.returncode, str(copy) in upgrade.stdout) == (0, True)
    assert dump(copy) == old != dump(file)
    assert copy.stat().st_mode & 0o077 == 0
    assert not list(data.glob("*.part*"))

    assert migrate(DUSKHALL_DATA=str(data)).stdout == ""
    assert dump(copy) == old


def test_ctrl_c_in_a_first_start_leaves_an_empty_database(tmp_path):
    assert migrate(die_in="auth", die_of=signal.SIGINT, DUSKHALL_DATA=str(tmp_path)).returncode
    assert dump(tmp_path / "duskhall.sqlite3") == ["BEGIN TRANSACTION;", "COMMIT;"]


def test_a_killed_start_leaves_postgresql_as_it_was(tmp_path):
    with programs.postgresql() as url:
        killed = migrate(die_in="auth", DUSKHALL_DATA=str(tmp_path), DATABASE_URL=url)
        assert killed.returncode == -signal.SIGKILL
        with psycopg.connect(url) as database:
            assert not database.execute("SELECT 1 FROM pg_stat_user_tables").fetchall()
