"""What every page's socket does: checks its origin and limits, and answers each request."""

import logging
import time
from collections import Counter
from typing import Any, ClassVar
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from msgspec import DecodeError, Struct, json

from common.errors import OUTAGES
from lobby.kit.rules import Refused
from lobby.live import keepalive, rate_limit
from lobby.requests import CommandId, Request

logger = logging.getLogger(__name__)

LARGEST_MESSAGE = 8192  # bytes; the longest chat line takes 2,000
FLOOD = 200  # messages past the limit, after which the socket is closed
MOST_SOCKETS = 30  # of one person in this process, over all rooms and games
ABNORMAL, TOO_MUCH = 1006, 4429

open_sockets: Counter[int | None] = Counter()  # by user; None stands for all strangers


class Ping(Request):
    """Answered with the time, which tells a page that its socket lives and sets its clock."""


class Identified(Struct):
    id: CommandId


class PageSocket(AsyncWebsocketConsumer):
    channel_layer_alias = None
    burst, per_second = 30, 5
    decoder: ClassVar["json.Decoder[Any]"]
    has_keepalive = True
    is_open = True
    is_admitted = False

    async def admit(self) -> None:
        """Sets `is_admitted`, or closes the socket with the reason."""
        raise NotImplementedError

    async def serve(self, request: Any) -> dict[str, Any]:
        """The answer's details. Raises Refused."""
        raise NotImplementedError

    def explain(self, code: str) -> str:
        raise NotImplementedError

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        user_id = scope["user_id"]
        open_sockets[user_id] += 1
        try:
            await super().__call__(scope, receive, send)
        finally:
            keepalive.forget(self)
            open_sockets[user_id] -= 1
            if not open_sockets[user_id]:
                del open_sockets[user_id]
            await self.disconnect(ABNORMAL)  # after a fault too, or its person would stay present

    async def dispatch(self, message: dict[str, Any]) -> None:
        """Channels would first queue on a thread that all sockets share. `db` tidies up instead."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if not self.has_trusted_origin():
            await self.close()
            return
        await self.accept()
        self.query = parse_qs(self.scope["query_string"].decode("latin-1"))
        asked = self.query.get("language", [""])[0]
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.credit, self.counted_at = float(self.burst), time.monotonic()
        self.excess = 0
        self.scope["headers"].clear()  # they have been read
        user_id = self.scope["user_id"]
        if user_id and open_sockets[user_id] > MOST_SOCKETS:
            await self.close(TOO_MUCH)
        else:
            self.person = user_id or self.scope.get("session_key")  # a display has only the latter
            if self.person:
                await rate_limit.wait_to_connect(self.person)
            await self.admit()
            await self._tell_of_trouble()

    async def _tell_of_trouble(self) -> None:
        if self.has_keepalive:
            await keepalive.tell_of_trouble(self)

    def has_trusted_origin(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin, host = headers.get(b"origin", ""), headers.get(b"host")
        return bool(origin) and origin in (
            f"http://{host}",
            f"https://{host}",
            settings.PUBLIC_ORIGIN,
        )

    async def close(self, code: int | None = None) -> None:
        if self.is_open:
            self.is_open = False
            await super().close(code)

    async def send(self, text_data: str) -> None:
        if self.is_open:
            if self.has_keepalive:
                keepalive.postpone(self)
            await self.base_send({"type": "websocket.send", "text": text_data})

    async def disconnect(self, code: int) -> None:
        """May be called twice."""
        self.is_open = False

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not (self.is_admitted and self.is_open):
            return
        message = text_data.encode() if text_data is not None else bytes_data or b""
        try:
            self._check_limits(message)
            try:
                request = self.decoder.decode(message)
            except (DecodeError, UnicodeDecodeError, RecursionError) as error:
                raise Refused("malformed") from error
            is_ping = isinstance(request, Ping)
            details = {"now": time.time()} if is_ping else await self.serve(request)
        except Refused as refusal:
            await self._refuse(message, refusal.code)
        except OUTAGES as error:  # no answer, so the page sends it again
            logger.warning("A request to %s has to wait: %r", self.scope["path"], error)
            await self._tell_of_trouble()
        else:
            await self._answer(request.id, **details)

    def _check_limits(self, message: bytes) -> None:
        now = time.monotonic()
        self.credit = min(self.credit + (now - self.counted_at) * self.per_second, self.burst)
        self.counted_at = now
        if self.credit >= self.burst:
            self.excess = 0
        if self.credit < 1 or not rate_limit.take_message(self.person, self.per_second):
            self.excess += 1
            raise Refused("too_fast")
        self.credit -= 1
        if len(message) > LARGEST_MESSAGE:
            raise Refused("too_large")

    async def _refuse(self, message: bytes, code: str) -> None:
        try:
            command_id = json.decode(message, type=Identified).id
        except (DecodeError, UnicodeDecodeError, RecursionError):
            command_id = None
        with translation.override(self.language):
            await self._answer(command_id, refused=code, text=self.explain(code))
        if self.excess > FLOOD:
            await self.close(TOO_MUCH)

    async def _answer(self, command_id: str | None, **details: Any) -> None:
        await self.send(json.encode({"id": command_id, **details}).decode())
