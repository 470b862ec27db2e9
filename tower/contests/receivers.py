from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from records.seasons import season_closed
from tower.contests import closing, entries, standings
from tower.contests.models import Entry
from tower.models import Run
from tower.signals import run_ended

run_ended.connect(entries.try_to_enter)
season_closed.connect(closing.give_titles)


@receiver(pre_delete, sender=User)
def withdraw_the_player(instance: User, **signal: Any) -> None:
    standings.withdraw(instance.pk)


@receiver(pre_delete, sender=Entry)
def strike_a_deleted_run(instance: Entry, origin: object, **signal: Any) -> None:
    """An admin may delete a run by itself. Its player's next best then takes its rows."""
    if (origin.model if isinstance(origin, QuerySet) else type(origin)) is Run:
        entries.strike(instance.pk)
