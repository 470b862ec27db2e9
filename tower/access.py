"""Who may see a finished run: its build, its last turns and its replay.

A run is its owner's alone, unless they share it or a rule publishes it. A seal closes it to all,
its owner included. Rules are conditions on `Run`, so that one query serves a list.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from tower.models import Run, Share

Rule = Callable[[], Q]  # asked each time, so it may read the clock
_seals: list[Rule] = []
_grants: list[Rule] = []


def seal(rule: Rule) -> None:
    """Closes the runs that match, and the endless runs that go on from them."""
    _seals.append(rule)


def publish(rule: Rule) -> None:
    """Opens the finished runs that match to everybody."""
    _grants.append(rule)


def is_sealed(run: str = "") -> Exists:
    """For a query on `Run`; or on another model, given its path to one: `~is_sealed("run__")`."""
    itself_or_its_victory = Q(pk=OuterRef(f"{run}pk")) | Q(pk=OuterRef(f"{run}after"))
    return Exists(_matching(_seals).filter(itself_or_its_victory))


def sealed_runs_of(user_id: int) -> list[UUID]:
    """For a query over all of a player's runs, which `is_sealed` would ask about one by one."""
    pairs = _matching(_seals).filter(user=user_id).values_list("pk", "sequel")
    return [id for pair in pairs for id in pair if id]


def is_published() -> Exists:
    return Exists(_matching(_grants).filter(pk=OuterRef("pk")))


def open_to(user: User | AnonymousUser) -> QuerySet[Run]:
    """The runs that they may watch at each one's own address."""
    reasons = Q(Exists(Share.objects.filter(run=OuterRef("pk"), link_id=None))) | Q(is_published())
    if user.pk:
        reasons |= Q(user=user.pk)
    return Run.objects.filter(reasons, ~is_sealed(), ended_at__isnull=False)


def may_watch(user: User | AnonymousUser, run: Run, url_id: UUID | None = None) -> bool:
    has_link = url_id is not None and run.is_shared_at(url_id)
    runs = Run.objects.filter(~is_sealed()) if has_link else open_to(user)
    return runs.filter(pk=run.pk, ended_at__isnull=False).exists()


def has_spent_its_seed() -> Q:
    """Runs whose seed may be shown. A victory's also makes endless floors that may be to come."""
    is_over = Q(ended_at__isnull=False) & ~is_sealed()
    return is_over & (~Q(result__ending="victory") | Q(sequel__ended_at__isnull=False))


def _matching(rules: list[Rule]) -> QuerySet[Run]:
    return Run.objects.filter(reduce(or_, (rule() for rule in rules), Q(pk__in=[])))
