"""What moderators may know of a run on the boards, and do to it."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils.translation import gettext as _

from moderation import runs
from tower import access
from tower.contests import entries
from tower.contests.models import Entry
from tower.models import Run, Step


def _find(run_id: UUID) -> runs.RankedRun | None:
    if (entry := Entry.objects.select_related("user").filter(pk=run_id).first()) is None:
        return None
    figures = {"score": entry.score, "floor": entry.floor, "turns": entry.turns}
    may_watch = access.open_to(AnonymousUser()).filter(pk=run_id).exists()
    return runs.RankedRun(
        user=entry.user,
        summary=_("Score %(score)d, floor %(floor)d, turn %(turns)d") % figures,
        address=reverse("tower:replay", args=[run_id]) if may_watch else "",
        is_on_a_board=entry.is_ranked and entry.standings.exists(),
        is_struck=entry.struck_at is not None,
    )


def _playing_since(moment: datetime) -> Iterable[int]:
    last_step = Step.objects.filter(run=OuterRef("pk"), number=OuterRef("number"), at__gt=moment)
    return Run.objects.filter(Exists(last_step), ended_at=None).values_list("user", flat=True)


BOARDS = runs.Boards(
    find=_find, strike=entries.strike, restore=entries.restore, playing_since=_playing_since
)
