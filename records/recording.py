"""Enters each finished match in the records, exactly once."""

import logging
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from msgspec import to_builtins

from accounts.models import User
from lobby import prepared
from lobby.games import GAMES
from lobby.kit.snapshots import load_state
from lobby.models import Match, Player
from lobby.services.failures import OUTAGES
from records import elo, honours, ledger, seasons, tallies
from records.models import Award, BoardBias, Career, MatchRecord, Result, SeasonScore
from records.registry import RATED

logger = logging.getLogger(__name__)


def match_ended(match: Match, players: Sequence[Player]) -> None:
    """A fault in here never costs a table its ending: `catch_up` tries again."""
    with ledger.locked() as books:
        if not books.has_backlog and not _try_to_enter(match, players):
            books.has_backlog = True
            books.save()


def unentered() -> QuerySet[Match]:
    return Match.objects.filter(ended_at__isnull=False, record=None, game__in=list(GAMES))


def catch_up() -> None:
    """Enters the matches that have no record, oldest first. New ones queue behind them.

    One that fails again holds up no others, and is tried again by the next call.
    """
    failed: set[UUID] = set()
    missing = unentered()
    while True:
        with ledger.locked() as books:
            waiting = list(missing.exclude(pk__in=failed).order_by("ended_at").values_list("pk"))
            books.has_backlog = bool(waiting)
            books.save()
        if not waiting:
            return
        for (match_id,) in waiting:
            with ledger.locked():
                match = Match.objects.get(pk=match_id)
                if not _try_to_enter(match, list(match.players.all())):
                    failed.add(match_id)


def _try_to_enter(match: Match, players: Sequence[Player]) -> bool:
    try:
        with transaction.atomic():
            if not MatchRecord.objects.filter(match=match).exists():
                _enter(match, players)
    except OUTAGES:  # the ending went down with the connection, so it must not be acknowledged
        raise
    except Exception:
        logger.exception("Could not enter match %s in the records", match.pk)
        return False
    return True


def _enter(match: Match, players: Sequence[Player]) -> None:
    assert match.ended_at
    # A substitute did not choose how the seat was played so far, and gets no result from it.
    dealt = {player.seat: player for player in sorted(players, key=lambda player: -player.pk)}
    users = User.objects.in_bulk([player.user_id for player in dealt.values() if player.user_id])
    people = {seat: users[p.user_id] for seat, p in dealt.items() if p.user_id in users}
    with_bots = any(p.bot_number is not None or p.is_program for p in dealt.values())
    record = MatchRecord(match=match, game=match.game, ended_at=match.ended_at, ending=match.ending)
    if with_bots:
        record.unrated = MatchRecord.Unrated.BOTS
    elif len(people) < len(dealt) or any(user.is_guest for user in people.values()):
        record.unrated = MatchRecord.Unrated.GUESTS

    careers = _careers(list(people.values()), match.game, with_bots)
    results = []
    for seat, user in sorted(people.items()):
        player, career = dealt[seat], careers[user.pk]
        outcome, tally = _outcome(match, player), career.tally
        tally.add(outcome, player.role, player.camp, seasons.day_of(match.ended_at))
        career.sums = to_builtins(tally)
        results.append(
            Result(record=record, career=career, seat=seat, role=player.role, outcome=outcome)
        )
    if not record.unrated and match.game in RATED:
        _rate(match, record, results)
    record.save()
    Result.objects.bulk_create(results)
    prepared.update_each(careers.values(), "sums", "rating", "best_rating", "rated_games")
    earned = (
        Award(user_id=pk, key=key) for pk in careers for key in honours.earned_by(careers[pk])
    )
    Award.objects.bulk_create(earned, ignore_conflicts=True)


def _outcome(match: Match, player: Player) -> str:
    if player.walked_out:
        return tallies.LEFT
    if player.won:
        return tallies.WON
    return tallies.DRAWN if match.ending == "draw" else tallies.LOST


def _careers(users: list[User], game: str, with_bots: bool) -> dict[int | None, Career]:
    kept = Career.objects.filter(user__in=users, game=game, with_bots=with_bots)
    found = {career.user_id: career for career in kept}
    new = [
        Career(user=user, game=game, with_bots=with_bots) for user in users if user.pk not in found
    ]
    return found | {career.user_id: career for career in Career.objects.bulk_create(new)}


def _rate(match: Match, record: MatchRecord, results: list[Result]) -> None:
    rated = RATED[match.game]
    state = load_state(GAMES[match.game].rules, bytes(match.snapshot), match.format)
    record.board = rated.board(state)
    record.endings = to_builtins(list(rated.endings(state).items()))
    board = BoardBias.objects.get_or_create(game=record.game, board=record.board)[0]
    changes = apply_ratings(record, results, board)
    board.save()
    season = seasons.season_of(seasons.day_of(record.ended_at))
    if season.closed_at is None:
        record.season = season
        _score(record, {result.career.user_id: changes[result.seat].points for result in results})


def _score(record: MatchRecord, points: dict[int | None, int]) -> None:
    """Adds to these users' season scores."""
    board = {"season": record.season, "game": record.game}
    found = {it.user_id: it for it in SeasonScore.objects.filter(**board, user__in=points)}
    new = [SeasonScore(**board, user_id=user) for user in points if user not in found]
    for score in *found.values(), *new:
        score.points += points[score.user_id]
        score.games += 1
    prepared.update_each(found.values(), "points", "games")
    SeasonScore.objects.bulk_create(new)


def apply_ratings(
    record: MatchRecord, results: Sequence[Result], board: BoardBias
) -> dict[int, elo.Change]:
    """Changes the results, their careers and the board, and saves none of them."""
    changes, biases = elo.rate(
        record.possible_endings,
        board.biases,
        {result.seat: result.career.skill for result in results},
        record.ending,
        {result.seat for result in results if result.outcome == tallies.LEFT},
    )
    board.learned = to_builtins(biases)
    for result in results:
        result.working = to_builtins(changes[result.seat])
        result.career.take(changes[result.seat])
    return changes
