"""A finished run's player may share it, and take that back."""

from uuid import UUID

from accounts.models import User
from lobby import sharing
from lobby.kit.rules import Refused
from tower import access
from tower.models import Share


def share(user: User, run_id: UUID, is_shared: bool) -> None:
    if (run := access.open_to(user).filter(pk=run_id, user=user).first()) is None:
        raise Refused("no_run")
    if is_shared:
        sharing.start(Share, run)
    else:
        Share.objects.filter(run=run).delete()
