"""The board builder, as a page that a link shares and as a dialog for a room's host."""

import unicodedata
from collections import Counter
from typing import Any

from django.contrib.auth.decorators import login_required
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import links
from accounts.models import User
from accounts.names import suggest_nickname
from accounts.views.helpers import signed_in
from lobby.display import wording
from lobby.games import GAMES
from lobby.kit.rules import Refused
from lobby.table import Table
from werewolf import services, setups
from werewolf.models import SavedBoard
from werewolf.rules import boards
from werewolf.rules.card import CARDS, Role
from werewolf.rules.cards import VILLAGERS

USUAL_SIZE = 9
LARGEST = boards.SIZES["standard"][-1]
BoardNameForm = modelform_factory(SavedBoard, fields=["name"])


def _explain(refusal: Refused) -> str:
    return wording.refusal(refusal.code, GAMES["werewolf"])


def _hosted_table(request: HttpRequest) -> Table | None:
    if not isinstance(request.user, User):
        return None
    code = request.GET.get("room", "").replace("\0", "")
    room = request.user.hosted_rooms.filter(code=code, game="werewolf", closed_at=None).first()
    return Table.read(room.pk) if room else None


def _read(text: str) -> list[Role]:
    return boards.read_board(unicodedata.normalize("NFKC", text[:400]))


def _judge(request: HttpRequest, table: Table | None, text: str) -> dict[str, Any]:
    cards, problem = [], ""
    people = sum(1 for member in table.seated if member.user_id) if table else 0
    try:
        cards = _read(text)
        if len(cards) not in boards.SIZES["standard"]:
            raise Refused("board_needs_cards")
        boards.check_board(cards)
        if len(cards) < people:
            raise Refused("board_too_small")
    except Refused as refusal:
        problem = _explain(refusal)
    board = boards.write_board(cards)
    return {
        "cards": cards,
        "board": board,
        "problem": problem,
        "camps": Counter(CARDS[role].camp.value for role in cards),
        "no_villagers": VILLAGERS.isdisjoint(cards),
        "table": table,
        "people": people,
        "nickname": suggest_nickname(),
        "bots": len(cards) - people,
        "link": links.shared_url(request, f"{reverse('werewolf:builder')}?cards={board}"),
    }


@never_cache
def builder(request: HttpRequest) -> HttpResponse:
    table = _hosted_table(request)
    if table is None and "room" in request.GET:
        return HttpResponse(escape(wording.refusal("host_only")))
    start = setups.cards_for(table.options, len(table.seated)) if table else []
    usual = boards.write_board(start or boards.template_board("standard", USUAL_SIZE))
    context = _judge(request, table, request.GET.get("cards", usual))
    counts = Counter(context["cards"])
    context["slots"] = [(r, counts[r], LARGEST if card.repeats else 1) for r, card in CARDS.items()]
    return render(request, f"werewolf/pages/{'builder' if table else 'builder_page'}.html", context)


@never_cache
def verdict(request: HttpRequest) -> HttpResponse:
    context = _judge(request, _hosted_table(request), request.GET.get("cards", ""))
    return render(request, "werewolf/pages/verdict.html", context)


@require_POST
@login_required
def save(request: HttpRequest) -> HttpResponse:
    form = BoardNameForm({"name": request.POST.get("board_name", "")})
    try:
        if form.is_valid():
            cards = _read(request.POST.get("cards", ""))
            services.save_board(signed_in(request), form.cleaned_data["name"], cards)
            note = _("Saved.")
        else:
            note = _("Give the board a name of up to 40 characters.")
    except Refused as refusal:
        note = _explain(refusal)
    return render(request, "werewolf/pages/saved_boards.html", {"note": note})


@require_POST
@login_required
def forget(request: HttpRequest, board_id: int) -> HttpResponse:
    services.forget_board(signed_in(request), board_id)
    return render(request, "werewolf/pages/saved_boards.html")
