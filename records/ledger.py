from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from records.models import Ledger


@contextmanager
def locked() -> Iterator[Ledger]:
    """One change of records at a time, since each rating builds on all that came before."""
    with transaction.atomic():
        yield Ledger.objects.select_for_update().get_or_create(pk=1)[0]
