"""A career as its profile shows it."""

from dataclasses import dataclass
from datetime import date, datetime

from django.utils.translation import gettext as _
from msgspec import convert

from lobby.games import Game
from records import charts, paging, seasons, standings
from records.elo import Change
from records.models import Career
from records.tallies import ABORTED, WON, Count, Tally

CHARTED_GAMES = 60
FORM_GAMES = 10


@dataclass(frozen=True)
class Split:
    name: str
    count: Count
    portrait: str = ""


@dataclass(frozen=True)
class Month:
    first_day: date
    count: Count
    played_height: int  # in percent of the busiest month
    won_height: int


@dataclass(frozen=True)
class CareerSummary:
    career: Career
    tally: Tally
    place: int | None
    board_page: int
    form: list[str]  # the latest outcomes, oldest first
    charts: list[charts.Chart]
    months: list[Month]
    camps: list[Split]
    roles: list[Split]


def show(career: Career, game: Game) -> CareerSummary:
    tally, place, position = career.tally, None, 1
    latest = career.results.exclude(outcome=ABORTED).order_by("-record_id")
    outcomes = list(latest.values_list("record__ended_at", "outcome")[:CHARTED_GAMES])
    drawn = [charts.line(_("Win rate"), _win_rates(tally.total, outcomes), "%", (0, 100))]
    if career.rating is not None:
        place, position = paging.locate(career, standings.all_time(game.slug), standings.BY_RATING)
        drawn.insert(0, rating_chart(career))
    return CareerSummary(
        career,
        tally,
        place,
        paging.page_of(position),
        [outcome for _at, outcome in reversed(outcomes[:FORM_GAMES])],
        [chart for chart in drawn if chart],
        _months(tally.months) if tally.months else [],
        [Split(str(game.camps.get(camp, camp)), count) for camp, count in _by_use(tally.camps)],
        [
            Split(str(game.roles[role]), count, game.portrait(role))
            for role, count in _by_use(tally.roles)
        ],
    )


def rating_chart(career: Career) -> charts.Chart | None:
    rated = career.results.filter(working__isnull=False).order_by("-record_id")
    latest = list(rated.values_list("record__ended_at", "working")[:CHARTED_GAMES])
    changes = [(_day(at), convert(working, Change)) for at, working in reversed(latest)]
    series = [(day, change.after) for day, change in changes]
    first = [(day, change.before) for day, change in changes[:1]]
    return charts.line(_("Rating"), first + series)


def _win_rates(total: Count, newest_first: list[tuple[datetime, str]]) -> list[tuple[str, int]]:
    """The whole career's rate after each game, found by taking games off the total."""
    rates = []
    for at, outcome in newest_first:
        rates.append((_day(at), total.percent))
        total = Count(total.played - 1, total.won - (outcome == WON))
    return rates[::-1]


def _day(moment: datetime) -> str:
    return seasons.day_of(moment).isoformat()


def _months(counts: dict[str, Count]) -> list[Month]:
    """The twelve up to the last that has a game."""
    days = [date.fromisoformat(max(counts))]
    while len(days) < 12:
        days.insert(0, (days[0] - seasons.DAY).replace(day=1))
    year = [(day, counts.get(day.isoformat(), Count())) for day in days]
    most = max(count.played for _first, count in year)
    return [Month(day, it, 100 * it.played // most, 100 * it.won // most) for day, it in year]


def _by_use(counts: dict[str, Count]) -> list[tuple[str, Count]]:
    return sorted(counts.items(), key=lambda item: (-item[1].played, item[0]))
