import secrets
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractBaseUser, BaseUserManager, PermissionsMixin
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.names import LONGEST_NAME, clean_name, name_key


def new_avatar() -> str:
    return secrets.token_hex(4)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=name_key(username or ""), is_guest=False)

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
    name = models.CharField(_("shown name"), max_length=LONGEST_NAME)
    avatar = models.CharField(max_length=16, default=new_avatar, editable=False)
    title = models.CharField(max_length=90, blank=True, editable=False)  # worn
    is_guest = models.BooleanField(_("guest"), default=False)
    is_active = models.BooleanField(_("active"), default=True)
    is_staff = models.BooleanField(_("staff"), default=False)
    joined_at = models.DateTimeField(_("joined"), auto_now_add=True)
    recovery_fingerprint = models.CharField(max_length=64, blank=True, editable=False)
    personal_token = models.CharField(max_length=32, blank=True, db_index=True, editable=False)

    _password: str | None  # Django keeps a new password here until it is saved
    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")

    def __str__(self) -> str:
        return self.name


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
