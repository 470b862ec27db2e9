from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from lobby.games import title_of
from lobby.sharing import BaseShare, Shareable


class Room(models.Model):
    """A table and the people around it. Its row is the lock for all that belongs to it."""

    code = models.CharField(_("code"), max_length=12, unique=True)
    game = models.CharField(_("game"), max_length=30)
    options = models.JSONField(_("options"), default=dict)
    is_public = models.BooleanField(_("public"), default=False)
    host = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="hosted_rooms", verbose_name=_("host")
    )
    language = models.CharField(max_length=10, default="en")  # of its display and pictures
    match = models.OneToOneField("Match", models.SET_NULL, null=True, related_name="+")
    # The next three move with secret actions too, so no page may show them or sort by them.
    version = models.PositiveIntegerField(default=0)
    stream_start = models.PositiveIntegerField(default=0)  # the version where chat and log begin
    active_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True)  # while a countdown runs
    redactions = models.PositiveIntegerField(default=0)  # counts hiding and showing of its chat
    opened_at = models.DateTimeField(_("opened"), auto_now_add=True)
    closed_at = models.DateTimeField(_("closed"), null=True)
    closed_by_moderator = models.BooleanField(default=False)  # so its players cannot reopen it

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")
        indexes = [
            models.Index(
                fields=["active_at"], condition=models.Q(closed_at=None), name="open_rooms"
            )
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class Member(models.Model):
    """A person in a room, seated or watching, or a bot in a seat."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="memberships")
    bot_number = models.PositiveSmallIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    is_ready = models.BooleanField(default=False)
    volunteers = models.BooleanField(default=False)  # to take over a seat
    replaced_bot = models.BooleanField(default=False)  # which comes back if they give the seat up
    # A lease that each process renews for its open sockets, so that a crash cannot strand it.
    present_until = models.DateTimeField(null=True, db_index=True)
    away_since = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.user or 'bot'} in room {self.room_id}"

    @property
    def is_present(self) -> bool:
        return self.user_id is not None and self.away_since is None

    @property
    def is_program(self) -> bool:
        return self.user is not None and self.user.is_program


class Removal(models.Model):
    """Someone whom the host removed, and who may not come back."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="removals")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.user} out of room {self.room_id}"


class Match(Shareable):
    """One game. It is running until `ended_at` is set, and unfinished if its room closes first."""

    GUESTS, RESUMED = "guests", "resumed"
    LONG_PAUSE = timedelta(minutes=5)

    id = models.UUIDField(primary_key=True, default=uuid4)
    room = models.ForeignKey(Room, models.PROTECT, related_name="matches", verbose_name=_("room"))
    game = models.CharField(_("game"), max_length=30)
    format = models.PositiveSmallIntegerField()
    snapshot = models.BinaryField(default=b"")
    deadlines = models.JSONField(default=list)  # the rules' timers, as [command, game time]
    bot_seed = models.BigIntegerField()
    clock_zero = models.FloatField()  # when game time was zero; a pause moves it on
    paused_at = models.DateTimeField(null=True)
    paused_by_host = models.BooleanField(default=False)
    suspended_at = models.DateTimeField(null=True)  # paused because it kept failing
    long_pause_ended_at = models.DateTimeField(null=True)
    unrated = models.CharField(max_length=10, blank=True)  # a reason above, if one is known yet
    host_seat = models.PositiveSmallIntegerField(null=True)  # of the last player who was host
    pictured = models.PositiveSmallIntegerField(default=0)  # how many events have pictures
    picture_style = models.CharField(max_length=20, blank=True)
    failures = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True)
    ending = models.CharField(_("ending"), max_length=30, blank=True)
    is_public = models.BooleanField(_("public"), default=False)  # its room was, at deal and end
    hidden_words = models.JSONField(default=list)  # the marks of those in its events
    bot_code = models.CharField(max_length=16, blank=True)  # its digest, if one version played

    class Meta:
        verbose_name = _("match")
        verbose_name_plural = _("matches")

    def __str__(self) -> str:
        return f"{self.title} {self.started_at:%Y-%m-%d %H:%M}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.pk])

    @property
    def title(self) -> str:
        return title_of(self.game)

    def is_in_long_pause(self, now: datetime) -> bool:
        return self.paused_at is not None and now - self.paused_at > self.LONG_PAUSE

    @property
    def minutes(self) -> int:
        lasted = (self.ended_at or timezone.now()) - self.started_at
        return max(round(lasted.total_seconds() / 60), 1)

    def game_time(self, now: datetime) -> float:
        return (self.paused_at or now).timestamp() - self.clock_zero

    def wall_time(self, game_time: float) -> datetime:
        return datetime.fromtimestamp(self.clock_zero + game_time, UTC)


