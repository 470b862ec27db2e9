"""The stack's floor: a bare, tuned Channels broadcast. `python -m tools.bench.floor PORT`

It shares no code with the hall, so that tuning the hall cannot move the yardstick. It has no
database, login, rules or templates, and keeps daphne's own ping interval.
"""

import gc
import sys
import time
from typing import Any

from daphne.server import Server, reactor  # first: it installs the reactor

# isort: split
import django
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import InMemoryChannelLayer
from channels.routing import ProtocolTypeRouter
from django.conf import settings

UPDATE = "<p>" + "x" * 4993 + "</p>"


class FlatLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on each receive."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at > 5:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()


class Broadcast(AsyncWebsocketConsumer):
    async def dispatch(self, message: dict[str, Any]) -> None:
        """Without queueing on the thread that all consumers share."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.room = self.scope["path"].split("/")[2]
        await self.channel_layer.group_add(self.room, self.channel_name)
        await self.accept()
        await self.send(UPDATE)

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.room, self.channel_name)

    async def receive(self, text_data: str) -> None:
        await self.channel_layer.group_send(self.room, {"type": "update", "text": UPDATE})

    async def update(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


async def say_ready(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body"})


class SlicedServer(Server):
    def timeout_checker(self, slice_number: int = 0) -> None:
        """daphne would ping all due sockets in one burst."""
        for protocol in list(self.connections)[slice_number::100]:
            protocol.check_timeouts()
        reactor.callLater(0.05, self.timeout_checker, (slice_number + 1) % 100)


def main(port: str) -> None:
    settings.configure(CHANNEL_LAYERS={"default": {"BACKEND": f"{__name__}.FlatLayer"}})
    django.setup()
    application = ProtocolTypeRouter({"http": say_ready, "websocket": Broadcast.as_asgi()})
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    SlicedServer(application, endpoints=[f"tcp:{port}:interface=127.0.0.1:backlog=1024"]).run()


if __name__ == "__main__":
    main(sys.argv[1])
