"""Profiles, which are public."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.views.helpers import signed_in
from api import shapes
from api.shapes import Json
from api.views.rooms import way_in
from lobby.models import Room
from records import titles
from records.models import Career
from records.tallies import Count
from tower.progress import stats


def me(request: HttpRequest) -> Json:
    program = signed_in(request)
    rooms = Room.objects.filter(members__user=program).order_by("-opened_at")
    return {
        "player": shapes.player(program),
        "owner": shapes.player(program.owner),
        "muted_until": program.muted_until if program.is_muted else None,
        "rooms": [way_in(room) for room in rooms],
    }


def profile(request: HttpRequest, user_id: int) -> Json:
    user = get_object_or_404(User, pk=user_id)
    tower = stats.section(request, user)
    return {
        "player": shapes.player(user),
        "owner": shapes.player(user.owner),
        "guest": user.is_guest,
        "title": titles.text_of(user.title),
        "titles": [titles.text_of(award.code) for award, _title in titles.earned_by(user)],
        "careers": [_career(career) for career in user.careers.order_by("game", "with_bots")],
        "tower": tower and _climbs(tower["total"]),
    }


def _career(career: Career) -> Json:
    tally = career.tally
    return {
        "game": career.game,
        "with_bots": career.with_bots,
        **_count(tally.total),
        "rating": career.rating,
        "rated_games": career.rated_games,
        "roles": {role: _count(count) for role, count in tally.roles.items()},
    }


def _count(count: Count) -> Json:
    return {"played": count.played, "won": count.won}


def _climbs(total: stats.Tally) -> Json:
    best = {"best_score": total.score, "best_floor": total.floor}
    return {"played": total.played, "won": total.won, **best}
