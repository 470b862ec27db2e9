"""Downloading one's data, and deleting one's account."""

import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.core.exceptions import ValidationError
from django.test import Client
from django.utils import timezone

from accounts import exports, services
from accounts.models import User
from lobby.models import Match
from nights import services as nights
from nights.models import Night

pytestmark = pytest.mark.django_db
PASSWORD = "lantern-light"
CARDS = "wolf seer villager villager"


def browser_of(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def download(user):
    return browser_of(user).get("/account/data.json")


def finish(party):
    """Bots play the people's seats to the end."""
    party.table.match.players.update(bot_stands_in=True)
    party.ask("Ann", "skip")


def schedule(host):
    plan = nights.Plan(title="月圆夜", game="damned", options={}, seats=4, starts_at=timezone.now())
    night = nights.schedule(host, plan)
    nights.sign_up(night, host)
    return night


def test_every_model_that_points_to_a_user_is_downloaded_or_has_a_reason_not_to_be():
    pointing = {
        model
        for model in apps.get_models(include_auto_created=True)
        if any(field.related_model is User for field in model._meta.fields)
    }
    assert Night in pointing
    assert pointing - exports.COVERED - exports.LEFT_OUT.keys() == set()
    assert all(exports.LEFT_OUT.values())


def test_the_download_holds_ones_own_data_and_nothing_that_logs_anybody_in(client):
    ann, _code = services.register("安", PASSWORD)
    guest = services.create_guest("Bo")
    nights.sign_up(schedule(ann), guest)
    ann.werewolf_boards.create(name="Ours", cards="wolf-seer-villager2")
    hers, his = download(ann), download(guest)
    assert hers["Content-Disposition"].startswith("attachment")
    assert hers.json()["account"]["name"] == "安"
    assert hers.json()["werewolf_boards"] == [{"name": "Ours", "cards": "wolf-seer-villager2"}]
    assert [night["title"] for night in hers.json()["game_nights"]["scheduled"]] == ["月圆夜"]
    assert his.json()["game_nights"]["scheduled"] == []
    assert [night["title"] for night in his.json()["game_nights"]["signed_up"]] == ["月圆夜"]
    for secret in ann.password, ann.recovery_fingerprint, guest.personal_token, guest.username:
        assert secret not in hers.text + his.text
    assert client.get("/account/data.json").url.startswith("/login/")


def test_the_download_shows_a_match_only_once_it_is_over(party):
    party.deal("Ann Bo", CARDS)
    ann, match = party.users["Ann"], str(party.table.match.pk)
    party.type("Ann", "the seer is next", channel=party.table.view(1).channels[0])
    running = download(ann).text
    assert [word for word in (match, '"wolf"', "the seer is next") if word in running] == []
    finish(party)
    over = download(ann).text
    assert all(word in over for word in (match, '"wolf"', "the seer is next"))


def test_deleting_needs_the_password_and_logs_out_everywhere(client):
    ann, _code = services.register("Ann", PASSWORD)
    night, phone, laptop = schedule(ann), browser_of(ann), browser_of(ann)
    client.post("/login/", {"username": "Ann", "password": "a guess"})
    assert "not your current" in phone.post("/account/delete/", {"current": "wrong"}).text
    assert "is required" in phone.post("/account/delete/", {"sure": "on"}).text
    page = phone.post("/account/delete/", {"current": PASSWORD}, follow=True)
    assert "has been deleted" in page.text
    assert not User.objects.exists()
    assert not AccessAttempt.objects.exists()
    services.register("Ann", PASSWORD)
    assert laptop.get("/account/").url.startswith("/login/")
    assert (Night.objects.get().host, night.sign_ups.count()) == (None, 0)


def test_a_guest_who_deletes_leaves_their_seat_to_a_bot_and_the_game_is_recorded(party):
    party.deal("Ann Bo", CARDS)
    bo = browser_of(party.users["Bo"])
    assert "A bot will take your seat" in bo.get("/account/delete/").text
    assert "Tick the box" in bo.post("/account/delete/").text
    bo.post("/account/delete/", {"sure": "on"})
    assert not User.objects.filter(name="Bo").exists()
    assert party.table.seats_of_people == {1}
    finish(party)
    match = Match.objects.get()
    assert match.players.filter(won__isnull=False).count() == 4
    assert "Deleted account" in browser_of(party.users["Ann"]).get(match.get_absolute_url()).text


def test_an_account_with_a_finished_match_and_a_run_can_be_deleted(party):
    party.deal("Ann Bo", CARDS)
    finish(party)
    browser_of(party.users["Ann"]).post("/tower/runs/new/", {"class": "classic/mage"})
    assert apps.get_model("tower.Run").objects.exists()
    (match,) = download(party.users["Bo"]).json()["matches"]
    assert match["table"][0]["name"] == "Ann"
    match["table"][0]["name"] = "Deleted account"
    services.delete_account(party.users["Ann"])
    assert not apps.get_model("tower.Run").objects.exists()
    assert download(party.users["Bo"]).json()["matches"] == [match]


def test_the_last_admin_cannot_go():
    ann = User.objects.create_superuser("Ann", PASSWORD)
    User.objects.create_user("Idle", is_superuser=True, is_active=False)
    page = browser_of(ann)
    assert page.post("/account/delete/", {"current": PASSWORD}).status_code == 409
    assert "last admin" in page.post(f"/admin/accounts/user/{ann.pk}/delete/", {"post": "y"}).text
    with pytest.raises(ValidationError, match="only admin"):
        services.delete_account(ann)
    bo = User.objects.create_superuser("Bo")
    schedule(ann)
    browser_of(bo).post(f"/admin/accounts/user/{ann.pk}/delete/", {"post": "y"})
    assert not User.objects.filter(name="Ann").exists()
