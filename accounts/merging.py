"""Moves all that is a guest's to another user, and then deletes the guest.

Every row that points to the guest moves, unless that would break a unique constraint. An app with
sums to add up or clashes to settle registers a part, in a module named `merging`.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import F, ManyToOneRel, QuerySet
from django.utils.translation import gettext as _

from accounts import services
from accounts.models import Block, Photo, User

NEVER_MOVED = (User.groups.through, User.user_permissions.through, Photo)


class Part(NamedTuple):
    """Each function takes the guest, and then the user who gets what is theirs."""

    prepare: Callable[[User, User], None]  # in the transaction; may raise a ValidationError
    describe: Callable[[User, User], Iterable[str]]  # a line for each kind of thing at stake


PARTS: dict[str, Part] = {}


def register(
    app_label: str,
    prepare: Callable[[User, User], None],
    describe: Callable[[User, User], Iterable[str]] = lambda guest, heir: (),
) -> None:
    PARTS[app_label] = Part(prepare, describe)


def _parts() -> list[Part]:
    """From the lowest app up, which is the order of their locks."""
    return [PARTS[app.label] for app in apps.get_app_configs() if app.label in PARTS][::-1]


def describe(guest: User, heir: User) -> list[str]:
    """Empty if the guest has nothing worth bringing."""
    return [line for part in _parts() for line in part.describe(guest, heir)]


@transaction.atomic
def merge(guest: User, heir: User) -> None:
    for part in _parts():
        part.prepare(guest, heir)
    both = User.objects.select_for_update().order_by("pk").in_bulk([guest.pk, heir.pk])
    if len(both) < 2 or not both[guest.pk].is_guest or both[guest.pk].is_banned:
        raise ValidationError(_("That guest can no longer be brought along."))
    guest, heir = both[guest.pk], both[heir.pk]
    for relation in User._meta.get_fields(include_hidden=True):
        model: Any = relation.related_model
        if isinstance(relation, ManyToOneRel) and model not in NEVER_MOVED:
            field = relation.field.name
            move(model._base_manager.filter(**{field: guest}), heir, field)
    Block.objects.filter(user=heir, blocked=F("user")).delete()
    for blocker in Block.objects.filter(blocked=heir).values_list("user", flat=True):
        services.announce_standing(blocker)
    _inherit_profile(guest, heir)
    services.delete_account(guest)
    services.announce_standing(heir.pk)


def move(rows: QuerySet[Any], heir: User, field: str = "user") -> None:
    """Leaves those behind that a unique constraint forbids the heir."""
    with suppress(IntegrityError), transaction.atomic():
        rows.update(**{field: heir})
        return
    for pk in list(rows.values_list("pk", flat=True)):
        with suppress(IntegrityError), transaction.atomic():
            rows.filter(pk=pk).update(**{field: heir})


def _inherit_profile(guest: User, heir: User) -> None:
    """A picture and a title where the heir has none. A mute comes along in any case."""
    has_photo = Photo.objects.filter(user=heir).exists()
    if not has_photo and Photo.objects.filter(user=guest).update(user=heir):
        heir.avatar = guest.avatar
    heir.title = heir.title or guest.title
    heir.muted_until = max(filter(None, (heir.muted_until, guest.muted_until)), default=None)
    heir.save(update_fields=["avatar", "title", "muted_until"])
    heir.programs.update(muted_until=heir.muted_until)
