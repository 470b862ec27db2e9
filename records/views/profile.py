"""Anyone's public page. It reads only records, which a match gets when it ends."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control

from accounts import photos
from accounts.avatars import generated_key
from accounts.models import User
from lobby.games import GAMES
from records import careers, registry, titles


def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    owner = get_object_or_404(User, pk=user_id)
    whose = {"owner": owner, "is_own": owner == request.user}
    played = list(owner.careers.order_by("with_bots"))
    games = [
        (game, shown)
        for game in GAMES.values()
        if (shown := [careers.show(it, game) for it in played if it.game == game.slug])
    ]
    sections = [
        (section, render_to_string(section.template, {**whose, **context}, request))
        for section in registry.SECTIONS.values()
        if (context := section.context(request, owner)) is not None
    ]
    parts = {"games": games, "sections": sections, "awards": titles.earned_by(owner)}
    return render(request, "records/profile.html", {**whose, **parts})


@cache_control(public=True, max_age=30 * 24 * 3600)
def photo(request: HttpRequest, key: str) -> HttpResponse:
    if jpeg := photos.jpeg_of(key):
        return HttpResponse(jpeg, content_type="image/jpeg")
    return redirect("avatar", generated_key(key) or "0")  # old chat lines still name a removed one
