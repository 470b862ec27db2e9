"""A group of sockets with one command under way at a time, and the timing of that command."""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from time import perf_counter
from typing import Any, NamedTuple

from msgspec import json

from tools.bench.figures import Tally
from tools.bench.sockets import PING_ID, Connection

PATIENCE = 20  # seconds, after which a command counts as failed
ANSWER = -1  # awaited beside the users whose pages must change
_ids = count(1)


class Errand(NamedTuple):
    kind: str
    user: int
    request: dict[str, Any]
    awaited: Collection[int]


@dataclass
class Flight:
    id: str
    awaited: set[int]
    landing: asyncio.Future[float]
    refusal: str = ""


class SocketGroup:
    answers_are_updates = False

    def __init__(self, path: str, cookies: dict[int, str], language: str = "en") -> None:
        self.path, self.cookies, self.language = path, cookies, language
        self.wires: dict[int, Connection] = {}
        self.tally = Tally()  # whoever measures puts their own here
        self.flight: Flight | None = None

    def choose(self) -> Errand | None:
        """A legal command, or None if the table has to wait."""
        raise NotImplementedError

    def wire(self, url: str, user: int) -> Connection:
        path = f"{self.path}socket/?language={self.language}"
        return Connection(url, path, self.cookies[user], partial(self.hear, user))

    async def perform(self, errand: Errand) -> bool:
        """Returns when the last awaited socket has heard. False if no work was done."""
        landing = asyncio.get_running_loop().create_future()
        flight = self.flight = Flight(f"c{next(_ids)}", set(errand.awaited), landing)
        message, began = json.encode({"id": flight.id, **errand.request}), perf_counter()
        self.wires[errand.user].send(message)
        with suppress(TimeoutError):
            await asyncio.wait_for(landing, PATIENCE)
        self.flight = None
        if flight.refusal:
            self.tally.refused[flight.refusal] += 1
        elif landing.cancelled():
            self.tally.failed[errand.kind] += 1
        else:
            self.tally.latencies[errand.kind].append(landing.result() - began)
        return not (flight.refusal or landing.cancelled())

    def hear(self, user: int, message: bytes) -> None:
        flight = self.flight
        if message.startswith(b"{"):
            answer = json.decode(message)
            self.tally.pings += answer["id"] == PING_ID
            if not (flight and flight.id == answer["id"]):
                return
            if self.answers_are_updates:
                self.tally.sizes.append(len(message))
            flight.awaited.discard(ANSWER)
            if "refused" in answer:
                flight.refusal, flight.awaited = answer["refused"], set()
        else:
            self.tally.sizes.append(len(message))
            if flight:
                flight.awaited.discard(user)
            if not flight or flight.landing.done():
                self.tally.untimed_updates += 1
        if flight and not flight.awaited and not flight.landing.done():
            flight.landing.set_result(perf_counter())


def wires_of(tables: Iterable[SocketGroup]) -> list[Connection]:
    return [wire for table in tables for wire in table.wires.values()]
