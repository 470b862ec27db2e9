"""A shared screen in the middle of a real table. It is shown what a spectator is, and no chat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.cache import never_cache

from accounts import links
from accounts.codes import read_code
from lobby.display import wording
from lobby.games import GAMES
from lobby.models import Room
from lobby.rooms import lifecycle


@never_cache
def display(request: HttpRequest, code: str) -> HttpResponse:
    room = get_object_or_404(Room, code=read_code(code))
    context = {"room": room, "game": GAMES[room.game]}
    if room.closed_at or lifecycle.barred_from(room.pk, [request.user.pk]):
        reason = {"reason": wording.refusal("room_closed" if room.closed_at else "removed")}
        return render(request, "lobby/shut_door.html", context | reason, status=403)
    with translation.override(room.language):
        link = links.shared_url(request, room.get_absolute_url())
        return render(request, "lobby/display.html", context | {"link": link})
