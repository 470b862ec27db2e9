from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client

from accounts import hosts
from accounts.models import User
from accounts.services import create_guest
from nights import services

NOW = datetime(2030, 3, 20, 12, tzinfo=UTC)  # a Wednesday


@pytest.fixture(autouse=True)
def berlin(db, settings, clock):
    settings.TIME_ZONE, clock.now = "Europe/Berlin", NOW


@pytest.fixture
def host():
    user = User.objects.create_user("Hal", "lantern-light")
    hosts.appoint(user)
    return user


@pytest.fixture
def browser_of():
    def log_in(user):
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return log_in


@pytest.fixture
def schedule(host):
    def make(*names, hours=1, **changes):
        plan = {"title": "Full moon", "game": "werewolf", "options": {}, "seats": 4}
        plan |= {"starts_at": NOW + timedelta(hours=hours), **changes}
        night = services.schedule(host, services.Plan(**plan))
        for name in names:
            services.sign_up(night, create_guest(name))
        return night

    return make
