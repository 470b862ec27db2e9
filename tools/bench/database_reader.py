"""The driver reads a game's state from the database, which is far cheaper than reading pages."""

import sqlite3
from pathlib import Path
from typing import Any
from uuid import UUID

import psycopg

from lobby.kit.rules import AnyRules, Seat
from lobby.kit.snapshots import load_state
from tools.rig.halls import Hall


class DatabaseReader:
    def __init__(self, hall: Hall) -> None:
        self.database: psycopg.Connection[Any] | sqlite3.Connection
        self.backend_pid: int | None = None  # whose work is the driver's, not the hall's
        if url := hall.env.get("DATABASE_URL"):
            self.database = psycopg.connect(url, autocommit=True)
            self.backend_pid = self.database.info.backend_pid
        else:
            file = Path(hall.env["DUSKHALL_DATA"], "duskhall.sqlite3")
            self.database = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)

    def match(self, room: int, rules: AnyRules) -> tuple[str, Any] | None:
        """The id and state of the room's match, if it has one."""
        for id, snapshot, format in self._rows(
            "SELECT m.id, snapshot, format FROM lobby_room r"
            f" JOIN lobby_match m ON m.id = r.match_id WHERE r.id = {room:d}"
        ):
            return str(UUID(str(id))), load_state(rules, bytes(snapshot), format)
        return None

    def users_by_seat(self, room: int) -> dict[Seat, int]:
        return dict(self._rows(f"SELECT seat, user_id FROM lobby_member WHERE room_id = {room:d}"))

    def unready(self, room: int) -> list[int]:
        query = f"SELECT user_id FROM lobby_member WHERE room_id = {room:d} AND NOT is_ready"
        return [user for (user,) in self._rows(query)]

    def finished_albums(self) -> int:
        return int(self._rows("SELECT COUNT(*) FROM pictures_album WHERE is_done")[0][0])

    def room_version(self, room: int) -> int:
        return int(self._rows(f"SELECT version FROM lobby_room WHERE id = {room:d}")[0][0])

    def close(self) -> None:
        self.database.close()

    def _rows(self, query: str) -> list[Any]:
        return self.database.execute(query).fetchall()
