from typing import Any

from django.urls import path

from api.live.socket import ProgramSocket

socket_routes: list[Any] = [path("api/v1/rooms/<slug:code>/socket/", ProgramSocket.as_asgi())]
