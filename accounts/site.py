"""The settings that an admin gives the whole hall."""

import time

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import words
from accounts.codes import read_code
from accounts.models import Invitation, SiteSettings

SECONDS_KEPT = 5
LONGEST_TEXT = 1000  # above the limit of every name, title and line of chat

renamed = Signal()  # for those who keep pictures that bear the hall's name
_kept, _read_at = SiteSettings(pk=1), -float("inf")


def current() -> SiteSettings:
    global _kept, _read_at
    _kept, _read_at = SiteSettings.objects.first() or SiteSettings(pk=1), time.monotonic()
    return _kept


def recent() -> SiteSettings:
    """For chat, which should not pay a query for each line."""
    return _kept if time.monotonic() - _read_at < SECONDS_KEPT else current()


def last_read() -> SiteSettings:
    """Without a query: for the event loop, and for the error page."""
    return _kept


def name() -> str:
    return current().title


@transaction.atomic
def save(settings: SiteSettings) -> None:
    before = current()
    settings.pk = 1
    settings.save()
    if (before.name, before.name_in_chinese) != (settings.name, settings.name_in_chinese):
        renamed.send(SiteSettings)
    current()


def refuse_blocked_words(text: str) -> None:
    """A validator for names and titles. Django asks it also about a text that is too long."""
    if words.found_in(text[:LONGEST_TEXT], current().blocked_words):
        raise ValidationError(_("That holds a word that is not allowed in this hall."))


def admits_registration(invitation: str) -> bool:
    return not current().is_invite_only or _valid(invitation).exists()


def spend_invitation(invitation: str) -> None:
    if current().is_invite_only and not _valid(invitation).update(uses_left=F("uses_left") - 1):
        raise ValidationError(_("That invitation has been used up, or has expired."))


def _valid(invitation: str) -> QuerySet[Invitation]:
    unspent = Invitation.objects.filter(uses_left__gt=0, expires_at__gt=timezone.now())
    return unspent.filter(code=read_code(invitation[:100]))
