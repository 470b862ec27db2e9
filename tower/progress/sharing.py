"""Sharing a finished run, and the picture that its link shows."""

from uuid import UUID, uuid4

from accounts.models import User
from lobby.kit.rules import Refused
from tower import access
from tower.models import Run


def share(user: User, run_id: UUID, is_shared: bool) -> None:
    """The first link is the run's own address. Each later one is new."""
    if not access.open_to(user).filter(pk=run_id, user=user).exists():
        raise Refused("no_run")
    run = Run.objects.filter(pk=run_id)
    if not is_shared:
        run.update(is_shared=False, link_id=None)
    elif not run.filter(was_shared=False).update(is_shared=True, was_shared=True):
        run.filter(is_shared=False).update(is_shared=True, link_id=uuid4())
