"""A page's socket, as lean as it can be: the driver holds thousands, and must not be the limit."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import cast

from websockets import ClientProtocol, Origin
from websockets.extensions.permessage_deflate import enable_client_permessage_deflate
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import State
from websockets.uri import parse_uri

from tools.rig.pages import PING_EVERY

PING_ID = "ping"
PING = b'{"id":"ping","do":"ping"}'


class Connection(asyncio.Protocol):
    """One connection. As a page does, it pings on opening and after each long silence."""

    pings = True

    def __init__(self, url: str, path: str, cookie: str, hear: Callable[[bytes], None]) -> None:
        self.uri = parse_uri(url.replace("http", "ws", 1) + path)
        self.protocol = ClientProtocol(
            self.uri,
            origin=Origin(url),
            extensions=enable_client_permessage_deflate(None),  # as browsers offer it
            max_size=None,
        )
        self.cookie, self.hear = cookie, hear
        self.transport: asyncio.Transport | None = None
        self.heard_at = 0.0
        self._parts: list[bytes] = []
        self._handshake, self._first_message = asyncio.Event(), asyncio.Event()

    async def open(self, patience: float) -> bool:
        """True once a message has come. `patience` counts from the handshake, as a page's does."""
        try:
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda: self, self.uri.host, self.uri.port)
            await self._handshake.wait()
            await asyncio.wait_for(self._first_message.wait(), patience)
        except (OSError, TimeoutError):
            self.cut()
        return self.is_open

    @property
    def is_open(self) -> bool:
        return self.transport is not None and self.protocol.state is State.OPEN

    def send(self, message: bytes) -> None:
        if self.is_open:
            self.protocol.send_text(message)
            self._flush()

    def cut(self) -> None:
        if transport := self.transport:
            self.transport = None
            transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        request = self.protocol.connect()
        request.headers["Cookie"] = self.cookie
        self.protocol.send_request(request)
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self.transport = None
        self._handshake.set()
        self._first_message.set()

    def data_received(self, data: bytes) -> None:
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self._greet()
            elif event.opcode in DATA_OPCODES:
                self._parts.append(bytes(event.data))
                if event.fin:
                    message, self._parts = b"".join(self._parts), []
                    self.heard_at = perf_counter()
                    self._first_message.set()
                    self.hear(message)
        self._flush()
        if self.protocol.close_expected():
            self.cut()

    def _flush(self) -> None:
        for data in self.protocol.data_to_send():
            if data and self.transport:
                self.transport.write(data)

    def _greet(self) -> None:
        self._handshake.set()
        if self.pings:
            self._ping_if_silent()

    def _ping_if_silent(self) -> None:
        if not self.is_open:
            return
        wait = self.heard_at + PING_EVERY - perf_counter() if self.heard_at else 0
        if wait <= 0:
            self.send(PING)
        asyncio.get_running_loop().call_later(
            wait if wait > 0 else PING_EVERY, self._ping_if_silent
        )
