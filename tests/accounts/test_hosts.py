from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import AnonymousUser, Group

from accounts import hosts, services
from accounts.models import User

pytestmark = pytest.mark.django_db


def test_the_first_admin_is_a_host_and_later_ones_are_not():
    guest = services.create_guest("Ann")
    token = services.invite_first_admin()
    first, _code = services.create_first_admin(token, "Ann", "lantern-light", guest)
    assert hosts.is_host(first)
    assert not hosts.is_host(User.objects.create_superuser("Bo"))
    assert not hosts.is_host(AnonymousUser())


def test_a_first_admin_from_the_command_line_is_a_host():
    assert hosts.is_host(User.objects.create_superuser("Ann"))


def test_the_migration_makes_an_older_halls_first_admin_a_host():
    users = [User.objects.create_user("Ann"), *map(User.objects.create_superuser, ["Bo", "Cy"])]
    Group.objects.all().delete()
    import_module("nights.migrations.0001_hosts_group").make_hosts(apps, None)
    assert [hosts.is_host(user) for user in users] == [False, True, False]


def test_an_admin_appoints_and_dismisses_hosts_who_are_not_staff(client):
    client.force_login(User.objects.create_superuser("Ann"))
    bo, guest = User.objects.create_user("Bo"), services.create_guest("Cy")

    def act(action):
        chosen = {"action": action, "_selected_action": [bo.pk, guest.pk]}
        return client.post("/admin/accounts/user/", chosen, follow=True).text

    assert "A guest cannot be a host" in act("appoint_hosts")
    assert hosts.is_host(bo)
    assert not guest.groups.exists()
    act("dismiss_hosts")
    assert not hosts.is_host(bo)
