"""daphne, tuned for many quiet sockets."""

from collections.abc import Callable
from typing import Any

from daphne.server import Server, reactor

PING_SLICES = 100
SECONDS_BETWEEN_SLICES = 0.05
LARGEST_MESSAGE = 1024 * 1024  # past this a connection is dropped unread


class WebServer(Server):
    def __init__(
        self, application: Any, host: str, port: int, on_ready: Callable[[], None], **options: Any
    ) -> None:
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:{port}:interface={interface}:backlog=1024"],
            ping_interval=10,
            ping_timeout=15,
            websocket_max_message_size=LARGEST_MESSAGE,
            websocket_max_frame_size=LARGEST_MESSAGE,
            ready_callable=on_ready,
            **options,
        )

    def timeout_checker(self, slice_number: int = 0) -> None:
        """Pings a slice of the sockets at a time: all at once would stall every table."""
        for protocol in list(self.connections)[slice_number::PING_SLICES]:
            protocol.check_timeouts()
        following = (slice_number + 1) % PING_SLICES
        reactor.callLater(SECONDS_BETWEEN_SLICES, self.timeout_checker, following)
