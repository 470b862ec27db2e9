"""daphne, with bounds on what it buffers, and with its pings spread out.

daphne documents no Python interface. This module and `request_limits` alone rely on its classes
and on Twisted's, hence their bounds in pyproject.toml. docs/performance.md says what it gains.
"""

import time
from collections.abc import Callable
from typing import Any

from daphne.http_protocol import HTTPFactory
from daphne.server import Server, reactor
from daphne.ws_protocol import WebSocketProtocol

from config.ops.metrics import LIMITS_HIT
from config.server import garbage_collection
from config.server.request_limits import BoundedRequest

LARGEST_MESSAGE = 1024 * 1024  # past this a connection is dropped unread
MOST_UNSENT = 4 * 1024 * 1024  # bytes that may wait for a socket's reader
PING_AFTER, PONG_WITHIN = 20, 15  # seconds
LONGEST_QUEUE = 120  # seconds that a socket may wait to be let in
SLICES, SECONDS_BETWEEN_SLICES = 25, 0.2  # in which the connections are looked over


class BoundedHTTPFactory(HTTPFactory):
    def buildProtocol(self, addr: Any) -> Any:
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel


class BoundedSocket(WebSocketProtocol):
    """Writes at once, and drops a reader that stays behind, for which daphne would buffer."""

    was_let_in = False
    queued = 0  # bytes, since its buffer was last empty

    def onOpen(self) -> None:
        super().onOpen()
        self.was_let_in = True
        self.transport.unregisterProducer()  # which is the HTTP channel that it began as

    def dataReceived(self, data: bytes) -> None:
        self._dataReceived(data)  # autobahn would first colour a debug line that is never written

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        is_open = self.state == self.STATE_OPEN
        if self.transport not in reactor.getWriters():
            self.queued = 0
            if is_open and not (sync or chopsize or self.send_queue):
                # At once: Twisted would first ask the selector, which takes longer than writing.
                sent = self.transport.writeSomeData(data)
                data = data[sent:] if isinstance(sent, int) else data  # an error is met again
        if self.queued > MOST_UNSENT and is_open:
            LIMITS_HIT.labels("unread_socket").inc()
            self.dropConnection(abort=True)  # a page that was merely slow comes back
        elif data:
            self.queued += len(data)
            super().sendData(data, sync, chopsize)


class WebServer(Server):
    def __init__(
        self, application: Any, host: str, port: int, on_ready: Callable[[], None], **options: Any
    ) -> None:
        reactor.seconds = time.monotonic  # else its delayed calls go by the system clock
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:{port}:interface={interface}:backlog=1024"],
            ping_interval=PING_AFTER,
            ping_timeout=PONG_WITHIN,
            websocket_handshake_timeout=LONGEST_QUEUE,
            websocket_connect_timeout=LONGEST_QUEUE,
            websocket_max_message_size=LARGEST_MESSAGE,
            websocket_max_frame_size=LARGEST_MESSAGE,
            ready_callable=on_ready,
            **options,
        )
        self.collector = garbage_collection.Collector()
        reactor.callLater(garbage_collection.SECONDS_APART, self._collect_garbage)

    def _collect_garbage(self) -> None:
        reactor.callLater(garbage_collection.SECONDS_APART, self._collect_garbage)
        self.collector.collect()

    def listen_success(self, port: Any) -> None:
        """Before the first connection."""
        port.factory, self.ws_factory.protocol = BoundedHTTPFactory(self), BoundedSocket
        super().listen_success(port)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if "text" in message and protocol.state == protocol.STATE_OPEN:
            protocol.sendPreparedMessage(self.ws_factory.prepareMessage(message["text"].encode()))
        else:
            await super().handle_reply(protocol, message)

    def protocol_disconnected(self, protocol: Any) -> None:
        """One that gave up waiting to be let in leaves the queue."""
        super().protocol_disconnected(protocol)
        if isinstance(protocol, BoundedSocket):
            self.collector.endings += 1
            task = self.connections[protocol].get("application_instance")
            if task and not protocol.was_let_in:
                task.cancel()

    def timeout_checker(self, slices: tuple[list[Any], ...] = ()) -> None:
        """Pings a slice of the sockets at a time: all at once would stall every table."""
        if not slices:
            everyone = list(self.connections)
            slices = tuple(everyone[first::SLICES] for first in range(SLICES))
        reactor.callLater(SECONDS_BETWEEN_SLICES, self.timeout_checker, slices[1:])
        for protocol in slices[0]:
            if protocol in self.connections:
                protocol.check_timeouts()
