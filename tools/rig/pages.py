"""People without browsers. A page keeps its socket as static/lobby/socket.js does."""

import asyncio
import json
import random
import secrets
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Self

import httpx
from websockets import Origin, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from tools.rig.panels import apply_frame

Json = dict[str, Any]

RESEND_EVERY, PING_EVERY, SILENCE_LIMIT = 3, 15, 8
SOCKET_TROUBLE = (OSError, EOFError, TimeoutError, WebSocketException)
UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # saves loading the system's certificates


@dataclass
class Person:
    """Each request and socket goes to any of the addresses, as through a proxy."""

    name: str
    urls: Sequence[str]
    cookies: dict[str, str] = field(default_factory=dict)

    async def register(self) -> Self:
        await self.post("/register/", name=self.name, password=secrets.token_urlsafe())
        return self

    async def visit(self, path: str, form: dict[str, str] | None = None) -> str:
        """Gives the path that the answer leads to. Raises httpx.HTTPError."""
        async with httpx.AsyncClient(
            cookies=self.cookies, trust_env=False, timeout=60, verify=UNUSED_TLS
        ) as http:
            url = random.choice(self.urls) + path
            answer = await http.request("GET" if form is None else "POST", url, data=form)
        if answer.is_error:
            answer.raise_for_status()
        self.cookies |= answer.cookies
        return str(answer.headers.get("location", path))

    async def post(self, path: str, **form: str) -> str:
        token = self.cookies.setdefault("duskhall_csrf", secrets.token_hex(16))
        return await self.visit(path, {"csrfmiddlewaretoken": token, **form})

    def dial(self, url: str, path: str) -> connect:
        return connect(
            f"{url.replace('http', 'ws', 1)}{path}socket/",
            origin=Origin(url),
            additional_headers={"Cookie": "; ".join(map("=".join, self.cookies.items()))},
            proxy=None,
            ping_interval=None,
            close_timeout=0,
            max_size=None,
        )


@dataclass
class Pending:
    request: Json
    answer: asyncio.Future[Json]
    sent_at: float = 0


class Page:
    """It reconnects by itself, and resends each request under one id until it is answered."""

    def __init__(self, person: Person, path: str, urls: Sequence[str] = ()) -> None:
        self.person, self.path, self.urls = person, path, urls or person.urls
        self.panels: dict[str, str] = {}
        self.unanswered: dict[str, Pending] = {}
        self.socket: ClientConnection | None = None
        self.url = ""
        self._waiting_since: float | None = None

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Self]:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job()) for job in (self._listen, self._watch, self._ping)]
            yield self
            for task in tasks:
                task.cancel()

    async def ask(self, do: str, **arguments: Any) -> Json:
        """The answer, which has `refused` if nothing was changed."""
        id = secrets.token_hex(8)
        answer = asyncio.get_running_loop().create_future()
        pending = self.unanswered[id] = Pending({"id": id, "do": do, **arguments}, answer)
        try:
            await self.deliver(pending)
            return await pending.answer
        finally:
            del self.unanswered[id]

    async def deliver(self, pending: Pending) -> None:
        """The first attempt."""
        await self.transmit(pending)

    async def transmit(self, pending: Pending, socket: ClientConnection | None = None) -> None:
        if socket := socket or self.socket:
            pending.sent_at = monotonic()
            self._waiting_since = self._waiting_since or pending.sent_at
            self.on_sending(pending.request)
            with suppress(*SOCKET_TROUBLE):
                await socket.send(json.dumps(pending.request))

    def on_sending(self, request: Json) -> None:
        """Called for every copy."""

    def on_answer(self, answer: Json) -> None:
        pending = self.unanswered.get(answer["id"])
        if pending and not pending.answer.done():
            pending.answer.set_result(answer)

    def cut(self) -> None:
        """As a phone that loses its network: with no goodbye."""
        if self.socket:
            self.socket.transport.abort()

    async def _listen(self) -> None:
        while True:
            self.url = random.choice(self.urls)
            with suppress(*SOCKET_TROUBLE):
                async with self.person.dial(self.url, self.path) as self.socket:
                    for pending in list(self.unanswered.values()):
                        await self.transmit(pending)
                    async for message in self.socket:
                        self._hear(str(message))
            self.socket = self._waiting_since = None
            await asyncio.sleep(random.uniform(0.2, 0.8))

    def _hear(self, message: str) -> None:
        self._waiting_since = None
        if message.startswith("{"):
            self.on_answer(json.loads(message))
        else:
            apply_frame(self.panels, message)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            if self._waiting_since and monotonic() - self._waiting_since > SILENCE_LIMIT:
                self.cut()
            for pending in list(self.unanswered.values()):
                if not pending.answer.done() and monotonic() - pending.sent_at > RESEND_EVERY:
                    await self.transmit(pending)

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(PING_EVERY)
            await self.ask("ping")
