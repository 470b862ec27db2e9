"""Sends idle pages a keep-alive message, which costs far less than a ping from each page."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from itertools import takewhile
from time import monotonic, monotonic_ns, time
from typing import Protocol

from django.utils import translation
from django.utils.translation import gettext as _
from msgspec import json

from common import disk

KEEPALIVE = '{"id":null}'  # an answer to nothing
EVERY = 12  # seconds. A page asks after 15 of silence
ROUND = 0.25
SMALLEST_STEP = 1  # seconds, of the system clock


class Socket(Protocol):
    language: str

    async def send(self, text_data: str) -> None: ...


_sent_at: dict[Socket, float] = {}  # the longest quiet first
_beating: set["asyncio.Task[None]"] = set()


def postpone(socket: Socket) -> None:
    """The socket has just been written to."""
    if not _beating:
        _beating.add(asyncio.create_task(_beat()))
    _sent_at.pop(socket, None)
    _sent_at[socket] = monotonic()


def forget(socket: Socket) -> None:
    _sent_at.pop(socket, None)
    if not _sent_at and _beating:
        _beating.pop().cancel()


async def tell_of_trouble(socket: Socket) -> None:
    """Says why nothing can be stored, if that is known."""
    if disk.is_full():
        with translation.override(socket.language):
            text = _(
                "The hall’s disk is full, so nothing can be saved. "
                "Your game waits, and goes on once whoever runs the hall frees some space."
            )
        await socket.send(json.encode({"id": None, "trouble": "disk_full", "text": text}).decode())


def _is_due(socket: Socket) -> bool:
    return monotonic() - _sent_at[socket] > EVERY


def _clock_offset() -> float:
    """Constant, until the system clock steps."""
    return time() - monotonic_ns() / 1e9


async def _tell_the_time(socket: Socket) -> None:
    """Pages count down by the server's clock, which they ask for only as they connect."""
    await socket.send(json.encode({"id": None, "now": time()}).decode())


async def _keep_alive(socket: Socket) -> None:
    await (tell_of_trouble(socket) if disk.is_full() else socket.send(KEEPALIVE))


async def _each(sockets: Iterable[Socket], tell: Callable[[Socket], Awaitable[None]]) -> None:
    for socket in list(sockets):
        with suppress(Exception):  # a closing one raises
            await tell(socket)


async def _beat() -> None:
    offset, is_full = _clock_offset(), disk.is_full()
    while True:
        await asyncio.sleep(ROUND)
        if abs(offset - (offset := _clock_offset())) > SMALLEST_STEP:
            await _each(_sent_at, _tell_the_time)
        is_news = is_full != (is_full := disk.is_full())
        await _each(_sent_at if is_news else takewhile(_is_due, _sent_at), _keep_alive)
