"""Whose a socket is, and whether that still holds."""

import asyncio
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, cast

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, parse_cookie

from accounts.models import User
from accounts.sessions import SessionStore
from lobby.live.database import db

LET_IN_AT_ONCE = 16


async def identify(scope: dict[str, Any]) -> dict[str, Any]:
    """Adds the little of the session that a socket needs, since it keeps its scope for hours.

    After a restart thousands come at once. They wait here, before the handshake, where a page is
    patient and where they hold up neither the games nor those who were let in before them.
    """
    cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
    session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    async with _door(asyncio.get_running_loop()):
        user = await db(_user_of, session)
    return scope | {"user_id": user.pk, "session_key": session.session_key}


@lru_cache(maxsize=1)
def _door(_loop: asyncio.AbstractEventLoop) -> asyncio.Semaphore:
    return asyncio.Semaphore(LET_IN_AT_ONCE)


def _user_of(session: SessionStore) -> User | AnonymousUser:
    return auth.get_user(cast(HttpRequest, SimpleNamespace(session=session)))


def is_logged_in(user_id: int, session_key: str) -> bool:
    """Logging out, a new password and a ban all end a login."""
    user = _user_of(SessionStore(session_key))
    return isinstance(user, User) and user.pk == user_id and not user.is_banned
