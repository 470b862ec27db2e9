"""Only services write records, so these pages show them and offer those services."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin_base import ViewOnly
from lobby.display import admin_columns as columns
from lobby.games import GAMES
from records import models, tasks, titles

BOARD = columns.column("board", _("line-up"), columns.as_code)
OUTCOMES = {
    "won": _("Won"),
    "lost": _("Lost"),
    "drawn": _("Drawn"),
    "left": _("Left early"),
    "abort": _("Broken off"),
}


class Records(ViewOnly):
    show_full_result_count = False


class Recomputed(Records):
    actions = ("recompute",)

    def has_recompute_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("records.change_career")

    @admin.action(description=_("Recompute all ratings from history"), permissions=["recompute"])
    def recompute(self, request: HttpRequest, selected: object) -> None:
        tasks.recompute.delay()
        self.message_user(request, _("All ratings are being recomputed in the background."))


@admin.register(models.Career)
class CareerAdmin(Recomputed):
    list_display = fields = (
        "user",
        columns.game,
        "with_bots",
        "rating",
        "best_rating",
        "rated_games",
    )
    list_display_links = (columns.game,)
    list_filter = ("with_bots",)
    list_select_related = ("user",)
    search_fields = ("user__name",)


@admin.register(models.BoardBias)
class BoardBiasAdmin(Recomputed):
    list_display = fields = (
        BOARD,
        columns.game,
        columns.column("learned", _("bias and evidence, by ending"), columns.as_code),
    )


@admin.register(models.Ledger)
class LedgerAdmin(Recomputed):
    list_display = ("__str__", "has_backlog")


@admin.register(models.MatchRecord)
class MatchRecordAdmin(Records):
    list_display: Any = ("ended_at", columns.game, columns.ending, BOARD, "unrated")
    fields = (*list_display, "season")


@admin.register(models.Result)
class ResultAdmin(Records):
    list_display = (
        "record",
        "career",
        "seat",
        "card",
        columns.column("outcome", _("outcome"), columns.among(OUTCOMES)),
    )
    fields = (*list_display, columns.column("working", _("rating change"), columns.as_code))

    @admin.display(description=_("role"), ordering="role")
    def card(self, result: models.Result) -> str:
        game = GAMES.get(result.record.game)
        return str(columns.among(game.roles if game else {})(result.role))

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Result]:
        return super().get_queryset(request).select_related("record", "career__user")


@admin.register(models.Season)
class SeasonAdmin(Records):
    list_display = ("__str__", "first_day", "last_day", "closed_at")


@admin.register(models.SeasonScore)
class SeasonScoreAdmin(Records):
    list_display = fields = ("season", columns.game, "user", "points", "games", "place")
    list_filter = ("season",)
    list_select_related = ("season", "user")


@admin.register(models.Award)
class AwardAdmin(Records):
    list_display = fields = ("user", "title", "granted_at")
    list_select_related = ("season", "user")
    search_fields = ("user__name",)

    @admin.display(description=_("earned title"))
    def title(self, award: models.Award) -> str:
        return titles.text_of(award.code)
