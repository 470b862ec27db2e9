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
class Recount:
    """The ratings as of the record `last_id`."""

    last_id: int = 0
    matches: int = 0
    corrected: int = 0
    careers: dict[int, Career] = field(default_factory=dict)
    boards: dict[tuple[str, str], BoardBias] = field(default_factory=dict)
    points: Counter[tuple[int | None, int]] = field(default_factory=Counter)  # by season, career
    games: Counter[tuple[int | None, int]] = field(default_factory=Counter)


def recompute() -> Recount:
    """Tables can go on ending their games: only the last step takes the lock."""
    recording.catch_up()
    recount = Recount()
    _follow_history(recount)
    with ledger.locked():
        _follow_history(recount)
        _correct_careers(recount)
        _correct_boards(recount)
        _correct_open_seasons(recount)
    return recount


def _follow_history(recount: Recount) -> None:
    rated = MatchRecord.objects.exclude(board="").order_by("pk")
    while records := list(rated.filter(pk__gt=recount.last_id)[:BATCH]):
        results = defaultdict(list)
        for result in Result.objects.filter(record__in=records).order_by("record", "seat"):
            results[result.record_id].append(result)
        wrong = [each for record in records for each in _rate(recount, record, results[record.pk])]
        _save(recount, Result, wrong, ["working"])
        recount.last_id = records[-1].pk
        recount.matches += len(records)


def _rate(recount: Recount, record: MatchRecord, results: list[Result]) -> list[Result]:
    """Gives the results that were stored with other numbers."""
    stored = [result.working for result in results]
    for result in results:
        if result.career_id not in recount.careers:
            recount.careers[result.career_id] = Career(pk=result.career_id)
        result.career = recount.careers[result.career_id]
    board = recount.boards.setdefault(
        (record.game, record.board), BoardBias(game=record.game, board=record.board)
    )
    changes = recording.apply_ratings(record, results, board)
    for result in results:
        recount.points[record.season_id, result.career_id] += changes[result.seat].points
        recount.games[record.season_id, result.career_id] += 1
    return [result for result, was in zip(results, stored, strict=True) if result.working != was]


def _correct_careers(recount: Recount) -> None:
    fields = ["rating", "best_rating", "rated_games"]
    wrong = []
    for pk, *stored in Career.objects.values_list("pk", *fields):
        right = recount.careers.get(pk) or Career(pk=pk)
        if stored != [getattr(right, name) for name in fields]:
            wrong.append(right)
    _save(recount, Career, wrong, fields)


def _correct_boards(recount: Recount) -> None:
    stored = {(board.game, board.board): board.biases for board in BoardBias.objects.all()}
    for (game, name), right in recount.boards.items():
        if stored.get((game, name)) != right.biases:
            BoardBias.objects.update_or_create({"learned": right.learned}, game=game, board=name)
            recount.corrected += 1


def _correct_open_seasons(recount: Recount) -> None:
    """A closed season's board stays as it was frozen."""
    rated = Career.objects.filter(with_bots=False).values_list("user", "game", "pk")
    career_ids: dict[tuple[int | None, str], int] = {(user, game): pk for user, game, pk in rated}
    wrong = []
    for score in SeasonScore.objects.filter(season__closed_at=None):
        key = score.season_id, career_ids[score.user_id, score.game]
        if (score.points, score.games) != (right := (recount.points[key], recount.games[key])):
            score.points, score.games = right
            wrong.append(score)
    _save(recount, SeasonScore, wrong, ["points", "games"])


def _save(recount: Recount, model: Any, rows: Sequence[Model], fields: list[str]) -> None:
    model.objects.bulk_update(rows, fields, batch_size=BATCH)
    recount.corrected += len(rows)
