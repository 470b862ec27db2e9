"""What is done to SQLite's file from a second connection."""

import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from django.db import transaction


def has_wal_reset_race(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> bool:
    """Whether a checkpoint beside a write can corrupt the file: sqlite.org/wal.html#walresetbug."""
    is_mended = version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51)
    return not (is_mended or (3, 44, 6) <= version < (3, 45))


def checkpoint(database: Any) -> None:
    """Moves the log into the file. Where that could race, no process may write meanwhile.

    A connection cannot checkpoint inside its own transaction, so one holds the lock for another.
    """
    write_lock = transaction.atomic(database.alias) if has_wal_reset_race() else nullcontext()
    with database.wrap_database_errors, _second_connection(database) as second:
        second.execute("SELECT 1 FROM sqlite_master LIMIT 0")  # reads the schema, before the lock
        with write_lock:
            second.execute("PRAGMA wal_checkpoint(PASSIVE)")


def copy_before_upgrade(database: Any) -> Path | None:
    """Of what is committed, if that is a hall. An earlier copy stays until this one is whole."""
    file = Path(database.settings_dict["NAME"])
    copy = file.with_stem(f"{file.stem}-before-upgrade")
    draft = copy.with_suffix(".part")
    with database.wrap_database_errors, _second_connection(database) as source:
        if not source.execute("SELECT 1 FROM sqlite_master").fetchone():
            return None
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        try:
            # Inside the wrapper again, so that a full disk is noticed before the draft is removed.
            with database.wrap_database_errors, closing(sqlite3.connect(draft)) as target:
                target.execute("PRAGMA journal_mode=OFF")
                source.backup(target)
            return draft.replace(copy)
        finally:
            draft.unlink(missing_ok=True)


def _second_connection(database: Any) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(database.settings_dict["NAME"]))
