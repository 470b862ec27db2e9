"""daphne, tuned for many quiet sockets, with bounds on what it buffers in either direction."""

from collections.abc import Callable
from typing import Any

from daphne import http_protocol
from daphne.server import Server, reactor
from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol

from config.bodies import BoundedRequest
from config.metrics import LIMITS_HIT

PING_SLICES = 100
SECONDS_BETWEEN_SLICES = 0.05
LARGEST_MESSAGE = 1024 * 1024  # past this a connection is dropped unread
MOST_UNSENT = 4 * 1024 * 1024  # bytes that may wait for a socket's reader
PING_AFTER, PONG_WITHIN = 20, 15  # seconds. A page that has heard nothing for 15 pings first


class PromptSocket(WebSocketProtocol):
    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        """Writes at once: to ask the selector first takes longer than the writing."""
        wire = self.transport
        if sync or chopsize or self.send_queue or _unsent(wire) or self.state != self.STATE_OPEN:
            super().sendData(data, sync, chopsize)
        else:
            sent = wire.writeSomeData(data)  # an error is returned, and met again below
            wire.write(data[sent:] if isinstance(sent, int) else data)


class WebServer(Server):
    def __init__(
        self, application: Any, host: str, port: int, on_ready: Callable[[], None], **options: Any
    ) -> None:
        http_protocol.WebRequest = BoundedRequest  # daphne has no option for either
        WebSocketFactory.protocol = PromptSocket
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:{port}:interface={interface}:backlog=1024"],
            ping_interval=PING_AFTER,
            ping_timeout=PONG_WITHIN,
            websocket_max_message_size=LARGEST_MESSAGE,
            websocket_max_frame_size=LARGEST_MESSAGE,
            ready_callable=on_ready,
            **options,
        )

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        _drop_if_not_reading(protocol)

    def timeout_checker(self, slice_number: int = 0) -> None:
        """Pings a slice of the sockets at a time: all at once would stall every table."""
        for protocol in list(self.connections)[slice_number::PING_SLICES]:
            protocol.check_timeouts()
            _drop_if_not_reading(protocol)  # pongs pile up without any reply of ours
        following = (slice_number + 1) % PING_SLICES
        reactor.callLater(SECONDS_BETWEEN_SLICES, self.timeout_checker, following)


def _drop_if_not_reading(protocol: Any) -> None:
    """daphne would buffer for ever. A page that was merely slow connects again and catches up."""
    is_open = isinstance(protocol, WebSocketProtocol) and protocol.state == protocol.STATE_OPEN
    if is_open and _unsent(protocol.transport) > MOST_UNSENT:
        LIMITS_HIT.labels("unread_socket").inc()
        protocol.dropConnection(abort=True)


def _unsent(wire: Any) -> int:
    return int(len(wire.dataBuffer) - wire.offset + wire._tempDataLen)
