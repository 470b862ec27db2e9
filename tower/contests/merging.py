"""Moves a guest's ranked runs to the account that they join. A guest plays no daily."""

from accounts import merging
from accounts.models import User
from records import ledger
from tower.contests import standings
from tower.contests.models import Entry, Standing


def prepare(guest: User, heir: User) -> None:
    """Each board keeps the better of the two rows."""
    with ledger.locked():
        rows = Standing.objects.filter(user=guest)
        best = list(rows.values_list("entry", flat=True))
        rows.delete()
        merging.move(Entry.objects.filter(user=guest), heir)
        for entry in Entry.objects.filter(pk__in=best):
            standings.refresh(entry)


merging.register("contests", prepare)
