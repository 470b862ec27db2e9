"""A room's socket: checks who is there, passes on requests, and answers only their sender."""

from typing import Any

from msgspec import json

from accounts.blocks import blocked_by
from lobby.display import wording
from lobby.games import GAMES
from lobby.kit.rules import Refused
from lobby.live import blocked_words, user_sockets
from lobby.live.database import db
from lobby.live.feed import NO_SESSION, NOT_A_MEMBER, Feed
from lobby.live.screen import Screen
from lobby.live.sockets import TOO_MUCH, PageSocket, Ping
from lobby.live.typed_answers import details_of
from lobby.models import Room
from lobby.rooms import dispatch, lifecycle

MOST_TABS = 10


Found = tuple[int, str, frozenset[int]]  # the room, its game, and whom the reader has blocked


def _find(code: str, user_id: int | None) -> Found | None:
    own = Room.objects.filter(code=code, closed_at=None, members__user=user_id)
    for room_id, game in own.values_list("pk", "game"):
        return room_id, game, blocked_by(user_id)
    return None


def _find_for_display(code: str, user_id: int | None) -> Found | None:
    for room_id, game in Room.objects.filter(code=code, closed_at=None).values_list("pk", "game"):
        if not lifecycle.barred_from(room_id, [user_id]):
            lifecycle.announce_display(room_id)
            return room_id, game, frozenset()
    return None


class RoomSocket(PageSocket):
    """It has no channel of its own: the feed listens for the whole room."""

    decoder = json.Decoder(Ping | dispatch.AnyRequest)
    screen_type = Screen

    async def admit(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        is_display = "display" in self.query
        self.browser_user: int | None = self.scope["user_id"]
        self.user_id = None if is_display else self.browser_user
        if not (is_display or self.user_id):
            await self.close(NO_SESSION)
            return
        found = await db(_find_for_display if is_display else _find, code, self.browser_user)
        if found is None:
            await self.close(NOT_A_MEMBER)
            return
        self.screen = self.screen_type(self.language)
        room_id, game, self.screen.blocked = found
        self.game = GAMES[game]
        self.feed = Feed.add(room_id, self)
        self.is_admitted = True
        if self.browser_user:
            user_sockets.add(self, self.browser_user)
        if self.feed.count(self.user_id) > MOST_TABS:
            await self.close(TOO_MUCH)

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        if self.is_admitted:
            user_sockets.remove(self)
            await self.feed.remove(self)

    async def reconsider(self) -> None:
        self.screen.blocked = await db(blocked_by, self.user_id)
        self.feed.read_again()
        if self.user_id:
            await self.send(user_sockets.NUDGE)

    async def serve(self, request: Any) -> dict[str, Any]:
        if self.user_id is None:
            raise Refused("not_in_room")
        await blocked_words.read_ahead(request)
        order = await self.feed.submit(self.user_id, request)
        return await details_of(order, self.user_id, self.game, self.language) if order else {}

    def explain(self, code: str) -> str:
        return wording.refusal(code, self.game)
