"""Who stands on the boards of the games with rooms, and in what order."""

from django.db.models import QuerySet

from records import honours, titles
from records.models import Career, Season, SeasonScore
from records.registry import RATED

# Of two equals, the one who came first stands higher.
BY_RATING = ("-rating", "id")
BY_POINTS = ("-points", "id")


def all_time(game: str) -> QuerySet[Career]:
    return Career.objects.filter(game=game, rating__isnull=False, user__isnull=False)


def of_season(game: str, season: Season) -> QuerySet[SeasonScore]:
    return SeasonScore.objects.filter(season=season, game=game)


def freeze(season: Season) -> None:
    for game in RATED:
        scores = list(of_season(game, season).order_by(*BY_POINTS))
        for place, score in enumerate(scores, 1):
            score.place = place
        SeasonScore.objects.bulk_update(scores, ["place"], batch_size=500)
        for score, title in zip(scores, honours.PODIUM, strict=False):
            if score.user_id and score.points > 0:
                titles.grant(score.user_id, f"{game}.{title}", season)
