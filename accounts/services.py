"""Every change to an account."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from textwrap import wrap
from typing import Any

from axes.utils import reset as lift_login_throttle
from django.contrib import auth
from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.db.models.signals import post_save
from django.dispatch import Signal, receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import hosts, site
from accounts.codes import fingerprint, new_code
from accounts.models import AdminInvitation, User
from accounts.names import name_key
from common.commits import after_commit

# Both carry `user`. A receiver of `renaming` may refuse the new name with a ValidationError.
renaming = Signal()
sessions_changed = Signal()
# Carries `user_id`, after the commit: there is a new sanction, notice or block for their pages.
standing_changed = Signal()


def log_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


def log_out(request: HttpRequest) -> None:
    user = request.user
    auth.logout(request)
    if isinstance(user, User):
        _announce_sessions_changed(user)


def create_guest(name: str) -> User:
    if not site.current().admits_guests:
        raise ValidationError(_("This hall does not take guests. Please log in to play."))
    site.refuse_blocked_words(name)
    guest = User(
        name=name, username=secrets.token_hex(45), is_guest=True, personal_token=new_code(24)
    )
    guest.set_unusable_password()
    guest.save()
    return guest


@transaction.atomic
def renew_personal_link(request: HttpRequest, guest: User) -> None:
    """Logs out every other browser, since sessions rest on the guest's random password.

    This one keeps its session's key. With a new one, its other tabs would be logged out until the
    answer came, and a guest has no password to come back with.
    """
    guest.personal_token = new_code(24)
    guest.set_unusable_password()
    guest.save(update_fields=["personal_token", "password"])
    request.session[auth.HASH_SESSION_KEY] = guest.get_session_auth_hash()
    request.session.save()
    _announce_sessions_changed(guest)


def refuse_if_muted(user: User) -> None:
    """For names and pictures, through which a muted player could still speak."""
    if user.is_muted:
        raise ValidationError(_("You cannot choose a new name or picture while you are muted."))


def register(
    name: str,
    password: str,
    guest: User | None = None,
    terms: Callable[[User], None] = lambda user: None,
) -> tuple[User, str]:
    """Makes an account, out of the guest if there is one, and its recovery code.

    `terms` runs in the transaction and may refuse. Hashing the password is slow, so it comes first.
    """
    user = guest or User()
    user.is_guest, user.personal_token = False, ""
    user.set_password(password)
    with _naming(user, name):
        user.save()
        terms(user)
        return user, renew_recovery_code(user)


def sign_up(name: str, password: str, guest: User | None, invitation: str) -> tuple[User, str]:
    """Registers, spending the invitation if the hall asks for one. A refused name spends none."""
    return register(name, password, guest, lambda user: site.spend_invitation(invitation))


def rename(user: User, name: str, by_moderator: bool = False) -> None:
    with _naming(user, name, by_moderator):
        user.save(update_fields=["name", "username"])


@contextmanager
def _naming(user: User, name: str, by_moderator: bool = False) -> Iterator[None]:
    try:
        if not by_moderator:
            site.refuse_blocked_words(name)
            if name != user.name:
                refuse_if_muted(user)
    except ValidationError as error:
        raise ValidationError({"name": error.messages}) from error
    user.name = name
    if not (user.is_guest or by_moderator):  # or its owner could not log in to learn of it
        user.username = name_key(name)
        if User.objects.given(name).exclude(pk=user.pk).exists():
            raise _taken()
    try:
        with transaction.atomic():
            if user.pk:
                renaming.send(User, user=user)
            yield
    except IntegrityError as error:
        raise _taken() from error


def _taken() -> ValidationError:
    return ValidationError({"name": _("That name is taken. Please choose another.")})


def account_named(name: str) -> User | None:
    try:
        return User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        return None


def change_password(user: User, password: str) -> None:
    user.set_password(password)
    user.save(update_fields=["password"])


def renew_recovery_code(user: User) -> str:
    code = new_code(20)
    user.recovery_fingerprint = fingerprint(code)
    user.save(update_fields=["recovery_fingerprint"])
    return "-".join(wrap(code, 4))


def recover(name: str, code: str, password: str) -> tuple[User, str]:
    """Spends a recovery code on a new password, and gives a new code."""
    refusal = ValidationError(_("That name and recovery code do not match."))
    holders = User.objects.filter(is_active=True, recovery_fingerprint=fingerprint(code))
    user = account_named(name)
    if user is None or not holders.filter(pk=user.pk).exists():
        raise refusal
    user.password = make_password(password)  # slow, and so before the transaction
    with transaction.atomic():
        if not holders.filter(pk=user.pk).update(password=user.password):
            raise refusal
        _announce_sessions_changed(user)
        _lift_throttle(user)
        return user, renew_recovery_code(user)


def _lift_throttle(user: User) -> None:
    lift_login_throttle(username=user.username)
    if not (user.is_guest or user.is_program):
        lift_login_throttle(username=name_key(user.name))  # which a moderator may have given


def _admins() -> QuerySet[User]:
    """Those who can open Django admin and grant any right there."""
    return User.objects.filter(
        is_superuser=True, is_staff=True, is_active=True, is_guest=False, owner=None
    )


def are_the_last_admins(*users: User) -> bool:
    """Inside a transaction it locks the admins, so that two cannot each leave it to the other."""
    admins = _admins().exclude(banned_until__gt=timezone.now()).order_by("pk")
    if transaction.get_connection().in_atomic_block:
        admins = admins.select_for_update(no_key=True)
    standing = set(admins.values_list("pk", flat=True))
    return bool(standing) and standing <= {user.pk for user in users}


def refuse_to_lose_last_admin(user: User) -> None:
    if are_the_last_admins(user):
        raise ValidationError(_("You are this hall’s only admin. Make somebody else one first."))


@transaction.atomic
def delete_account(user: User) -> None:
    """Each app's `on_delete` and `pre_delete` say what stays. No session outlives its user."""
    if user.is_superuser:
        refuse_to_lose_last_admin(user)
    mentions = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk)
    )
    mentions.update(object_repr=f"#{user.pk}")
    _lift_throttle(user)
    for program in user.programs.all():
        delete_account(program)
    User.objects.filter(pk=user.pk).delete()


