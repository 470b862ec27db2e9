"""Every change to an account."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import wrap
from typing import Any

from axes.utils import reset as lift_login_throttle
from django.contrib import auth
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models.signals import post_save
from django.dispatch import Signal, receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import hosts, site
from accounts.codes import fingerprint, new_code
from accounts.commits import after_commit
from accounts.models import AdminInvitation, User
from accounts.names import name_key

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


def renew_personal_link(guest: User) -> None:
    guest.personal_token = new_code(24)
    guest.save(update_fields=["personal_token"])


def register(name: str, password: str, guest: User | None = None) -> tuple[User, str]:
    """Makes an account, out of the guest if there is one, and its recovery code."""
    user = guest or User()
    user.is_guest, user.personal_token = False, ""
    user.set_password(password)
    with _naming(user, name):
        user.save()
        return user, renew_recovery_code(user)


@transaction.atomic
def sign_up(name: str, password: str, guest: User | None, invitation: str) -> tuple[User, str]:
    """`register`, on the hall's terms. A refused name costs no invitation."""
    made = register(name, password, guest)
    site.spend_invitation(invitation)
    return made


def rename(user: User, name: str, by_moderator: bool = False) -> None:
    with _naming(user, name, by_moderator):
        user.save(update_fields=["name", "username"])


@contextmanager
def _naming(user: User, name: str, by_moderator: bool = False) -> Iterator[None]:
    try:
        if not by_moderator:
            site.refuse_blocked_words(name)
    except ValidationError as error:
        raise ValidationError({"name": error.messages}) from error
    user.name = name
    if not (user.is_guest or by_moderator):  # or its owner could not log in to learn of it
        user.username = name_key(name)
    try:
        with transaction.atomic():
            if user.pk:
                renaming.send(User, user=user)
            yield
    except IntegrityError as error:
        raise ValidationError({"name": _("That name is taken. Please choose another.")}) from error


def change_password(user: User, password: str) -> None:
    user.set_password(password)
    user.save(update_fields=["password"])


def renew_recovery_code(user: User) -> str:
    code = new_code(20)
    user.recovery_fingerprint = fingerprint(code)
    user.save(update_fields=["recovery_fingerprint"])
    return "-".join(wrap(code, 4))


@transaction.atomic
def recover(name: str, code: str, password: str) -> tuple[User, str]:
    """Spends a recovery code on a new password, and gives a new code."""
    accounts = User.objects.select_for_update().filter(is_active=True, username=name_key(name))
    user = accounts.filter(recovery_fingerprint=fingerprint(code)).first()
    if user is None:
        raise ValidationError(_("That name and recovery code do not match."))
    change_password(user, password)
    lift_login_throttle(username=user.username)
    return user, renew_recovery_code(user)


def are_the_last_admins(*users: User) -> bool:
    """Inside a transaction it locks the admins, so that two cannot each leave it to the other."""
    admins = User.objects.filter(is_superuser=True, is_active=True).order_by("pk")
    if transaction.get_connection().in_atomic_block:
        admins = admins.select_for_update(no_key=True)
    standing = set(admins.values_list("pk", flat=True))
    return bool(standing) and standing <= {user.pk for user in users}


@transaction.atomic
def delete_account(user: User) -> None:
    """Each app's `on_delete` and `pre_delete` say what stays. No session outlives its user."""
    if user.is_superuser and are_the_last_admins(user):
        raise ValidationError(_("You are this hall’s only admin. Make somebody else one first."))
    mentions = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk)
    )
    mentions.update(object_repr=f"#{user.pk}")
    lift_login_throttle(username=user.username)
    for program in user.programs.all():
        delete_account(program)
    User.objects.filter(pk=user.pk).delete()


@transaction.atomic
def invite_first_admin() -> str | None:
    """A new token for as long as the hall has no admin. It replaces any earlier one."""
    AdminInvitation.objects.all().delete()
    if User.objects.filter(is_superuser=True).exists():
        return None
    token = new_code(24)
    AdminInvitation.objects.create(fingerprint=fingerprint(token))
    return token


def is_admin_invitation(token: str) -> bool:
    return AdminInvitation.objects.filter(fingerprint=fingerprint(token)).exists()


@transaction.atomic
def create_first_admin(
    token: str, name: str, password: str, guest: User | None
) -> tuple[User, str]:
    spent, _kinds = AdminInvitation.objects.filter(fingerprint=fingerprint(token)).delete()
    if not spent:
        raise ValidationError(_("This link has been used or replaced."))
    user = guest or User()
    user.is_staff = user.is_superuser = True
    admin, recovery_code = register(name, password, user)
    hosts.appoint(admin)
    return admin, recovery_code


@receiver(post_save, sender=User)
def _appoint_first_admin(instance: User, created: bool, raw: bool, **_signal: Any) -> None:
    """Here, so that one made by `createsuperuser` is a host too."""
    other_admins = User.objects.filter(is_superuser=True).exclude(pk=instance.pk)
    if created and not raw and instance.is_superuser and not other_admins.exists():
        hosts.appoint(instance)


@receiver(post_save, sender=User)
def _notice_ended_sessions(instance: User, **_signal: Any) -> None:
    """Here, so that a new password or a deactivation counts in Django admin too."""
    if instance._password is not None or not instance.is_active:
        _announce_sessions_changed(instance)


def _announce_sessions_changed(user: User) -> None:
    after_commit(sessions_changed.send, User, user=user)


def announce_standing(user_id: int) -> None:
    after_commit(standing_changed.send, User, user_id=user_id)
