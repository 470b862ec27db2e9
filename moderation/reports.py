"""Making a report, and which reports a moderator may see."""

from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import photos
from accounts.models import User
from lobby.models import Match
from moderation.evidence import Evidence, Reportable
from moderation.models import Quote, Report, Topic
from moderation.ranks import MODERATE

REPORTS_PER_HOUR = 10


@transaction.atomic
def file(
    reporter: User, evidence: Evidence, exhibit: Reportable, reason: str, comment: str = ""
) -> Report:
    """A form that is sent twice makes one report."""
    if evidence.accused == reporter.pk:
        raise ValidationError(_("You cannot report yourself."))
    User.objects.select_for_update(no_key=True).get(pk=reporter.pk)
    named = {evidence.accused, *(line.user for line in exhibit.context if line.user)}
    still_here = set(User.objects.filter(pk__in=named).values_list("pk", flat=True))
    if evidence.accused not in still_here:
        raise ValidationError(_("That account has been deleted."))
    fields: dict[str, Any] = {
        "accused_id": evidence.accused,
        "topic": exhibit.topic,
        "reason": reason,
        "comment": comment,
        "text": exhibit.text,
        "channel": exhibit.line.channel if exhibit.line else "",
        "is_secret": bool(exhibit.line and exhibit.line.is_secret),
        "room_id": evidence.room_id,
        "match_id": evidence.match_id,
        "run_id": evidence.run_id if exhibit.topic == Topic.RUN else None,
    }
    if twin := reporter.reports_made.filter(settled_by=None, **fields).first():
        return twin
    now = timezone.now()
    recent = reporter.reports_made.filter(at__gt=now - timedelta(hours=1))
    if recent.count() >= REPORTS_PER_HOUR and not reporter.has_perm(MODERATE):
        refusal = _("You can make %(count)d reports an hour. You can still block this person.")
        raise ValidationError(refusal % {"count": REPORTS_PER_HOUR})
    jpeg = photos.jpeg_of(exhibit.text) if exhibit.topic == Topic.AVATAR else None
    report = Report.objects.create(reporter=reporter, at=now, jpeg=jpeg, **fields)
    Quote.objects.bulk_create(
        Quote(
            report=report,
            user_id=line.user if line.user in still_here else None,
            seat=line.seat,
            channel=line.channel,
            text=line.text,
            is_reported=line == exhibit.line,
        )
        for line in exhibit.context
    )
    return report


def match_is_running() -> Exists:
    return Exists(Match.objects.filter(pk=OuterRef("match_id"), ended_at=None))


def open_to(moderator: User) -> QuerySet[Report]:
    """The reports that this moderator may see. Every page and count starts from these.

    Of a running match's secret chat not even the report shows: it would tell who shares that chat.
    A report about staff is for admins, so that nobody learns who reported them or a colleague.
    """
    found = Report.objects.annotate(is_running=match_is_running())
    unsealed = found.exclude(is_secret=True, is_running=True).defer("jpeg")
    if moderator.is_superuser:
        return unsealed
    return unsealed.filter(accused__is_staff=False, accused__is_superuser=False)
