"""The rules and every card, as a page and for a room's dialog."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.vary import vary_on_headers

from werewolf.display.wording import lazy
from werewolf.rules.card import CARDS


@vary_on_headers("HX-Request")
def gallery(request: HttpRequest) -> HttpResponse:
    cards = [(role, card.camp, map(lazy, card.notes)) for role, card in CARDS.items()]
    template = "gallery" if "HX-Request" in request.headers else "gallery_page"
    return render(request, f"werewolf/pages/{template}.html", {"cards": cards})
