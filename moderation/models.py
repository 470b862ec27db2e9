from datetime import datetime, timedelta
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from lobby.models import Match, Room

LONGEST_NOTE = 300


class Reason(models.TextChoices):
    """A choice and not a sentence, so that each reader has it in their own language."""

    ABUSE = "abuse", _("Insults or harassment")
    OFFENSIVE = "offensive", _("Offensive content")
    SPAM = "spam", _("Spam or advertising")
    CHEATING = "cheating", _("Cheating")
    SPOILING = "spoiling", _("Spoiling the game on purpose")
    OTHER = "other", _("Breaking the rules")


class Topic(models.TextChoices):
    MESSAGE = "message", pgettext_lazy("reported", "Message")
    NAME = "name", pgettext_lazy("reported", "Name")
    AVATAR = "avatar", pgettext_lazy("reported", "Avatar")
    PLAYER = "player", pgettext_lazy("reported", "Behaviour")
    RUN = "run", pgettext_lazy("reported", "Run on the boards")


class Report(models.Model):
    """It keeps copies, since a name can change and an abandoned game's chat is deleted."""

    id = models.UUIDField(primary_key=True, default=uuid4)  # a serial would count the sealed ones
    at = models.DateTimeField(default=timezone.now)
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="reports_made")
    accused = models.ForeignKey(User, models.CASCADE, related_name="+")
    topic = models.CharField(max_length=10, choices=Topic)
    reason = models.CharField(max_length=10, choices=Reason)
    comment = models.TextField(blank=True)
    text = models.TextField(blank=True)  # the message, the name, or the avatar's key
    jpeg = models.BinaryField(null=True)
    channel = models.CharField(max_length=20, blank=True)  # empty for words in a game's command
    is_secret = models.BooleanField(default=False)  # then nobody sees it while its match runs
    # Without constraints, so that reporting never waits for a table, nor a table for it.
    room = models.ForeignKey(
        Room, models.DO_NOTHING, null=True, db_constraint=False, db_index=False, related_name="+"
    )
    match_id = models.UUIDField(null=True)
    run_id = models.UUIDField(null=True)
    settled_by = models.ForeignKey("Action", models.SET_NULL, null=True, related_name="settled")

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ("view",)

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return reverse("admin:moderation_report_change", args=[self.pk])

    @property
    def match(self) -> Match | None:
        """None also if it was abandoned."""
        found = Match.objects.defer("snapshot")
        return found.filter(pk=self.match_id).first() if self.match_id else None


class Quote(models.Model):
    """A line of the talk around what was reported, as its reporter could read it."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="quotes")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True)
    channel = models.CharField(max_length=20, blank=True)
    text = models.TextField()
    is_reported = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"a line of report {self.report_id}"


class Kind(models.TextChoices):
    DISMISS = "dismiss", pgettext_lazy("moderation", "Dismiss")
    HIDE = "hide", _("Hide the message")
    WARN = "warn", pgettext_lazy("moderation", "Warn")
    MUTE = "mute", pgettext_lazy("moderation", "Mute")
    BAN = "ban", pgettext_lazy("moderation", "Ban")
    RESET_NAME = "reset_name", _("Reset the name")
    RESET_AVATAR = "reset_avatar", _("Reset the avatar")
    STRIKE = "strike", _("Take off the boards")
    CLOSE_ROOM = "close_room", _("Close the room")


class Action(models.Model):
    """A line of the log, with what it takes to undo it."""

    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=20, choices=Kind)
    moderator = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    subject = models.ForeignKey(User, models.SET_NULL, null=True, related_name="sanctions")
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="actions")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, db_index=False, related_name="+")
    run_id = models.UUIDField(null=True)
    reason = models.CharField(max_length=10, choices=Reason, default=Reason.OTHER)
    note = models.TextField(blank=True)  # to its subject
    minutes = models.PositiveIntegerField(default=0)  # of a mute or a ban
    text = models.TextField(blank=True)  # the message or the name that was taken away
    jpeg = models.BinaryField(null=True)
    changed = models.JSONField(default=dict)  # ids and keys, which no page may show
    undone_at = models.DateTimeField(null=True)
    undone_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name = _("moderator’s action")
        verbose_name_plural = _("moderation log")
        default_permissions = ("view",)
        permissions = [("moderate", "Can act on reports, players and rooms, and undo that")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    @property
    def until(self) -> datetime | None:
        return self.at + timedelta(minutes=self.minutes) if self.minutes else None


class Notice(models.Model):
    """Tells someone of an action, or of its undoing. It stays on their pages until they read it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    action = models.ForeignKey(Action, models.CASCADE, related_name="notices")
    is_undoing = models.BooleanField(default=False)
    is_read = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"action {self.action_id} for user {self.user_id}"
