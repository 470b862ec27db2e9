"""Listing, opening and joining rooms. Play itself goes over a room's socket."""

from django.conf import settings
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from msgspec import Struct

from accounts.codes import read_code
from accounts.views.helpers import signed_in
from api import shapes
from api.shapes import Json
from api.views.endpoints import Explained, body_of, paged
from common.paging import page_number
from lobby.games import GAMES, Game
from lobby.kit.rules import Refused
from lobby.models import Room, games_switched_off
from lobby.rooms import failures, lifecycle
from lobby.views.hall import listed_rooms
from records.paging import PER_PAGE


class Opening(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, str | bool | int] = {}
    bots_up_to: int | None = None


class Joining(Struct, forbid_unknown_fields=True):
    watch: bool = False


def way_in(room: Room) -> Json:
    return {
        "code": room.code,
        "game": room.game,
        "page": room.get_absolute_url(),
        "socket": f"{settings.PATH_PREFIX}/api/v1/rooms/{room.code}/socket/",
    }


def games(request: HttpRequest) -> Json:
    switched_off = games_switched_off()
    return {"games": [_game(game) for slug, game in GAMES.items() if slug not in switched_off]}


def _game(game: Game) -> Json:
    options = {
        name: {
            "label": str(field.label),
            "default": field.initial,
            "values": [value for value, _label in getattr(field, "choices", ())] or None,
        }
        for name, field in game.options_form.base_fields.items()
    }
    return {
        "game": game.slug,
        "title": str(game.title),
        "usual_sizes": list(game.usual_sizes),
        "options": options,
        **{
            kind: {code: str(text) for code, text in getattr(game, kind).items()}
            for kind in ("roles", "camps", "endings")
        },
    }


def public_rooms(request: HttpRequest) -> Json:
    number = page_number(request)
    found = list(listed_rooms()[(number - 1) * PER_PAGE : number * PER_PAGE + 1])
    results = [
        {
            **way_in(room),
            "host": shapes.player(room.host),
            "playing": room.match is not None and room.match.ended_at is None,
            **{count: getattr(room, count) for count in ("people", "bots", "watching")},
        }
        for room in found[:PER_PAGE]
    ]
    return paged(request, results, number, len(found) > PER_PAGE)


def open_room(request: HttpRequest) -> Json:
    asked = body_of(request, Opening)
    if (game := GAMES.get(asked.game)) is None:
        raise Refused("unknown_game")
    try:
        room = lifecycle.open_room(
            signed_in(request), game, asked.bots_up_to, asked.options, request.LANGUAGE_CODE
        )
    except Refused as refusal:
        raise Explained.by(game, refusal) from refusal
    return way_in(room)


def join(request: HttpRequest, code: str) -> Json:
    asked, room = body_of(request, Joining), get_object_or_404(Room, code=read_code(code))
    with failures.contained(room.pk):
        lifecycle.join(room.pk, signed_in(request), asked.watch)
    return way_in(room)
