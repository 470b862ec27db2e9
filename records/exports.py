"""The records' part of a user's download."""

from base64 import b64encode
from typing import Any

from accounts import exports, photos
from accounts.models import Photo, User
from records import titles
from records.models import Award, Career, Result, SeasonScore


def profile(user: User) -> dict[str, Any]:
    jpeg = photos.jpeg_of(user.avatar)
    return {
        "uploaded_avatar": jpeg and f"data:image/jpeg;base64,{b64encode(jpeg).decode()}",
        "worn_title": titles.text_of(user.title),
        "titles": [
            {"key": award.key, "title": titles.text_of(award.code), "earned_at": award.granted_at}
            for award in user.awards.select_related("season").order_by("pk")
        ],
    }


def records(user: User) -> dict[str, Any]:
    results = Result.objects.filter(career__user=user).select_related("record")
    return {
        "careers": [_career(career) for career in user.careers.order_by("pk")],
        "results": [
            {
                "match": result.record.match_id,
                "game": result.record.game,
                "ended_at": result.record.ended_at,
                "role": result.role,
                "outcome": result.outcome,
                "rating_change": result.working,
            }
            for result in results.order_by("record")
        ],
        "seasons": [
            {
                "season": str(score.season),
                "game": score.game,
                "points": score.points,
                "games": score.games,
                "final_place": score.place,
            }
            for score in user.season_scores.select_related("season").order_by("pk")
        ],
    }


def _career(career: Career) -> dict[str, Any]:
    tally = career.tally
    return {
        "game": career.game,
        "with_bots": career.with_bots,
        "played": tally.total.played,
        "won": tally.total.won,
        "drawn": tally.drawn,
        "left": tally.left,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "rating": career.rating,
        "best_rating": career.best_rating,
    }


exports.register("profile", profile, covers=[Photo, Award])
exports.register("records", records, covers=[Career, SeasonScore])
