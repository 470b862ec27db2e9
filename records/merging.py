"""A guest's careers, when they are brought to an account. A guest has no rating."""

from msgspec import to_builtins

from accounts import merging
from accounts.models import User
from records import ledger, table_titles, titles
from records.models import Career, Result


def prepare(guest: User, heir: User) -> None:
    with ledger.locked():
        for career in Career.objects.filter(user=guest):
            alike = Career.objects.filter(user=heir, game=career.game, with_bots=career.with_bots)
            if own := alike.first():
                _add(own, career)
                for key in table_titles.earned_by(own):
                    titles.grant(heir.pk, key)


def _add(own: Career, other: Career) -> None:
    Result.objects.filter(career=other).update(career=own)
    outcomes = (
        Result.objects.filter(career=own).order_by("record").values_list("outcome", flat=True)
    )
    tally = own.tally
    tally.absorb(other.tally, outcomes)
    own.sums = to_builtins(tally)
    own.save(update_fields=["sums"])
    other.delete()


merging.register("records", prepare)
