from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.codes import new_code
from accounts.models import User
from lobby.games import GAMES, Game
from lobby.models import Room

LONGEST_TITLE = 60
LONGEST_NOTE = 300
SEATS_KEPT_FOR = timedelta(minutes=10)
LATEST_OPENING = timedelta(hours=2)  # after downtime; any later, and nobody is still waiting


def new_night_code() -> str:
    return new_code(8)


def is_listed() -> models.Q:
    """A banned player's sign-up is passed over, and counts again when the ban ends or is undone."""
    is_banned = models.Q(user__banned_until__gt=timezone.now())
    return models.Q(user__is_active=True) & ~is_banned


class Night(models.Model):
    """A table that opens by itself. Its row is the lock for its sign-ups, taken before a room's."""

    class State(models.TextChoices):
        COMING = "coming", _("Coming up")
        GATHERING = "gathering", _("Open, with seats kept")
        HELD = "held", _("Held")
        CANCELLED = "cancelled", _("Cancelled")
        MISSED = "missed", _("Did not open")

    code = models.CharField(_("code"), max_length=12, unique=True, default=new_night_code)
    title = models.CharField(pgettext_lazy("of a game night", "Title"), max_length=LONGEST_TITLE)
    note = models.CharField(
        pgettext_lazy("of a game night", "Note"), max_length=LONGEST_NOTE, blank=True
    )
    game = models.CharField(_("game"), max_length=30)
    options = models.JSONField(_("options"), default=dict)
    seats = models.PositiveSmallIntegerField(pgettext_lazy("of a game night", "Seats"))
    language = models.CharField(max_length=10, default="en")  # of the room's display and pictures
    starts_at = models.DateTimeField(_("starts"), db_index=True)
    host = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="nights", verbose_name=_("scheduled by")
    )
    state = models.CharField(_("state"), max_length=10, choices=State, default=State.COMING)
    revision = models.PositiveIntegerField(default=0)  # tells a calendar app which file is newer
    room = models.OneToOneField(
        Room, models.SET_NULL, null=True, related_name="night", verbose_name=_("room")
    )
    seats_kept_until = models.DateTimeField(null=True)
    host_came = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("game night")
        verbose_name_plural = _("game nights")
        indexes = [models.Index(fields=["state", "starts_at"], name="nights_by_state")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("nights:night", args=[self.code])

    @property
    def played(self) -> Game:
        return GAMES[self.game]

    @property
    def is_coming(self) -> bool:
        return self.state == Night.State.COMING

    @property
    def is_open(self) -> bool:
        return self.room is not None and self.room.closed_at is None

    @property
    def listed(self) -> "models.QuerySet[SignUp]":
        return self.sign_ups.filter(is_listed()).select_related("user")

    @property
    def host_in_good_standing(self) -> User | None:
        return self.host if self.host and self.host.is_active and not self.host.is_banned else None


class SignUp(models.Model):
    """In order of id, the first fill the seats and the rest are the waiting list."""

    night = models.ForeignKey(Night, models.CASCADE, "sign_ups", verbose_name=_("game night"))
    user = models.ForeignKey(User, models.CASCADE, "sign_ups", verbose_name=_("user"))
    at = models.DateTimeField(_("signed up"), auto_now_add=True)
    came = models.BooleanField(_("came"), default=False)  # while seats were kept

    class Meta:
        verbose_name = _("sign-up")
        verbose_name_plural = _("sign-ups")
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["night", "user"], name="one_sign_up_each")]

    def __str__(self) -> str:
        return f"{self.user} · {self.night}"
