"""Enters each finished match in the records, exactly once."""

import logging
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from msgspec import to_builtins

from accounts.models import User
from common import sql
from common.errors import OUTAGES, isolated
from lobby.games import GAMES
from lobby.kit.snapshots import load_state
from lobby.models import Match, Player
from lobby.signals import match_ended, match_forfeited
from records import elo, ledger, seasons, table_titles, tallies
from records.models import Award, BoardBias, Career, MatchRecord, Result, SeasonScore
from records.registry import RATED

logger = logging.getLogger(__name__)


@receiver(match_ended)
def enter_match(match: Match, players: Sequence[Player], **_signal: Any) -> None:
    """If this fails the match still ends, and `catch_up` enters it later."""
    with ledger.locked() as row:
        if not row.has_backlog and not _try_to_enter(match, players):
            row.has_backlog = True
            row.save()


@receiver(match_forfeited)
def enter_forfeit(match: Match, player: Player, at: datetime, **_signal: Any) -> None:
    """Records the host's loss alone, with no link to the match, which is deleted or secret."""
    if match.game not in RATED:
        return
    with isolated("A forfeit"), ledger.locked():
        career = _careers(match, [player.user_id], with_bots=False)[player.user_id]
        record = MatchRecord(game=match.game, ended_at=at)
        result = Result(record=record, career=career, seat=player.seat, outcome=tallies.ABORTED)
        _rate(match, record, [result])
        for new in (record, career, result):
            new.save()


def unentered() -> QuerySet[Match]:
    return Match.objects.filter(ended_at__isnull=False, record=None, game__in=list(GAMES))


def catch_up() -> None:
    """Enters the matches that have no record, oldest first. New ones queue behind them.

    One that fails again holds up no others, and is tried again by the next call.
    """
    failed: set[UUID] = set()
    missing = unentered()
    while True:
        with ledger.locked() as row:
            waiting = list(missing.exclude(pk__in=failed).order_by("ended_at").values_list("pk"))
            row.has_backlog = bool(waiting)
            row.save()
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
    dealt = Player.dealt(players)
    is_guest = dict(User.objects.filter(plays__match=match).values_list("pk", "is_guest"))
    people = {
        seat: player.user_id
        for seat, player in dealt.items()
        if player.user_id in is_guest and not player.has_no_result
    }
    with_bots = any(p.bot_number is not None or p.is_program for p in dealt.values())
    record = MatchRecord(match=match, game=match.game, ended_at=match.ended_at, ending=match.ending)
    if with_bots:
        record.unrated = MatchRecord.Unrated.BOTS
    elif match.unrated:
        record.unrated = MatchRecord.Unrated(match.unrated)
    elif any(is_guest[user] for user in people.values()):
        record.unrated = MatchRecord.Unrated.GUESTS
    elif _a_removal_may_have_paid(match, players, dealt):
        record.unrated = MatchRecord.Unrated.REMOVAL

    careers = _careers(match, list(people.values()), with_bots)
    results = []
    for seat, user in sorted(people.items()):
        player, career = dealt[seat], careers[user]
        outcome, tally = _outcome(match, player), career.tally
        tally.add(outcome, player.role, player.camp, seasons.day_of(match.ended_at))
        career.sums = to_builtins(tally)
        results.append(Result(career=career, seat=seat, role=player.role, outcome=outcome))
    if not record.unrated and match.game in RATED:
        _rate(match, record, results)
    record.save()
    for result in results:
        result.record = record  # which has its key only now
    Result.objects.bulk_create(results)
    sql.update([*careers.values()], ["sums", "rating", "best_rating", "rated_games"])
    earned = [
        (user, key) for user, career in careers.items() for key in table_titles.earned_by(career)
    ]
    awards = [Award(user_id=user, key=key) for user, key in earned]
    Award.objects.bulk_create(awards, ignore_conflicts=True)


def _a_removal_may_have_paid(
    match: Match, players: Sequence[Player], dealt: dict[int, Player]
) -> bool:
    """Whether a host removed someone and did not lose. Removing must not spare a host a loss."""
    hosts = [dealt.get(it.removed_by) for it in players if it.removed_by is not None]
    return any(
        host is None or _outcome(match, host) not in (tallies.LOST, tallies.LEFT) for host in hosts
    )


def _outcome(match: Match, player: Player) -> str:
    if player.walked_out:
        return tallies.LEFT
    if player.won:
        return tallies.WON
    return tallies.DRAWN if match.ending == "draw" else tallies.LOST


def _careers(match: Match, users: list[int | None], with_bots: bool) -> dict[int | None, Career]:
    which = {"game": match.game, "with_bots": with_bots}
    found = {it.user_id: it for it in Career.objects.filter(**which, user__in=users)}
    new = Career.objects.bulk_create(Career(**which, user_id=it) for it in users if it not in found)
    return found | {it.user_id: it for it in new}


def _rate(match: Match, record: MatchRecord, results: list[Result]) -> None:
    rated = RATED[match.game]
    state = load_state(GAMES[match.game].rules, bytes(match.snapshot), match.format)
    record.board = rated.board(state)
    record.endings = to_builtins(list(rated.endings(state).items()))
    which = {"game": record.game, "board": record.board}
    board = BoardBias.objects.filter(**which).first() or BoardBias(**which)
    changes = apply_ratings(record, results, board)
    board.save()
    season = seasons.season_of(seasons.day_of(record.ended_at))
    if season.closed_at is None:
        record.season = season
        points = {result.career.user_id: changes[result.seat].points for result in results}
        _score(record, points)


def _score(record: MatchRecord, points: dict[int | None, int]) -> None:
    """Adds to these users' season scores."""
    board = {"season_id": record.season_id, "game": record.game}
    found = {it.user_id: it for it in SeasonScore.objects.filter(**board, user__in=points)}
    known, new = [], []
    for user, gained in points.items():
        if score := found.get(user):
            score.points += gained
            score.games += 1
            known.append(score)
        else:
            new.append(SeasonScore(**board, user_id=user, points=gained, games=1))
    sql.update(known, ["points", "games"])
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
        {result.seat for result in results if result.outcome in (tallies.LEFT, tallies.ABORTED)},
    )
    board.learned = to_builtins(biases)
    for result in results:
        result.working = to_builtins(changes[result.seat])
        result.career.take(changes[result.seat])
    return changes
