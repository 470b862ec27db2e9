"""The rules and the seventeen cards, as a page and for a room's dialog."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.vary import vary_on_headers

from werewolf.display.interactions import INTERACTIONS
from werewolf.rules.cards import Role, camp_of


@vary_on_headers("HX-Request")
def gallery(request: HttpRequest) -> HttpResponse:
    cards = [(role, camp_of(role), INTERACTIONS[role]) for role in Role]
    template = "gallery" if "HX-Request" in request.headers else "gallery_page"
    return render(request, f"werewolf/pages/{template}.html", {"cards": cards})
