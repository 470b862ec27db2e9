import asyncio
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.services import create_guest
from lobby.live import database, logins

HOUR = timedelta(hours=1)
ENDINGS = {
    "logging out": lambda: Session.objects.all().delete(),
    "expiry": lambda: Session.objects.update(expire_date=timezone.now() - HOUR),
    "a new password": lambda: User.objects.update(password="another"),
    "a ban": lambda: User.objects.update(banned_until=timezone.now() + HOUR),
    "deactivation": lambda: User.objects.update(is_active=False),
    "deletion": lambda: User.objects.all().delete(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_login_ends_at_once(db, client, ending):
    client.force_login(ann := create_guest("Ann"), "django.contrib.auth.backends.ModelBackend")
    key = client.session.session_key
    assert logins.is_logged_in(ann.pk, key)
    ENDINGS[ending]()
    assert not logins.is_logged_in(ann.pk, key)


def test_a_crowd_at_the_door_does_not_get_ahead_of_a_game(transactional_db, monkeypatch):
    done = []
    monkeypatch.setattr(logins, "_user_of", lambda session: done.append("login") or User())

    async def run():
        crowd = [asyncio.create_task(logins.identify({"headers": []})) for _ in range(200)]
        await asyncio.sleep(0)
        for gone in crowd[100:]:
            gone.cancel()
        await database.db(done.append, "move")
        await asyncio.wait(crowd)
        await database.db(lambda: connection.close())

    asyncio.run(run())
    assert done.index("move") <= logins.LET_IN_AT_ONCE
    assert done.count("login") == 100
