from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import services
from accounts.models import User
from tests.accounts.browsers import PASSWORD, Browser

pytestmark = pytest.mark.django_db
RIGHTS = {"is_active", "is_staff", "is_superuser"}


@pytest.fixture
def root():
    return User.objects.create_superuser("Root", PASSWORD)


def untick(admin, right):
    ticked = dict.fromkeys(RIGHTS - {right}, "on")
    return Browser(admin).send(f"/admin/accounts/user/{admin.pk}/change/", **ticked).text


@pytest.mark.parametrize("right", sorted(RIGHTS))
def test_the_only_admin_keeps_each_right_until_there_is_another(root, right):
    assert "only admin" in untick(root, right)
    assert User.objects.filter(**{right: True}).exists()
    User.objects.create_superuser("Heir", PASSWORD)
    untick(root, right)
    assert User.objects.get(**{right: False}) == root


@pytest.mark.parametrize(
    "flaw",
    [
        {"is_staff": False},
        {"is_active": False},
        {"is_guest": True},
        {"banned_until": timezone.now() + timedelta(days=9999)},
    ],
)
def test_an_admin_who_cannot_get_in_does_not_count(root, flaw):
    User.objects.filter(pk=User.objects.create_superuser("Heir").pk).update(**flaw)
    assert "only admin" in untick(root, "is_staff")
    browser, users = Browser(root), "/admin/accounts/user/"
    browser.send("/account/delete/", current=PASSWORD)
    browser.send(f"{users}{root.pk}/delete/", post="yes")
    browser.send(users, action="delete_selected", _selected_action=root.pk, post="yes")
    assert browser.user == root


def test_the_only_admin_cannot_switch_their_password_off(root):
    url = f"/admin/accounts/user/{root.pk}/password/"
    page = Browser(root).send(url, usable_password="false", **{"unset-password": ""})
    assert "only admin" in page.text
    assert User.objects.get().has_usable_password()


def test_a_hall_that_is_locked_out_already_prints_a_new_link(root):
    assert services.invite_first_admin() is None
    User.objects.update(is_staff=False)
    assert services.invite_first_admin()
