from uuid import UUID

from django import template

from tower.contests import display, standings
from tower.contests.boards import Leaderboard
from tower.contests.models import Attempt, Entry

register = template.Library()
register.simple_tag(display.today_for)
register.simple_tag(display.rank_of)
register.filter(standings.points)


@register.simple_tag
def first_attempt(run_id: UUID) -> Attempt | None:
    return Attempt.objects.filter(run=run_id, is_first=True).first()


@register.simple_tag
def board_of(run_id: UUID) -> Leaderboard | None:
    entry = Entry.objects.filter(run=run_id).first()
    return Leaderboard.of_entry(entry) if entry else None
