from accounts.models import User
from tower.progress.models import Climber
from tower.services import lock_runs_of


def climber_of(user_id: int | None) -> Climber:
    """A player's row, for reading. Someone who has earned nothing yet gets a blank one."""
    return (Climber.objects.filter(user=user_id).first() if user_id else None) or Climber()


def locked(user: User) -> Climber:
    """A player's row, to change in a transaction. One lock guards their runs and earnings."""
    lock_runs_of(user)
    return Climber.objects.get_or_create(user_id=user.pk)[0]
