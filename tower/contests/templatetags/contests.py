from django import template

from tower.contests import shown, standings
from tower.contests.models import Attempt
from tower.models import Run

register = template.Library()
register.simple_tag(shown.today_for)
register.simple_tag(shown.rank_of)
register.filter(standings.points)


@register.simple_tag
def card_of(run: Run) -> Attempt | None:
    return Attempt.objects.filter(run=run, is_first=True).first()
