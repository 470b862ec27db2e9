"""daphne, tuned for many quiet sockets, with bounds on what it buffers in either direction."""

import time
from collections.abc import Callable
from typing import Any

from daphne import http_protocol
from daphne.server import Server, reactor
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol

from config import garbage
from config.bodies import BoundedRequest
from config.metrics import LIMITS_HIT

LARGEST_MESSAGE = 1024 * 1024  # past this a connection is dropped unread
MOST_UNSENT = 4 * 1024 * 1024  # bytes that may wait for a socket's reader
PING_AFTER, PONG_WITHIN = 20, 15  # seconds
LONGEST_QUEUE = 120  # seconds that a socket may wait to be let in
SLICES, SECONDS_BETWEEN_SLICES = 25, 0.2  # in which the connections are looked over


class BoundedSocket(WebSocketProtocol):
    """Drops a reader that stays behind, for which daphne would buffer for ever."""

    was_let_in = False
    queued = 0  # bytes, since its buffer was last empty

    def onOpen(self) -> None:
        super().onOpen()
        self.was_let_in = True
        self.transport.unregisterProducer()  # which is the HTTP channel that it began as

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        if self.transport not in reactor.getWriters():
            self.queued = 0
        if self.queued > MOST_UNSENT and self.state == self.STATE_OPEN:
            LIMITS_HIT.labels("unread_socket").inc()
            self.dropConnection(abort=True)  # a page that was merely slow comes back
        else:
            self.queued += len(data)
            super().sendData(data, sync, chopsize)


class WebServer(Server):
    connections: dict[Any, dict[str, Any]]

    def __init__(
        self, application: Any, host: str, port: int, on_ready: Callable[[], None], **options: Any
    ) -> None:
        http_protocol.WebRequest = BoundedRequest  # daphne has no option for either
        WebSocketFactory.protocol = BoundedSocket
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
        self.ended: set[Any] = set()  # connections that have closed, or whose application has
        self.collector = garbage.Collector()
        reactor.callLater(garbage.SECONDS_APART, self._collect_garbage)

    def _collect_garbage(self) -> None:
        reactor.callLater(garbage.SECONDS_APART, self._collect_garbage)
        self.collector.collect()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        inbox = super().create_application(protocol, scope)
        task = self.connections[protocol]["application_instance"]
        task.add_done_callback(lambda _task: self.ended.add(protocol))
        return inbox

    def protocol_disconnected(self, protocol: Any) -> None:
        super().protocol_disconnected(protocol)
        self.ended.add(protocol)
        self.collector.endings += isinstance(protocol, BoundedSocket)
        is_queueing = isinstance(protocol, BoundedSocket) and not protocol.was_let_in
        if is_queueing and (task := self.connections.get(protocol, {}).get("application_instance")):
            task.cancel()

    def application_checker(self) -> None:
        """daphne's, which would go through every open connection each second, on the ended ones."""
        everyone, ended = self.connections, self.ended & self.connections.keys()
        self.connections = {protocol: everyone.pop(protocol) for protocol in ended}
        try:
            super().application_checker()
        finally:
            self.ended = set(self.connections)
            everyone.update(self.connections)
            self.connections = everyone

    def timeout_checker(self, slices: tuple[list[Any], ...] = ()) -> None:
        """Pings a slice of the sockets at a time: all at once would stall every table."""
        if not slices:
            everyone = list(self.connections)
            slices = tuple(everyone[first::SLICES] for first in range(SLICES))
        reactor.callLater(SECONDS_BETWEEN_SLICES, self.timeout_checker, slices[1:])
        for protocol in slices[0]:
            if protocol in self.connections:
                protocol.check_timeouts()
