"""Who stands on the boards of the games with rooms, and in what order."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from records import ledger, paging, table_titles, titles
from records.models import Career, Season, SeasonScore
from records.registry import RATED
from records.seasons import season_closed

# Teammates often tie, so equals share a place. The id only fixes their order on the page.
BY_RATING = ("-rating", "id")
BY_POINTS = ("-points", "id")


def all_time(game: str) -> QuerySet[Career]:
    return Career.objects.filter(game=game, rating__isnull=False, user__isnull=False)


def of_season(game: str, season: Season) -> QuerySet[SeasonScore]:
    return SeasonScore.objects.filter(season=season, game=game)


@receiver(season_closed)
def freeze(season: Season, **_signal: Any) -> None:
    for game in RATED:
        scores = list(of_season(game, season).order_by(*BY_POINTS))
        places = paging.shared_places([score.points for score in scores])
        for place, score in zip(places, scores, strict=True):
            score.place = place
            if score.user_id and score.points > 0 and place <= len(table_titles.PODIUM):
                titles.grant(score.user_id, f"{game}.{table_titles.PODIUM[place - 1]}", season)
        SeasonScore.objects.bulk_update(scores, ["place"], batch_size=500)


@receiver(pre_delete, sender=User)
def leave_open_seasons(instance: User, **_signal: Any) -> None:
    with ledger.locked():
        instance.season_scores.filter(place=None).delete()
