"""One WebSocket as daphne holds it, less what thousands of quiet ones should not each pay for."""

import asyncio
from struct import pack
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from config.metrics import LIMITS_HIT

MOST_UNSENT = 4 * 1024 * 1024  # bytes that may wait for a socket's reader


def text_frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2. autobahn's general way takes as long as the sending."""
    if (size := len(text)) < 126:
        return pack("!BB", 0x81, size) + text
    return (pack("!BBH", 0x81, 126, size) if size < 2**16 else pack("!BBQ", 0x81, 127, size)) + text


class Inbox:
    """A queue with one reader, at a tenth of the size of asyncio's."""

    __slots__ = ("messages", "waiter")

    def __init__(self) -> None:
        self.messages: list[dict[str, Any]] = []
        self.waiter: asyncio.Future[None] | None = None

    def put_nowait(self, message: dict[str, Any]) -> None:
        self.messages.append(message)
        if self.waiter and not self.waiter.done():
            self.waiter.set_result(None)

    async def get(self) -> dict[str, Any]:
        while not self.messages:
            self.waiter = asyncio.get_running_loop().create_future()
            await self.waiter
        return self.messages.pop(0)


class Wire(WebSocketProtocol):
    CONFIG_ATTRS = ()  # which each socket would copy from the factory, and format for a log
    was_let_in = False

    @classmethod
    def take_options(cls, factory: Any) -> None:
        for name in WebSocketProtocol.CONFIG_ATTRS:
            option = getattr(factory, name)
            setattr(cls, name, staticmethod(option) if callable(option) else option)

    def onOpen(self) -> None:
        """Lets go of the HTTP request that the socket began as."""
        super().onOpen()
        self.was_let_in = True
        self.transport.unregisterProducer()
        self.http_headers.clear()
        self.http_request_data = self.http_response_data = self.application_deferred = None

    def dataReceived(self, data: bytes) -> None:
        self._dataReceived(data)  # without colouring a debug line that is never written

    async def reply(self, message: dict[str, Any]) -> None:
        if "text" in message and self.state == self.STATE_OPEN:
            self.sendData(text_frame(message["text"].encode()))
        else:
            await self.server.handle_reply(self, message)

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Writes at once: to ask the selector first takes longer than the writing."""
        wire = self.transport
        unsent = len(wire.dataBuffer) - wire.offset + wire._tempDataLen
        if unsent > MOST_UNSENT and self.state == self.STATE_OPEN:
            # daphne would buffer for ever. A page that was merely slow comes back and catches up.
            LIMITS_HIT.labels("unread_socket").inc()
            self.dropConnection(abort=True)
        elif unsent or sync or chopsize or self.send_queue or self.state != self.STATE_OPEN:
            super().sendData(data, sync, chopsize)
        elif (sent := wire.writeSomeData(data)) != len(data):
            wire.write(data[sent:] if isinstance(sent, int) else data)  # an error is met again
