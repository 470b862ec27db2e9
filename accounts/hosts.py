"""Hosts schedule challenges and game nights. They are a group, and need not be staff."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import AnonymousUser, Group
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User

HOSTS = "Hosts"

View = Callable[..., HttpResponse]


def is_host(user: User | AnonymousUser) -> bool:
    """A guest never is one, since a mere link logs a guest in."""
    if not isinstance(user, User) or user.is_guest or not user.is_active:
        return False
    return user.groups.filter(name=HOSTS).exists()


def appoint(*users: User) -> None:
    Group.objects.get_or_create(name=HOSTS)[0].user_set.add(*users)


def dismiss(*users: User) -> None:
    Group.objects.get_or_create(name=HOSTS)[0].user_set.remove(*users)


def host_required(view: View) -> View:
    """Sends a stranger to log in, and tells anybody else how to become a host."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not is_host(request.user):
            return render(request, "accounts/hosts_only.html", status=403)
        return view(request, *args, **kwargs)

    return login_required(guarded)
