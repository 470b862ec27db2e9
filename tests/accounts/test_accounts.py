import re

import pytest
from django.core.management import call_command
from django.test import Client

from accounts import services
from accounts.models import User

pytestmark = pytest.mark.django_db
PASSWORD = "lantern-light"


def register(client, name="Ann", path="/register/"):
    """Gives the recovery code, or None if the form was refused."""
    return code_in(client.post(path, {"name": name, "password": PASSWORD}))


def code_in(reply):
    found = re.search(r'recovery-code code">(.+?)<', reply.text)
    return found and found[1]


def log_in(name, password=PASSWORD, address="127.0.0.1"):
    return (
        Client()
        .post("/login/", {"username": name, "password": password}, REMOTE_ADDR=address)
        .status_code
    )


def is_logged_in(client):
    return client.get("/account/").status_code == 200


def test_register_log_out_and_log_in(client):
    assert register(client, "王小明")
    assert client.get("/logout/").status_code == 405
    client.post("/logout/")
    assert not is_logged_in(client)
    assert (log_in("王小明", "wrong"), log_in(" 王小明\u3000")) == (200, 302)


@pytest.mark.parametrize("twin", ["ann lee", "ＡＮＮ　ＬＥＥ", " Ann  Lee\u200b"])
def test_account_names_are_unique_after_normalisation(client, twin):
    register(client, "Ann Lee")
    assert (
        "That name is taken"
        in Client().post("/register/", {"name": twin, "password": PASSWORD}).text
    )
    assert log_in(twin) == 302


def test_a_weak_password_is_refused(client):
    assert "too common" in client.post("/register/", {"name": "Ann", "password": "password"}).text


def test_a_new_name_is_the_one_to_log_in_with(client):
    register(Client(), "Bo")
    register(client)
    assert "That name is taken" in client.post("/account/name/", {"name": "BO"}).text
    client.post("/account/name/", {"name": "Annie"})
    assert (log_in("Ann"), log_in("annie")) == (200, 302)


def test_a_new_password_needs_the_old_one_and_logs_out_other_devices(client):
    register(client)
    other = Client()
    other.post("/login/", {"username": "Ann", "password": PASSWORD})
    assert (
        "not your current"
        in client.post("/account/password/", {"current": "x", "password": "moonlit-ridge"}).text
    )
    client.post("/account/password/", {"current": PASSWORD, "password": "moonlit-ridge"})
    assert (is_logged_in(client), is_logged_in(other), log_in("Ann", "moonlit-ridge")) == (
        True,
        False,
        302,
    )


def test_a_recovery_code_resets_a_password_once_however_it_is_typed(client):
    code = register(client)
    sloppy = "".join(chr(ord(c) + 0xFEE0) for c in code.lower().replace("-", "")) + " \r\n"
    form = {"name": "ANN", "code": sloppy, "password": "moonlit-ridge"}
    assert "do not match" in Client().post("/recover/", {**form, "code": "-"}).text
    assert code_in(Client().post("/recover/", form)) not in (None, code)
    assert "do not match" in Client().post("/recover/", form).text
    assert (is_logged_in(client), log_in("Ann", "moonlit-ridge")) == (False, 302)


def test_a_new_recovery_code_replaces_the_old(client):
    old = register(client)
    new = code_in(client.post("/account/recovery-code/", {"current": PASSWORD}))
    resets = [
        Client().post("/recover/", {"name": "Ann", "code": c, "password": PASSWORD})
        for c in (old, new)
    ]
    assert [bool(code_in(reply)) for reply in resets] == [False, True]


def test_logins_are_throttled_by_name_and_address_together():
    code = register(Client())
    register(Client(), "Bo")
    for spelling in ("Ann", "ANN", "ａｎｎ", " ann", "aNn"):
        log_in(spelling, "guess")
    assert (log_in("Ann"), log_in("Bo"), log_in("Ann", address="127.0.0.2")) == (429, 302, 302)
    Client().post("/recover/", {"name": "Ann", "code": code, "password": PASSWORD})
    assert log_in("Ann") == 302


def test_registering_never_sends_anyone_to_another_site(client):
    client.post("/register/?next=//example.com/", {"name": "Ann", "password": PASSWORD})
    assert client.post("/account/recovery-code/new/").url == "/"


@pytest.fixture
def guest(client):
    client.post("/rooms/new/werewolf/", {"name": "Gus"})
    return client


def personal_link(client):
    return re.search(r'value="http://testserver(/me/.+?)"', client.get("/account/").text)[1]


def test_a_personal_link_moves_a_guest_to_another_browser_but_a_preview_does_not(guest):
    phone = Client()
    assert "Gus" in phone.get(personal_link(guest)).text
    assert not is_logged_in(phone)
    assert "Back to your room" in phone.post(personal_link(guest), follow=True).text


def test_a_personal_link_dies_when_replaced_or_on_registering(guest):
    first = personal_link(guest)
    guest.post("/account/personal-link/")
    second, avatar = personal_link(guest), User.objects.get().avatar
    register(guest, "Gus")
    assert [Client().post(link).status_code for link in (first, second, "/me/-/")] == [410] * 3
    assert (User.objects.get().avatar, is_logged_in(guest)) == (avatar, True)


def test_a_guest_who_fails_to_register_stays_a_guest(guest):
    register(Client(), "Ann")
    assert register(guest, "Ann") is None
    assert "Your personal link" in guest.get("/account/").text


def test_the_admin_link_works_once(client):
    stale, link = (f"/first-admin/{services.invite_first_admin()}/" for _ in range(2))
    assert client.get(stale).status_code == 410
    register(Client(), "Ann")
    assert register(client, "Ann", link) is None  # a taken name does not spend the link
    assert register(client, "Root", link)
    assert client.get("/admin/").status_code == 200
    assert Client().get(link).status_code == 410
    assert services.invite_first_admin() is None


def test_createsuperuser_makes_an_account_like_any_other(monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="Root", interactive=False, verbosity=0)
    assert (User.objects.get().name, log_in("ROOT")) == ("Root", 302)


def test_an_avatar_is_served_as_a_picture(client):
    reply = client.get("/avatars/ab12.svg")
    assert (reply["Content-Type"], reply.text[:4]) == ("image/svg+xml", "<svg")
