import secrets
from datetime import datetime, timedelta
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractBaseUser, BaseUserManager, PermissionsMixin
from django.db import models
from django.db.models.functions import Lower, Replace
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from accounts.codes import new_code
from accounts.names import MOST_CODE_POINTS, clean_name, folded, marked_as_bot, name_key


def new_avatar() -> str:
    return secrets.token_hex(4)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """The account that logs in by this name, or else the one to which a moderator gave it."""
        accounts, typed = self.filter(is_guest=False), username or ""
        # A name that was registered with a blank such as U+2800 in it has that in its key.
        for key in dict.fromkeys((folded(typed), name_key(typed))):
            if account := accounts.filter(username=key).first():
                return account
        if account := self.given(typed).first():
            return account
        raise self.model.DoesNotExist

    def given(self, name: str) -> models.QuerySet["User"]:
        """Accounts that have this name from a moderator. They log in by the one before, too."""
        key = name_key(name).replace(" ", "")
        if not key[-1:].isdigit():  # a given name ends in a number
            return self.none()
        shown = self.alias(shown=Replace(Lower("name"), models.Value(" ")))
        renamed = shown.exclude(username=Lower("name")).order_by("pk")
        return renamed.filter(is_guest=False, owner=None, shown=key)

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        name = clean_name(username)
        user = self.model(name=name, username=name_key(name), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True)


class User(AbstractBaseUser, PermissionsMixin):
    """An account, or a guest who becomes one by choosing a password."""

    # An account's normalised name. A guest's is a random text too long to be anybody's name.
    username = models.CharField(_("name"), max_length=100, unique=True)
    name = models.CharField(_("shown name"), max_length=MOST_CODE_POINTS)
    avatar = models.CharField(max_length=16, default=new_avatar, editable=False)
    title = models.CharField(max_length=90, blank=True, editable=False)  # worn
    is_guest = models.BooleanField(_("guest"), default=False)
    is_active = models.BooleanField(_("active"), default=True)
    is_staff = models.BooleanField(_("staff"), default=False)
    joined_at = models.DateTimeField(_("joined"), auto_now_add=True)
    recovery_fingerprint = models.CharField(max_length=64, blank=True, editable=False)
    personal_token = models.CharField(max_length=32, blank=True, db_index=True, editable=False)
    # On this row, which rooms and pages read anyway. Moderation's log says why.
    muted_until = models.DateTimeField(_("muted until"), null=True, editable=False)
    banned_until = models.DateTimeField(_("banned until"), null=True, editable=False)
    # Only a program has one: a player that its owner's code runs through the API.
    owner = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        editable=False,
        related_name="programs",
        verbose_name=_("owner of this bot"),
    )

    _password: str | None  # Django keeps a new password here until it is saved
    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")

    def __str__(self) -> str:
        return self.shown_name

    @property
    def is_program(self) -> bool:
        return self.owner_id is not None

    @property
    def shown_name(self) -> str:
        return marked_as_bot(self.name) if self.is_program else self.name

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()


class Photo(models.Model):
    """An uploaded avatar, as we encoded it. Its key is its user's `avatar`."""

    user = models.OneToOneField(User, models.CASCADE, related_name="photo", verbose_name=_("user"))
    key = models.CharField(max_length=16, unique=True)
    jpeg = models.BinaryField()

    class Meta:
        verbose_name = _("uploaded avatar")
        verbose_name_plural = _("uploaded avatars")

    def __str__(self) -> str:
        return self.key


class AdminInvitation(models.Model):
    """The one-time link that a hall without an admin prints as it starts."""

    fingerprint = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return self.fingerprint


class Block(models.Model):
    """`user` does not see what `blocked` writes. Nobody else is told."""

    user = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="blocked_once")]

    def __str__(self) -> str:
        return f"{self.user_id} blocks {self.blocked_id}"


class SiteSettings(models.Model):
    """A single row, and none until an admin saves it. `accounts.site` reads it."""

    name = models.CharField(
        _("name of the hall"),
        max_length=30,
        blank=True,
        help_text=_("On every page and picture. Leave it empty for Duskhall."),
    )
    name_in_chinese = models.CharField(
        _("name in Chinese"), max_length=30, blank=True, help_text=_("Only if it differs.")
    )
    announcement = models.TextField(
        _("announcement"),
        max_length=500,
        blank=True,
        help_text=_("At the top of every page, and in each room’s menu."),
    )
    announcement_in_chinese = models.TextField(
        _("announcement in Chinese"), max_length=500, blank=True, help_text=_("Only if it differs.")
    )
    is_invite_only = models.BooleanField(
        _("registration by invitation only"),
        default=False,
        help_text=_("A new account then needs an invitation link, which you make here in admin."),
    )
    admits_guests = models.BooleanField(
        _("guests may play"),
        default=True,
        help_text=_("If not, a newcomer needs an account. Those who are guests already may stay."),
    )
    blocked_words = models.TextField(
        _("blocked words"),
        blank=True,
        help_text=_(
            "One on each line. They are refused in chat, names and titles. An English word matches "
            "whole words only; put * before or after it to match longer ones too."
        ),
    )

    class Meta:
        verbose_name = _("site settings")
        verbose_name_plural = _("site settings")

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return _in_readers_language(self.name, self.name_in_chinese) or gettext("Duskhall")

    @property
    def news(self) -> str:
        return _in_readers_language(self.announcement, self.announcement_in_chinese)


def _in_readers_language(usual: str, chinese: str) -> str:
    return (chinese or usual) if get_language() == "zh-hans" else (usual or chinese)


def new_invitation_code() -> str:
    return new_code(16)


def in_a_week() -> datetime:
    return timezone.now() + timedelta(days=7)


class Invitation(models.Model):
    """A link that lets people register while registration is by invitation only."""

    code = models.CharField(max_length=16, unique=True, default=new_invitation_code, editable=False)
    label = models.CharField(_("whom it is for"), max_length=60, blank=True)
    uses_left = models.PositiveSmallIntegerField(_("accounts that it can still make"), default=1)
    expires_at = models.DateTimeField(_("valid until"), default=in_a_week)

    class Meta:
        verbose_name = _("invitation to register")
        verbose_name_plural = _("invitations to register")

    def __str__(self) -> str:
        return self.label or f"#{self.pk}"

    def get_absolute_url(self) -> str:
        return f"{reverse('register')}?invitation={self.code}"


class Submission(models.Model):
    """A browser's last form, for `accounts.repeats`. Only that browser's cookie opens it."""

    key = models.CharField(max_length=64, primary_key=True)
    browser = models.CharField(max_length=64, db_index=True)
    mark = models.CharField(max_length=8)
    at = models.DateTimeField(db_index=True)
    answer = models.TextField(blank=True)  # sealed; empty while the view runs

    def __str__(self) -> str:
        return str(self.at)
