from accounts.models import User
from tower.progress.models import Climber
from tower.services import lock_runs_of


def climber_of(user_id: int | None) -> Climber:
    """To read. Someone who has earned nothing yet gets a blank one."""
    return (Climber.objects.filter(user=user_id).first() if user_id else None) or Climber()


def locked(user: User) -> Climber:
    """To change, inside a transaction. One lock guards a player's runs and all that they earned."""
    lock_runs_of(user)
    return Climber.objects.get_or_create(user_id=user.pk)[0]
