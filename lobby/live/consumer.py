"""A page's socket: checks who is there, passes on requests, and answers only their sender."""

import logging
import time
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation
from msgspec import DecodeError, Struct, json

from lobby import records, wording
from lobby.games import GAMES
from lobby.kit.rules import Refused
from lobby.live.database import db
from lobby.live.feed import NO_SESSION, NOT_A_MEMBER, Feed
from lobby.live.screen import Screen
from lobby.models import Room
from lobby.requests import CommandId, Request
from lobby.services import failures, requests

logger = logging.getLogger(__name__)

LARGEST_MESSAGE = 8192  # bytes; the longest chat line takes 2,000
BURST, PER_SECOND = 30, 5
FLOOD = 200  # messages past the limit, after which the socket is closed
MOST_TABS = 10
TOO_MUCH = 4429
DISPLAY_OF = "display_of"  # in a session: the code of the room that this browser displays


class Ping(Request):
    """Answered with the time, which tells a page that its socket lives and sets its clock."""


class Identified(Struct):
    id: CommandId


_read_request = json.Decoder(Ping | requests.AnyRequest).decode


class RoomSocket(AsyncWebsocketConsumer):
    channel_layer_alias = None  # the feed listens for the whole room
    feed: Feed | None = None
    is_open = True

    async def dispatch(self, message: dict[str, Any]) -> None:
        """As Channels does it, but without queueing on the thread that all consumers share."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if not self._is_from_our_page():
            await self.close()
            return
        await self.accept()
        code = self.scope["url_route"]["kwargs"]["code"]
        query = parse_qs(self.scope["query_string"].decode("latin-1"))
        rooms = Room.objects.filter(code=code, closed_at=None)
        self.user_id: int | None = None  # which makes this socket a display
        if "display" in query:
            known = await db(self.scope["session"].get, DISPLAY_OF) == code
        else:
            self.user_id = self.scope["user"].pk
            known, rooms = self.user_id is not None, rooms.filter(members__user=self.user_id)
        if not known or (room := await db(rooms.first)) is None:
            await self.close(NOT_A_MEMBER if known else NO_SESSION)
            return
        asked = query.get("language", [""])[0]
        self.screen = Screen(asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)
        self.game = GAMES[room.game]
        self.allowance, self.counted_at = float(BURST), time.monotonic()
        self.excess = 0
        self.feed = Feed.add(room.pk, self)
        if self.feed.count(self.user_id) > MOST_TABS:
            await self.close(TOO_MUCH)

    def _is_from_our_page(self) -> bool:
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
            await super().send(text_data)

    async def disconnect(self, code: int) -> None:
        self.is_open = False
        if self.feed:
            await self.feed.remove(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.feed is None or not self.is_open:
            return
        message = text_data.encode() if text_data is not None else bytes_data or b""
        try:
            self._check_limits(message)
            try:
                request = _read_request(message)
            except (DecodeError, UnicodeDecodeError, RecursionError) as error:
                raise Refused("malformed") from error
            details = await self._serve(self.feed, request)
        except Refused as refusal:
            await self._refuse(message, refusal.code)
        except failures.OUTAGES as error:  # no answer, so the page sends it again
            logger.warning("A request to room %s has to wait: %r", self.feed.room_id, error)
        else:
            await self._answer(request.id, **details)

    async def _serve(self, feed: Feed, request: Request) -> dict[str, Any]:
        if isinstance(request, Ping):
            return {"now": time.time()}
        if self.user_id is None:
            raise Refused("not_in_room")
        order = await db(requests.submit, feed.room_id, self.user_id, request)
        await feed.refresh()  # so that the answer finds the page up to date
        if order and order.record:
            return {
                "text": await db(records.summary, self.user_id, self.game, self.screen.language)
            }
        return {"dialog": order.dialog, "anchor": order.anchor} if order and order.dialog else {}

    def _check_limits(self, message: bytes) -> None:
        now = time.monotonic()
        self.allowance = min(self.allowance + (now - self.counted_at) * PER_SECOND, BURST)
        self.counted_at = now
        if self.allowance >= BURST:
            self.excess = 0
        if self.allowance < 1:
            self.excess += 1
            raise Refused("too_fast")
        self.allowance -= 1
        if len(message) > LARGEST_MESSAGE:
            raise Refused("too_large")

    async def _refuse(self, message: bytes, code: str) -> None:
        try:
            command_id = json.decode(message, type=Identified).id
        except (DecodeError, UnicodeDecodeError, RecursionError):
            command_id = None
        with translation.override(self.screen.language):
            await self._answer(command_id, refused=code, text=wording.refusal(code, self.game))
        if self.excess > FLOOD:
            await self.close(TOO_MUCH)

    async def _answer(self, command_id: str | None, **details: Any) -> None:
        await self.send(json.encode({"id": command_id, **details}).decode())
