"""Works out every rating again from the recorded matches, and corrects what differs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model

from records import ledger, recording
from records.models import BoardBias, Career, MatchRecord, Result, SeasonScore

BATCH = 500


@dataclass
class Recomputation:
    """The ratings as of the record `last_id`."""

    last_id: int = 0
    matches: int = 0
    corrected: int = 0
    careers: dict[int, Career] = field(default_factory=dict)
    boards: dict[tuple[str, str], BoardBias] = field(default_factory=dict)
    points: Counter[tuple[int | None, int]] = field(default_factory=Counter)  # by season, career
    games: Counter[tuple[int | None, int]] = field(default_factory=Counter)


def recompute() -> Recomputation:
    """Tables can go on ending their games: only the last step takes the lock."""
    recording.catch_up()
    found = Recomputation()
    _follow_history(found)
    with ledger.locked():
        _follow_history(found)
        _correct_careers(found)
        _correct_boards(found)
        _correct_open_seasons(found)
    return found


def _follow_history(found: Recomputation) -> None:
    rated = MatchRecord.objects.exclude(board="").order_by("pk")
    while records := list(rated.filter(pk__gt=found.last_id)[:BATCH]):
        results = defaultdict(list)
        for result in Result.objects.filter(record__in=records).order_by("record", "seat"):
            results[result.record_id].append(result)
        wrong = [each for record in records for each in _rate(found, record, results[record.pk])]
        _save(found, Result, wrong, ["working"])
        found.last_id = records[-1].pk
        found.matches += len(records)


def _rate(found: Recomputation, record: MatchRecord, results: list[Result]) -> list[Result]:
    """Gives the results that were stored with other numbers."""
    stored = [result.working for result in results]
    for result in results:
        if result.career_id not in found.careers:
            found.careers[result.career_id] = Career(pk=result.career_id)
        result.career = found.careers[result.career_id]
    board = found.boards.setdefault(
        (record.game, record.board), BoardBias(game=record.game, board=record.board)
    )
    changes = recording.apply_ratings(record, results, board)
    for result in results:
        found.points[record.season_id, result.career_id] += changes[result.seat].points
        found.games[record.season_id, result.career_id] += 1
    return [result for result, was in zip(results, stored, strict=True) if result.working != was]


def _correct_careers(found: Recomputation) -> None:
    fields = ["rating", "best_rating", "rated_games"]
    wrong = []
    for pk, *stored in Career.objects.values_list("pk", *fields):
        right = found.careers.get(pk) or Career(pk=pk)
        if stored != [getattr(right, name) for name in fields]:
            wrong.append(right)
    _save(found, Career, wrong, fields)


def _correct_boards(found: Recomputation) -> None:
    stored = {(board.game, board.board): board.biases for board in BoardBias.objects.all()}
    for (game, name), right in found.boards.items():
        if stored.get((game, name)) != right.biases:
            BoardBias.objects.update_or_create({"learned": right.learned}, game=game, board=name)
            found.corrected += 1


def _correct_open_seasons(found: Recomputation) -> None:
    """A closed season's board stays as it was frozen."""
    rated = Career.objects.filter(with_bots=False).values_list("user", "game", "pk")
    career_ids: dict[tuple[int | None, str], int] = {(user, game): pk for user, game, pk in rated}
    wrong = []
    for score in SeasonScore.objects.filter(season__closed_at=None):
        key = score.season_id, career_ids[score.user_id, score.game]
        if (score.points, score.games) != (right := (found.points[key], found.games[key])):
            score.points, score.games = right
            wrong.append(score)
    _save(found, SeasonScore, wrong, ["points", "games"])


def _save(found: Recomputation, model: Any, rows: Sequence[Model], fields: list[str]) -> None:
    model.objects.bulk_update(rows, fields, batch_size=BATCH)
    found.corrected += len(rows)
