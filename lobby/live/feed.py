"""One feed for each room and process: it reads a change once and writes to that room's sockets."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, ClassVar, Protocol

from channels.layers import get_channel_layer

from lobby.live import stream
from lobby.live.bus import group_of
from lobby.live.database import db
from lobby.live.panels import Presenter
from lobby.live.screen import Screen
from lobby.services import failures, presence
from lobby.table import Table

logger = logging.getLogger(__name__)

# Close codes, which static/lobby/socket.js acts on.
RECONNECT, NO_SESSION, NOT_A_MEMBER = 4000, 4401, 4403
SECONDS_BETWEEN_LOOKS = 10  # renews presence, and finds any change whose hint was lost
SECONDS_TO_RETRY = 1


class Socket(Protocol):
    user_id: int | None  # None for a display
    screen: Screen

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...


class Feed:
    _open: ClassVar[dict[int, "Feed"]] = {}

    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.sockets: set[Socket] = set()
        self.version = -1
        self.stream_key = (-1, -1)
        self.entries: list[stream.Entry] = []
        self.refreshing = asyncio.Lock()
        self.stale = asyncio.Event()
        self.has_failed = False
        self.tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._look())]

    @classmethod
    def add(cls, room_id: int, socket: Socket) -> "Feed":
        if room_id not in cls._open:
            cls._open[room_id] = cls(room_id)
        feed = cls._open[room_id]
        feed.sockets.add(socket)
        feed.stale.set()
        return feed

    def count(self, user_id: int | None) -> int:
        return sum(socket.user_id == user_id for socket in self.sockets)

    async def remove(self, socket: Socket) -> None:
        if socket not in self.sockets:
            return
        self.sockets.remove(socket)
        if not self.sockets:
            del self._open[self.room_id]
            for task in self.tasks:
                task.cancel()
        if socket.user_id and not self.count(socket.user_id):
            await db(presence.depart, self.room_id, socket.user_id)

    async def _listen(self) -> None:
        layer, group = get_channel_layer(), group_of(self.room_id)
        while True:
            channel = None
            try:
                channel = await layer.new_channel()
                await layer.group_add(group, channel)
                self.stale.set()  # for whatever changed before the subscription stood
                while True:
                    await self._heed(await layer.receive(channel))
            except Exception as error:
                logger.warning("Room %s cannot hear of changes: %r", self.room_id, error)
                await asyncio.sleep(SECONDS_TO_RETRY)
            finally:
                with suppress(Exception):
                    await layer.group_discard(group, channel)

    async def _heed(self, hint: dict[str, Any]) -> None:
        if hint["type"] == "sign_in_again":
            for socket in [socket for socket in self.sockets if socket.user_id == hint["user"]]:
                await socket.close(RECONNECT)
        elif hint["type"] == "roll_call":
            self.stale.set()
        else:
            async with self.refreshing:  # a refresh that is under way may bring this version
                if hint["version"] > self.version:
                    self.stale.set()

    async def _look(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_LOOKS):
                    await self.stale.wait()
            if not await self.refresh():
                await asyncio.sleep(SECONDS_TO_RETRY)

    async def refresh(self) -> bool:
        """Brings every socket up to date. False if that failed."""
        async with self.refreshing:
            self.stale.clear()
            try:
                sockets = list(self.sockets)  # one that comes later may be newer than the table
                connected = {socket.user_id for socket in sockets if socket.user_id}
                await self._show(sockets, *await db(self._read, connected))
            except failures.OUTAGES as error:
                logger.warning("Room %s cannot be read: %r", self.room_id, error)
            except Exception as error:
                await self._blame(error)
            else:
                self.has_failed = False
                return True
            self.stale.set()
            return False

    async def _blame(self, error: Exception) -> None:
        """Not the first time: a reading takes no lock, so a change may have torn it."""
        if self.has_failed:
            with suppress(*failures.OUTAGES):
                await db(failures.count, self.room_id, error)
        else:
            logger.warning("Room %s will be read again: %r", self.room_id, error)
        self.has_failed = True

    def _read(self, connected: set[int]) -> tuple[Table, list[stream.Entry]]:
        table = Table.read(self.room_id)
        if presence.attend(table, connected):
            table = Table.read(self.room_id)
        room = table.room
        since = self.version if _stream_key(table) == self.stream_key else room.stream_start - 1
        return table, stream.entries_since(table, since) if since < room.version else []

    async def _show(self, sockets: list[Socket], table: Table, entries: list[stream.Entry]) -> None:
        if _stream_key(table) != self.stream_key:
            self.entries = []
        self.entries += entries
        self.version, self.stream_key = table.room.version, _stream_key(table)
        presenter = Presenter(table)
        for socket in sockets:
            member = table.member_of(socket.user_id)
            is_welcome = member and member.user and not member.user.is_banned
            if table.room.closed_at or (socket.user_id and not is_welcome):
                await socket.close(NOT_A_MEMBER)
            elif frame := socket.screen.update(presenter, member, self.entries):
                with suppress(
                    Exception
                ):  # one that is closing raises, which is not the match's fault
                    await socket.send(frame)


def _stream_key(table: Table) -> tuple[int, int]:
    """When this changes, the entries that were read no longer hold."""
    return table.room.stream_start, table.room.redactions
