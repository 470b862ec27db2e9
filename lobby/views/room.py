"""A room's door, its page and its invitation."""

from io import BytesIO
from typing import Any

import segno
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts import links
from accounts import services as accounts
from accounts.codes import read_code
from accounts.forms import NameForm
from accounts.models import User
from lobby.chat import messages
from lobby.chat.verbs import ROOM_VERBS
from lobby.display import wording
from lobby.games import GAMES
from lobby.kit.rules import Refused
from lobby.models import Room
from lobby.rooms import failures, lifecycle, unfinished


@never_cache
def room_page(request: HttpRequest, code: str) -> HttpResponse:
    room = get_object_or_404(Room.objects.select_related("host"), code=read_code(code))
    context: dict[str, Any] = {"room": room, "game": GAMES[room.game]}
    has_name = request.method == "POST" and "back" not in request.POST
    form = NameForm(request.POST if has_name else None)
    try:
        if "gone" in request.GET:
            return _after_leaving(request, room)
        if "resume" in request.POST and isinstance(request.user, User):
            with failures.contained(room.pk):
                lifecycle.resume(room.pk, request.user)
            return redirect(room)
        if room.closed_at:
            raise Refused("room_closed")
        if _went_back(request, room):
            return render(request, "lobby/left.html", context)
        entered = _enter(request, room, form)
    except Refused as refusal:
        reason = {"reason": wording.refusal(refusal.code)}
        if refusal.code != "name_taken":
            context["may_resume"] = unfinished.may_resume(room, request.user.pk)
            status = 410 if room.closed_at else 403
            return render(request, "lobby/shut_door.html", context | reason, status=status)
        return render(request, "lobby/door.html", context | reason | {"form": form})
    except ValidationError as error:
        form.add_error(None, error)
        entered = False
    if not entered:
        return render(request, "lobby/door.html", context | {"form": form})
    if request.method == "POST" or request.GET or code != room.code:
        return redirect(room)
    invitation = {
        "link": links.shared_url(request, room.get_absolute_url()),
        "reachable": links.shared_origin(request) is not None,
        "display_link": links.shared_url(request, reverse("display", args=[room.code])),
        "verbs": {"game": GAMES[room.game].verbs, "room": ROOM_VERBS},
        "longest_line": messages.LONGEST_LINE,
    }
    return render(request, "lobby/room.html", context | invitation)


def _after_leaving(request: HttpRequest, room: Room) -> HttpResponse:
    """Where a page goes when its socket is shut out. Loading the room would join it again."""
    if room.removals.filter(user=request.user.pk).exists():
        raise Refused("removed")
    if (
        room.closed_at
        and not room.lines.filter(user=request.user.pk, notice="left", at=room.closed_at).exists()
    ):
        raise Refused("room_closed")
    return redirect("home")


def _went_back(request: HttpRequest, room: Room) -> bool:
    """Whether this may only be the Back button of someone who has left."""
    user = request.user
    if request.method == "POST" or not isinstance(user, User):
        return False
    return not room.members.filter(user=user).exists() and lifecycle.has_left(room, user)


def _enter(request: HttpRequest, room: Room, form: NameForm) -> bool:
    """False while the visitor has yet to give a name."""
    user = request.user if isinstance(request.user, User) else None
    if user and room.members.filter(user=user).exists():
        return True
    watch = "watch" in request.GET or "watch" in request.POST
    if user and not (user.is_guest and form.is_bound):
        with failures.contained(room.pk):
            lifecycle.join(room.pk, user, watch)
        return True
    if not form.is_valid():
        return False
    with transaction.atomic():  # a refused name leaves no guest behind, and renames nobody
        guest = (
            User.objects.get(pk=user.pk)
            if user
            else accounts.create_guest(form.cleaned_data["name"])
        )
        if user:
            accounts.rename(guest, form.cleaned_data["name"])
        lifecycle.join(room.pk, guest, watch)
    accounts.log_in(request, guest)
    return True


@never_cache
def room_qr(request: HttpRequest, code: str) -> HttpResponse:
    room = get_object_or_404(Room, code=read_code(code))
    picture = BytesIO()
    link = links.shared_url(request, room.get_absolute_url())
    segno.make_qr(link, error="m").save(
        picture, kind="svg", omitsize=True, dark="#12102b", light="#fff"
    )
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
