"""A guest's sign-ups, when they are brought to an account."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts import merging
from accounts.models import User
from nights.models import Night


def describe(guest: User, heir: User) -> Iterator[str]:
    coming = guest.sign_ups.filter(night__state=Night.State.COMING)
    for title in coming.values_list("night__title", flat=True):
        yield _("Your sign-up for “%(title)s”") % {"title": title}


def prepare(guest: User, heir: User) -> None:
    """Of two sign-ups for one night, the earlier keeps its place."""
    for own in heir.sign_ups.filter(night__in=guest.sign_ups.values("night")):
        first, second = sorted([own, guest.sign_ups.get(night=own.night_id)], key=lambda it: it.pk)
        first.came |= second.came
        first.save(update_fields=["came"])
        second.delete()


merging.register("nights", prepare, describe)