@transaction.atomic
def invite_first_admin() -> str | None:
    """A new token for as long as the hall has no admin. It replaces any earlier one."""
    AdminInvitation.objects.all().delete()
    if _admins().exists():
        return None
    token = new_code(24)
    AdminInvitation.objects.create(fingerprint=fingerprint(token))
    return token


def is_admin_invitation(token: str) -> bool:
    return AdminInvitation.objects.filter(fingerprint=fingerprint(token)).exists()


def create_first_admin(
    token: str, name: str, password: str, guest: User | None
) -> tuple[User, str]:
    def spend_link(admin: User) -> None:
        spent, _kinds = AdminInvitation.objects.filter(fingerprint=fingerprint(token)).delete()
        if not spent:
            raise ValidationError(_("This link has been used or replaced."))
        hosts.appoint(admin)

    user = guest or User()
    user.is_staff = user.is_superuser = True
    return register(name, password, user, spend_link)


@receiver(post_save, sender=User)
def _appoint_first_admin(instance: User, created: bool, raw: bool, **_signal: Any) -> None:
    """A receiver, so that an admin made by `createsuperuser` is a host too."""
    other_admins = User.objects.filter(is_superuser=True).exclude(pk=instance.pk)
    if created and not raw and instance.is_superuser and not other_admins.exists():
        hosts.appoint(instance)


@receiver(post_save, sender=User)
def _notice_ended_sessions(instance: User, **_signal: Any) -> None:
    """A receiver, so that a new password or a deactivation counts in Django admin too."""
    if instance._password is not None or not instance.is_active:
        _announce_sessions_changed(instance)


def _announce_sessions_changed(user: User) -> None:
    after_commit(sessions_changed.send, User, user=user)


def announce_standing(user_id: int) -> None:
    after_commit(standing_changed.send, User, user_id=user_id)
