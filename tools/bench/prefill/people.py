"""Accounts that are logged in, without the wait for a password's hash."""

from datetime import timedelta
from itertools import count
from secrets import token_hex

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from accounts.names import name_key

_numbers = count(1)


def log_in_newcomers(how_many: int) -> dict[User, str]:
    """Each with their Cookie header."""
    names = [f"Player {next(_numbers)}" for _ in range(how_many)]
    users = User.objects.bulk_create(
        User(name=name, username=name_key(name), password=f"!{token_hex(20)}") for name in names
    )
    sessions = Session.objects.bulk_create(map(_session_of, users))
    return {
        user: f"{settings.SESSION_COOKIE_NAME}={session.pk}"
        for user, session in zip(users, sessions, strict=True)
    }


def _session_of(user: User) -> Session:
    data = {
        auth.SESSION_KEY: str(user.pk),
        auth.BACKEND_SESSION_KEY: "django.contrib.auth.backends.ModelBackend",
        auth.HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    return Session(token_hex(16), SessionStore().encode(data), timezone.now() + timedelta(days=1))