class Player(models.Model):
    """Someone's time in a seat. One row per person and match: nobody sees two seats' secrets."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="players")
    seat = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="plays")
    bot_number = models.PositiveSmallIntegerField(null=True)
    is_program = models.BooleanField(default=False)  # as its user, who may be deleted
    bot_stands_in = models.BooleanField(default=False)
    was_replaced = models.BooleanField(default=False)  # by a substitute
    walked_out = models.BooleanField(default=False)  # of a seat in play, and has not come back
    # If the seat was taken from them: the seat of the host who answers for that, or 0 for nobody.
    removed_by = models.PositiveSmallIntegerField(null=True)
    role = models.CharField(max_length=30, blank=True)  # these three are written at the end
    camp = models.CharField(max_length=30, blank=True)
    won = models.BooleanField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_seat_each")]
        indexes = [models.Index(fields=["user", "-id"], name="plays_newest_first")]

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.match_id}"

    @staticmethod
    def dealt(players: Iterable["Player"]) -> dict[int, "Player"]:
        """Who had each seat at the deal."""
        return {player.seat: player for player in sorted(players, key=lambda player: -player.pk)}

    @property
    def is_played_by_bot(self) -> bool:
        return self.user_id is None or self.bot_stands_in

    @property
    def has_no_result(self) -> bool:
        """Someone whose seat was taken from them shares its win, but not its loss."""
        return self.removed_by is not None and not self.won


# A match with such a player is a game with bots.
DEALT_A_BOT = models.Q(bot_number__isnull=False) | models.Q(is_program=True)


class Share(BaseShare):
    """A private room's finished match, which one of its players has opened to all."""

    match = models.OneToOneField(
        Match, models.CASCADE, primary_key=True, related_name="share", verbose_name=_("match")
    )
    by = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="shares", verbose_name=_("shared by")
    )
    at = models.DateTimeField(_("shared on"), default=timezone.now)

    class Meta:
        verbose_name = _("shared match")
        verbose_name_plural = _("shared matches")


class JournalEntry(models.Model):
    """One step of a match, with enough to show it again without running a rule."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="journal", db_index=False)
    version = models.PositiveIntegerField()  # the room's
    at = models.DateTimeField()
    actor = models.CharField(max_length=8)
    command = models.JSONField()
    format = models.PositiveSmallIntegerField()
    events = models.BinaryField()
    change = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["match", "version"], name="journal_by_version")]

    def __str__(self) -> str:
        return f"step {self.pk} of {self.match_id}"


class ChatLine(models.Model):
    """What somebody said, or a notice from the room about them."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="lines", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="lines")
    version = models.PositiveIntegerField()
    at = models.DateTimeField()
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="chat_lines")
    face = models.JSONField(null=True)  # seat, name and avatar at the time
    channel = models.CharField(max_length=20, blank=True)
    audience = models.JSONField(null=True)  # seats, or null for everyone
    text = models.TextField(blank=True)
    notice = models.CharField(max_length=20, blank=True)
    is_hidden = models.BooleanField(default=False)  # by a moderator

    class Meta:
        indexes = [models.Index(fields=["room", "version"], name="chat_by_version")]

    def __str__(self) -> str:
        return f"line {self.pk} in room {self.room_id}"


class Receipt(models.Model):
    """A command id that has been applied, so that a repeat is acknowledged and skipped."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="receipts", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    command_id = models.CharField(max_length=40)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "user", "command_id"], name="applied_once")
        ]

    def __str__(self) -> str:
        return self.command_id


class Timer(models.Model):
    """Something that is due. Its id is the token: a replaced or spent timer has no row."""

    BOT = "@bot"
    TAKEOVER = "@takeover"

    token = models.UUIDField(primary_key=True, default=uuid4)
    match = models.ForeignKey(Match, models.CASCADE, related_name="timers")
    kind = models.CharField(max_length=30)  # one of the above, or a command for the rules
    seat = models.PositiveSmallIntegerField(null=True)
    due = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.kind} at {self.due}"


class Heartbeat(models.Model):
    """A single row: when the sweep last ran."""

    at = models.DateTimeField(null=True)
    grace_until = models.DateTimeField(null=True)  # no deadline fires before it, after an outage

    def __str__(self) -> str:
        return str(self.at)


class GameDefaults(models.Model):
    """Whether a game can be played, and the options that its new rooms open with."""

    game = models.CharField(_("game"), max_length=30, primary_key=True)
    options = models.JSONField(default=dict)
    is_off = models.BooleanField(
        _("switched off"),
        default=False,
        help_text=_("No new game can start. Games that are running go on to their end."),
    )

    class Meta:
        verbose_name = _("game settings")
        verbose_name_plural = _("game settings")

    def __str__(self) -> str:
        return title_of(self.game)


def games_switched_off() -> set[str]:
    return set(GameDefaults.objects.filter(is_off=True).values_list("game", flat=True))
