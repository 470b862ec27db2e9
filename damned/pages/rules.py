"""The rules, as a page and for a room's dialog."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.vary import vary_on_headers

from accounts.names import suggest_nickname
from damned.pages.rulebook import Rulebook
from lobby.games import Fragment
from lobby.models import games_switched_off


@vary_on_headers("HX-Request")
def rules(request: HttpRequest) -> HttpResponse:
    book = Fragment("damned/pages/rules.html", Rulebook.of_this_hall())
    if "HX-Request" in request.headers:
        return render(request, "damned/pages/rules_dialog.html", {"book": book})
    context = {
        "book": book,
        "can_be_played": "damned" not in games_switched_off(),
        "nickname": suggest_nickname(),
    }
    return render(request, "damned/pages/rules_page.html", context)
