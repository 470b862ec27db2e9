from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path, re_path

from lobby.games import SOLO_GAMES
from lobby.live.consumer import RoomSocket


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()


socket_routes: list[Any] = [
    path("r/<slug:code>/socket/", RoomSocket.as_asgi()),
    *(route for game in SOLO_GAMES.values() for route in game.sockets),
    re_path("", NoSuchSocket.as_asgi()),
]
