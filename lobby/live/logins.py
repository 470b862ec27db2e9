"""Whether a socket's session still stands, cheaply enough to ask at every step."""

from types import SimpleNamespace
from typing import cast

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import CharField, DateTimeField, Subquery
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from lobby.prepared import Query, Row, Slot

_session = Session.objects.filter(
    pk=Slot("key", CharField), expire_date__gt=Slot("now", DateTimeField)
).values("session_data")
_credentials = Query(
    User.objects.filter(pk=Slot("user")).values_list(
        "password", "is_active", "banned_until", Subquery(_session)
    )
)


class Login:
    def __init__(self, user_id: int, session_key: str) -> None:
        self.user_id, self.key = user_id, session_key
        self.approved: list[Row] | None = None

    def stands(self) -> bool:
        """Django is asked again whenever anything that its answer rests on has changed."""
        found = _credentials(user=self.user_id, key=self.key, now=timezone.now())
        if found != self.approved:
            user = auth.get_user(cast(HttpRequest, SimpleNamespace(session=SessionStore(self.key))))
            if not (isinstance(user, User) and user.pk == self.user_id and not user.is_banned):
                return False
            self.approved = found
        return True
