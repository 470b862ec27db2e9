"""One feed for each room and process: it reads a change once and writes to that room's sockets."""

import asyncio
import logging
from contextlib import suppress
from itertools import cycle
from math import inf
from typing import Any, ClassVar, Protocol

from common.errors import OUTAGES, isolated
from lobby import bus
from lobby.chat import stream
from lobby.live.database import db, slowly
from lobby.live.panels import Presenter
from lobby.live.screen import Screen
from lobby.matches.skipping import NotPlayedOutError
from lobby.models import Room, games_switched_off
from lobby.requests import Request
from lobby.rooms import dispatch, failures, lifecycle, presence
from lobby.table import Table
from lobby.typed import Order

logger = logging.getLogger(__name__)

# Close codes, which static/lobby/socket.js acts on.
RECONNECT, NO_SESSION, NOT_A_MEMBER = 4000, 4401, 4403
SECONDS_BETWEEN_LOOKS = 10  # renews presence, and finds any change whose hint was lost
TURNS = 10  # in which rooms are looked at, a batch at a time
SECONDS_TO_RETRY = 1


class Socket(Protocol):
    user_id: int | None  # None for a display
    browser_user: int | None  # who is logged in there, even if it is a display
    screen: Screen

    async def send(self, text_data: str) -> None: ...

    async def close(self, code: int) -> None: ...


