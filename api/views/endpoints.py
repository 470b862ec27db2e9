"""What every HTTP route of the API does: asks for a token, and answers in JSON come what may."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from msgspec import DecodeError, json

from api import tokens
from api.shapes import Json
from common import disk
from common.errors import OUTAGES
from lobby.display import wording
from lobby.games import Game
from lobby.kit.rules import Refused

T = TypeVar("T")

REFUSALS = {
    "bad_token": _("Send a valid token in the header “Authorization: Bearer …”."),
    "banned": _("This bot’s owner is banned for now."),
    "not_found": _("There is nothing here that this bot may see."),
    "unknown_game": _("This hall has no such game."),
    "bad_method": _("This address does not take that method."),
    "unavailable": _("The hall cannot reach its database. Please try again."),
}
STATUSES = {
    "malformed": 400,
    "bad_options": 400,
    "table_size": 400,
    "unknown_game": 400,
    "bad_token": 401,
    "banned": 403,
    "removed": 403,
    "not_found": 404,
    "bad_method": 405,
    "room_closed": 410,
    "failed": 500,
    "unavailable": 503,
}
CONFLICT = 409  # any other refusal


class Explained(Refused):
    """A refusal with a text of its own, in place of its code's usual one."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(code)
        self.text = text

    @classmethod
    def by(cls, game: Game, refusal: Refused) -> "Explained":
        return cls(refusal.code, wording.refusal(refusal.code, game))


def endpoint(**views: Callable[..., Json]) -> Callable[..., HttpResponse]:
    """Takes a view for each method. Its `request.user` is the token's program."""

    @csrf_exempt  # cookies count for nothing here
    @never_cache
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            request.user = tokens.program_of(request.headers.get("Authorization", ""))
            if request.method not in views:
                return _refuse(Refused("bad_method"), Allow=", ".join(views))
            return _respond(views[request.method](request, **arguments))
        except Http404:
            return _refuse(Refused("not_found"))
        except Refused as refusal:
            return _refuse(refusal)
        except OUTAGES:
            if disk.is_full():  # the hall's own answer to an error names that
                raise
            return _refuse(Refused("unavailable"))

    return answer


@csrf_exempt
def nowhere(request: HttpRequest, rest: str) -> HttpResponse:
    return _refuse(Refused("not_found"))


def body_of(request: HttpRequest, shape: type[T]) -> T:
    try:
        return json.decode(request.body.decode("utf-8-sig").strip() or "{}", type=shape)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Explained("malformed", f"{wording.refusal('malformed')} {error}") from error


def paged(request: HttpRequest, results: Sequence[Any], number: int, has_next: bool) -> Json:
    query = request.GET.copy()
    query["page"] = str(number + 1)
    following = f"{request.path}?{query.urlencode()}" if has_next else None
    return {"results": results, "page": number, "next": following}


def _refuse(refusal: Refused, **headers: str) -> HttpResponse:
    code = refusal.code
    text = getattr(refusal, "text", None) or REFUSALS.get(code) or wording.refusal(code)
    if code == "bad_token":
        headers["WWW-Authenticate"] = "Bearer"
    return _respond({"refused": code, "text": str(text)}, STATUSES.get(code, CONFLICT), headers)


def _respond(data: Json, status: int = 200, headers: dict[str, str] | None = None) -> HttpResponse:
    return HttpResponse(json.encode(data), "application/json", status, headers=headers)
