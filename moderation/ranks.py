"""Who moderates, and whom. Admins stand above other staff, and staff above players."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS, transaction

from accounts.models import User
from moderation.models import Action, Kind

MODERATORS = "Moderators"
MODERATE = "moderation.moderate"
PERMISSIONS = (
    MODERATE,
    "moderation.view_report",
    "moderation.view_action",
    "accounts.view_user",
    "lobby.view_room",
)


def make_group(apps: Any = None, using: str = DEFAULT_DB_ALIAS, **_signal: Any) -> None:
    """After migrating. A group that has permissions is left as its admin made it."""
    if apps and "action" not in apps.all_models["moderation"]:  # migrated only part of the way
        return
    for label in {name.partition(".")[0] for name in PERMISSIONS}:
        create_permissions(installed.get_app_config(label), verbosity=0, using=using)
    group, _is_new = Group.objects.using(using).get_or_create(name=MODERATORS)
    if not group.permissions.exists():
        known = Permission.objects.using(using)
        group.permissions.set(
            known.get(content_type__app_label=label, codename=codename)
            for label, codename in (name.split(".") for name in PERMISSIONS)
        )


@transaction.atomic
def appoint(*users: User) -> None:
    Group.objects.get_or_create(name=MODERATORS)[0].user_set.add(*users)
    User.objects.filter(pk__in=[user.pk for user in users]).update(is_staff=True)


@transaction.atomic
def dismiss(*users: User) -> None:
    """They stay staff only if they have some other right."""
    Group.objects.get_or_create(name=MODERATORS)[0].user_set.remove(*users)
    for user in User.objects.filter(pk__in=[user.pk for user in users], is_superuser=False):
        if not user.get_all_permissions():
            User.objects.filter(pk=user.pk).update(is_staff=False)


def may_act(moderator: User, kind: str, subject: User | None) -> bool:
    """An admin cannot be muted or banned, so that somebody is always left to undo actions."""
    if subject is None:
        return True
    if moderator.is_superuser:
        return not (subject.is_superuser and kind in (Kind.MUTE, Kind.BAN))
    return subject != moderator and not (subject.is_staff or subject.is_superuser)


def may_undo(moderator: User, action: Action) -> bool:
    if moderator.is_superuser:
        return True
    is_an_admins = action.moderator is not None and action.moderator.is_superuser
    return not is_an_admins and may_act(moderator, action.kind, action.subject)
