"""Hosts schedule challenges and game nights. They are a group, and need not be staff."""

from django.contrib.auth.models import AnonymousUser, Group

from accounts.models import User

HOSTS = "Hosts"


def is_host(user: User | AnonymousUser) -> bool:
    """A guest never is one, since a mere link logs a guest in."""
    if not isinstance(user, User) or user.is_guest or not user.is_active:
        return False
    return user.groups.filter(name=HOSTS).exists()


def appoint(*users: User) -> None:
    Group.objects.get_or_create(name=HOSTS)[0].user_set.add(*users)


def dismiss(*users: User) -> None:
    Group.objects.get_or_create(name=HOSTS)[0].user_set.remove(*users)
