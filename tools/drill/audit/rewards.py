"""What each ending earns, once: records, careers, ratings, crystals and places on the boards."""

from collections import defaultdict

from accounts.models import User
from lobby.models import DEALT_A_BOT, Match
from records import elo
from records.models import Career, MatchRecord, Result, SeasonScore
from tools.drill.record import Record, Verdict
from tower.contests import models as contests
from tower.contests.boards import Leaderboard
from tower.models import Run
from tower.progress import models as progress
from tower.progress.climbers import climber_of
from tower.rules.results import earnings
from tower.services import Climb


def check(record: Record, verdict: Verdict) -> None:
    for match in Match.objects.exclude(ended_at=None):
        records = MatchRecord.objects.filter(match=match).count()
        verdict.expect("records", match.pk, records, 1)
    for user in User.objects.all():
        _check_careers(user, verdict)
        _check_crystals(user, verdict)
        _check_boards(user, verdict)


def _check_careers(user: User, verdict: Verdict) -> None:
    wins: dict[tuple[str, bool], list[bool]] = defaultdict(list)
    careers = {(career.game, career.with_bots): career for career in user.careers.all()}
    for play in user.plays.exclude(match__ended_at=None).select_related("match"):
        with_bots = play.match.players.filter(DEALT_A_BOT).exists()
        wins[play.match.game, with_bots].append(bool(play.won))
    for game, with_bots in wins.keys() | careers:
        career, due = careers.get((game, with_bots), Career()), wins[game, with_bots]
        results = Result.objects.filter(career=career.pk).order_by("record")
        whose = f"{user.name} {game}{' with_bots' * with_bots}"
        verdict.note("records", len(due))
        verdict.expect("records", f"{whose} results", results.count(), len(due))
        verdict.expect("records", f"{whose} played", career.tally.total.played, len(due))
        verdict.expect("records", f"{whose} won", career.tally.total.won, sum(due))
        if not (with_bots or user.is_guest):
            changes = [change for result in results if (change := result.change)]
            _check_rating(whose, career, changes, len(due), verdict)
            scores = SeasonScore.objects.filter(user=user, game=game)
            games, points = sum(row.games for row in scores), sum(row.points for row in scores)
            verdict.expect("ratings", f"{whose} games", games, len(due))
            verdict.expect_sum("ratings", f"{whose} points", points, sum(c.points for c in changes))


def _check_rating(
    whose: str, career: Career, changes: list[elo.Change], games: int, verdict: Verdict
) -> None:
    verdict.note("ratings", games)
    verdict.expect("ratings", f"{whose} changes", len(changes), games)
    verdict.expect("ratings", f"{whose} rated_games", career.rated_games, games)
    moved = career.skill.rating - elo.START
    verdict.expect_sum("ratings", f"{whose} rating", moved, sum(c.change for c in changes))


def _check_crystals(user: User, verdict: Verdict) -> None:
    """Worked out again from how each run ended."""
    earned = 0
    for run in Run.objects.filter(user=user).exclude(ended_at=None):
        climb = Climb(run)
        pay = earnings.crystals(climb.book, climb.state)
        earned += pay
        verdict.note("crystals", pay)
        entries = progress.Entry.objects.filter(run=run).count()
        verdict.expect("crystals", f"{run.pk} journal_entry", entries, 1)
        lines = progress.Line.objects.filter(run=run).count()
        verdict.expect("crystals", run.pk, lines, int(pay > 0))
    verdict.expect_sum("crystals", user.name, climber_of(user.pk).crystals, earned)


def _check_boards(user: User, verdict: Verdict) -> None:
    for run in Run.objects.filter(user=user).exclude(ended_at=None):
        verdict.note("boards")
        verified = contests.Entry.objects.filter(run=run, verdict=contests.Verdict.VERIFIED)
        verdict.expect("boards", run.pk, verified.count(), 1)
    ranked = contests.Entry.objects.filter(user=user, verdict=contests.Verdict.VERIFIED)
    if best := ranked.order_by(*contests.BEST_FIRST).first():
        rows = Leaderboard.of_entry(best).rows.filter(
            user=user, entry=best, score=best.run.result.score
        )
        verdict.expect("boards", user.name, rows.count(), 1)