class Feed:
    _open: ClassVar[dict[int, "Feed"]] = {}
    _rounds: ClassVar["asyncio.Task[None]"]

    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.sockets: set[Socket] = set()
        self.version = -1
        self.stream_key = (-1, -1)
        self.entries: list[stream.Entry] = []
        self.presenter: Presenter | None = None  # of the table that was last shown
        self.committed: list[Table] = []  # by this process, and not yet shown
        self.requests = 0  # under way, each of which will show what has been committed
        self.refreshing = asyncio.Lock()
        self.woken = asyncio.Event()
        self.is_stale = self.has_failed = False
        self.loop = asyncio.get_running_loop()
        listening = bus.listen(bus.group_of(room_id), self._on_hint, self.read_again)
        self.tasks = [asyncio.create_task(listening), asyncio.create_task(self._push_when_woken())]

    @classmethod
    def add(cls, room_id: int, socket: Socket) -> "Feed":
        if not cls._open:
            cls._rounds = asyncio.create_task(cls._check_in_turns())
        if room_id not in cls._open:
            cls._open[room_id] = cls(room_id)
        feed = cls._open[room_id]
        bus.feeds_here[room_id] = feed._take
        feed.sockets.add(socket)
        feed.read_again()
        return feed

    def read_again(self) -> None:
        self.is_stale = True
        self.woken.set()

    def count(self, user_id: int | None) -> int:
        return sum(socket.user_id == user_id for socket in self.sockets)

    async def remove(self, socket: Socket) -> None:
        if socket not in self.sockets:
            return
        self.sockets.remove(socket)
        if not self.sockets:
            del self._open[self.room_id], bus.feeds_here[self.room_id]
            for task in self.tasks if self._open else [*self.tasks, self._rounds]:
                task.cancel()
        if socket.user_id and not self.count(socket.user_id):
            with suppress(*OUTAGES):  # their lease then runs out by itself
                await db(presence.depart, self.room_id, socket.user_id)

    def _take(self, table: Table) -> None:
        self.committed.append(table)
        if not self.requests:
            self.loop.call_soon_threadsafe(self.woken.set)

    async def submit(self, user_id: int, request: Request) -> Order | None:
        """Returns once the pages show it, so that the answer finds its sender's up to date."""
        self.requests += 1
        known = self.presenter.table if self.presenter else None
        try:
            return await db(dispatch.attempt, self.room_id, user_id, request, known)
        except NotPlayedOutError:
            pass
        finally:
            self.requests -= 1
            await self.catch_up()
        try:
            return await slowly(dispatch.submit, self.room_id, user_id, request)
        finally:
            await self.catch_up()

    async def _on_hint(self, hint: dict[str, Any]) -> None:
        if hint["type"] == "sign_in_again":
            for socket in [socket for socket in self.sockets if socket.user_id == hint["user"]]:
                await socket.close(RECONNECT)
        elif hint["type"] == "roll_call":
            self.read_again()
        else:
            async with self.refreshing:  # a refresh that is under way may bring this version
                known = [self.version, *(table.room.version for table in self.committed)]
                if hint["version"] > max(known):
                    self.read_again()

    async def _push_when_woken(self) -> None:
        while True:
            await self.woken.wait()
            if not await self.catch_up():
                await asyncio.sleep(SECONDS_TO_RETRY)

    @classmethod
    async def _check_in_turns(cls) -> None:
        switched_off = None
        for turn in cycle(range(TURNS)):
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS / TURNS)
            try:
                await cls._check([it for it in cls._open.values() if it.room_id % TURNS == turn])
                if turn == 0 and switched_off != (switched_off := await db(games_switched_off)):
                    for feed in cls._open.values():
                        feed.read_again()
            except Exception as error:
                logger.warning("Rooms cannot be looked at: %r", error)

    @staticmethod
    async def _check(feeds: list["Feed"]) -> None:
        if feeds:
            connected = [member_id for feed in feeds for member_id in feed._connected()]
            versions = await db(_renew, connected, [feed.room_id for feed in feeds])
            for feed in feeds:
                if versions.get(feed.room_id, inf) > feed.version:
                    feed.read_again()

    def _connected(self) -> set[int]:
        known = self.presenter.people.welcome if self.presenter else {}
        return {known[socket.user_id].pk for socket in self.sockets if socket.user_id in known}

    async def refresh(self) -> bool:
        """Brings every socket up to date with the database. False if that failed."""
        self.is_stale = True
        return await self.catch_up()

    async def catch_up(self) -> bool:
        """The same, for the changes that this process has made or heard of."""
        async with self.refreshing:
            self.woken.clear()
            was_stale, self.is_stale = self.is_stale, False
            tables = [self.committed.pop(0) for _ in range(len(self.committed))]
            tables = [table for table in tables if table.room.version > self.version]
            sockets = list(self.sockets)  # one that comes later may be newer than the table
            try:
                if was_stale or not self._can_follow(tables):
                    connected = {socket.user_id for socket in sockets if socket.user_id}
                    table, entries = await db(self._read, connected)
                    await self._shut_out_displays(sockets)
                    await self._show(sockets, Presenter(table), entries)
                elif tables:
                    entries = [entry for table in tables for entry in stream.entries_added(table)]
                    await self._show(sockets, self._presenter_after(tables), entries)
            except OUTAGES as error:
                logger.warning("Room %s cannot be read: %r", self.room_id, error)
            except Exception as error:
                await self._count_failure(error)
            else:
                self.has_failed = False
                return True
            self.read_again()
            return False

    async def _shut_out_displays(self, sockets: list[Socket]) -> None:
        if displays := [it for it in sockets if not it.user_id and it.browser_user]:
            barred = await db(
                lifecycle.barred_from, self.room_id, [it.browser_user for it in displays]
            )
            for socket in displays:
                if socket.browser_user in barred:
                    await socket.close(NOT_A_MEMBER)

    def _can_follow(self, tables: list[Table]) -> bool:
        """Whether these hold all that has happened, so that the room need not be read."""
        return all(
            table.is_up_to_date and table.room.version == version
            for version, table in enumerate(tables, self.version + 1)
        )

    def _presenter_after(self, tables: list[Table]) -> Presenter:
        if not all(table.shares_people and table.is_running for table in tables):
            return Presenter(tables[-1])
        return Presenter(tables[-1], self.presenter, [it for table in tables for it in table.moves])

    async def _count_failure(self, error: Exception) -> None:
        """Not the first time: a reading takes no lock, so a change may have torn it."""
        if self.has_failed:
            with suppress(*OUTAGES):
                await db(failures.count, self.room_id, error)
        else:
            logger.warning("Room %s will be read again: %r", self.room_id, error)
        self.has_failed = True

    def _read(self, connected: set[int]) -> tuple[Table, list[stream.Entry]]:
        table = Table.read(self.room_id)
        with suppress(*OUTAGES):  # a room can be shown though the disk is full
            if presence.attend(table, connected):
                table = Table.read(self.room_id)
        room = table.room
        since = self.version if _stream_key(table) == self.stream_key else room.stream_start - 1
        return table, stream.entries_since(table, since) if since < room.version else []

    async def _show(
        self, sockets: list[Socket], presenter: Presenter, entries: list[stream.Entry]
    ) -> None:
        table = presenter.table
        if _stream_key(table) != self.stream_key:
            self.entries = []
        self.entries += entries
        self.version, self.stream_key = table.room.version, _stream_key(table)
        self.presenter = presenter
        for socket in sockets:
            member = presenter.people.welcome.get(socket.user_id)
            if table.room.closed_at or (socket.user_id and not member):
                await socket.close(NOT_A_MEMBER)
                continue
            frame = ""
            with isolated("A screen"):
                frame = socket.screen.update(presenter, member, self.entries)
            if frame:
                with suppress(Exception):  # a closing one raises, which is not the match's fault
                    await socket.send(frame)


def _renew(member_ids: list[int], room_ids: list[int]) -> dict[int, int]:
    """Gives the rooms' versions, or none if one of their members has to be attended to."""
    if not presence.renew(member_ids):
        return {}
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "version"))


def _stream_key(table: Table) -> tuple[int, int]:
    """When this changes, the entries that were read no longer hold."""
    return table.room.stream_start, table.room.redactions
