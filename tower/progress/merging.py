"""Moves a guest's runs and earnings to the account that they join."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.db.models import F
from django.utils.translation import gettext as _

from accounts import merging
from accounts.models import User
from tower.models import Run
from tower.progress import climbers, heirlooms
from tower.progress.models import STORED_HEIRLOOMS, Climber, Heirloom, Line, Meeting


def describe(guest: User, heir: User) -> Iterator[str]:
    if runs := Run.objects.filter(user=guest).count():
        yield _("Runs of the Tower, with all that they earned: %(count)d") % {"count": runs}
    if (extra := Heirloom.objects.filter(user__in=[guest, heir]).count() - STORED_HEIRLOOMS) > 0:
        yield _("Heirlooms that find no shelf, and would be lost: %(count)d") % {"count": extra}


def prepare(guest: User, heir: User) -> None:
    under_way = Run.objects.filter(user__in=[guest, heir], ended_at=None, is_set_aside=False)
    if len(under_way.select_for_update().values("pk")) > 1:  # runs are locked before their users
        raise ValidationError(
            _("You have a run of the Tower under way under both names. End one of them first.")
        )
    if Climber.objects.filter(user=guest).exists():
        brought, own = climbers.locked(guest), climbers.locked(heir)
        own.crystals = _join_ledgers(guest, heir)
        for choice in ("talents", "lantern", "companion", "bequest_id"):
            setattr(own, choice, getattr(own, choice) or getattr(brought, choice))
        brought.delete()
        own.save()
        _shelve_heirlooms(guest, heir)
        for subject, runs in Meeting.objects.filter(user=guest).values_list("subject", "runs"):
            Meeting.objects.filter(user=heir, subject=subject).update(runs=F("runs") + runs)


def _join_ledgers(guest: User, heir: User) -> int:
    """Gives the balance. What both had bought is paid for once."""
    merging.move(Line.objects.filter(user=guest), heir)
    lines, balance = list(Line.objects.filter(user=heir).order_by("pk")), 0
    for line in lines:
        line.balance = balance = balance + line.amount
    Line.objects.bulk_update(lines, ["balance"], batch_size=500)
    return balance


def _shelve_heirlooms(guest: User, heir: User) -> None:
    """The newest take the free shelves."""
    free = set(range(STORED_HEIRLOOMS)) - {it.shelf for it in heirlooms.stored(heir.pk)}
    brought = Heirloom.objects.filter(user=guest).order_by("-pk")
    for shelf, heirloom in zip(sorted(free), brought, strict=False):
        Heirloom.objects.filter(pk=heirloom.pk).update(user=heir, shelf=shelf)


merging.register("progress", prepare, describe)
