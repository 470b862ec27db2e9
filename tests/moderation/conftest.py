import pytest
from django.contrib.admin import AdminSite

from accounts import site
from accounts.models import User
from moderation import ranks
from tests.moderation.support import Desk
from tests.replays.conftest import drawn, manor  # noqa: F401
from tests.tower.contests.conftest import contest  # noqa: F401


@pytest.fixture
def desk(db):
    moderator = User.objects.create_user("Mod")
    ranks.appoint(moderator)
    return Desk(User.objects.get(pk=moderator.pk))


@pytest.fixture
def admin(db):
    return Desk(User.objects.create_superuser("Root"))


@pytest.fixture(autouse=True)
def settings_are_read_afresh(monkeypatch):
    monkeypatch.setattr(site, "_read_at", -float("inf"))
    monkeypatch.setattr(site, "_kept", site.last_read())


@pytest.fixture(autouse=True)
def no_copies_of_contexts(monkeypatch):
    """The test client would make one for every template that is rendered."""
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)


@pytest.fixture(autouse=True)
def no_menu_that_nobody_sees(monkeypatch):
    """Django builds the list of all models for each admin page, and only the indexes show it."""
    usual = AdminSite.get_app_list

    def when_shown(self, request, app_label=None):
        is_index = request.resolver_match.url_name in ("index", "app_list")
        return usual(self, request, app_label) if is_index else []

    monkeypatch.setattr(AdminSite, "get_app_list", when_shown)
