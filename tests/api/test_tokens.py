"""Making and revoking tokens, and what a token is not."""

import json
import logging
import re
from datetime import timedelta

import pytest
from django.core import serializers
from django.core.exceptions import ValidationError
from django.test import Client

from accounts import exports
from accounts.models import User
from accounts.services import delete_account
from api import services
from api.models import Token
from config.ops.logs import DiscreetFormatter
from moderation import actions
from tests.api.conftest import Program
from tests.api.support import admin, won_by_cog
from tests.lobby.test_pages import client_of
from tests.support.rooms import refusal


def status_with(token):
    return Client().get("/api/v1/me/", headers={"Authorization": f"Bearer {token}"}).status_code


def token_in(response):
    assert "no-store" in response["Cache-Control"]
    return re.search(r"dusk_\w+", response.text)[0]


@pytest.mark.parametrize("page", ["bots", "password", "recovery-code"])
def test_a_guest_is_shown_the_way_to_an_account(db, page):
    guest = User.objects.create(name="Gus", is_guest=True)
    answer = client_of(guest).get(f"/account/{page}/")
    assert answer.status_code == 403
    assert "This takes an account" in answer.text


def test_the_page_makes_revokes_renews_and_deletes(cog):
    page = client_of(cog.owner)
    assert "/account/bots/" in page.get("/account/").text
    first = token_in(page.post("/account/bots/", {"name": " Ｇear "}))
    gear = cog.owner.programs.get(name="Gear")
    assert status_with(first) == 200
    assert first not in page.get("/account/bots/").text
    page.post(f"/account/bots/{gear.pk}/revoke/")
    assert status_with(first) == 401
    assert "已吊销" in page.get("/account/bots/", headers={"Accept-Language": "zh-hans"}).text
    second = token_in(page.post(f"/account/bots/{gear.pk}/token/"))
    assert (status_with(first), status_with(second)) == (401, 200)
    page.post(f"/account/bots/{gear.pk}/delete/")
    assert (status_with(second), status_with(cog.token)) == (401, 200)


def test_a_token_is_in_no_row_export_or_log(cog):
    secret, stored = cog.token.removeprefix("dusk_"), Token.objects.get()
    assert secret not in serializers.serialize("json", [stored, *User.objects.all()])
    download = json.dumps(exports.download(cog.owner), default=str)
    assert "Cog" in download
    assert secret not in download
    assert stored.fingerprint not in download
    record = logging.makeLogRecord({"msg": f"Bearer {cog.token} at /api/v1/rooms/K7QM2X/join/"})
    assert not re.search(f"{secret}|K7QM2X", DiscreetFormatter().format(record))


def test_only_the_header_counts_and_it_opens_no_page(cog):
    assert Client().get("/api/v1/me/", {"token": cog.token}).status_code == 401
    assert client_of(cog.owner).get("/api/v1/me/").status_code == 401
    assert [status_with(bad) for bad in ("", "dusk_", "é", cog.token[:-1])] == [401] * 4
    assert cog.client.get("/account/").status_code == 302
    both = client_of(cog.owner).get("/api/v1/me/", headers=cog.headers).json()
    assert both["player"] == {"id": cog.user.pk, "name": "Cog", "bot": True}
    assert not cog.user.has_usable_password()


def test_an_account_has_ten_bots_of_different_names(cog):
    with pytest.raises(ValidationError, match="already"):
        services.create(cog.owner, "COG")
    for number in range(9):
        services.create(cog.owner, f"Cog {number}")
    with pytest.raises(ValidationError, match="10 bots"):
        services.create(cog.owner, "Eleven")


@pytest.mark.parametrize("whom", ["Ann", "Cog"])
def test_a_mute_holds_for_the_owner_and_every_bot(party, cog, whom):
    party.users["Gear"] = Program(cog.owner, "Gear").user
    mute = actions.take(admin(), "mute", party.users[whom], minutes=10)
    party.come("Ann", "Cog", "Gear")
    assert [refusal(party.type, name, "hello") for name in party.users] == ["muted"] * 3
    actions.undo(admin(), mute)
    party.type("Gear", "hello")


def test_a_ban_shuts_out_the_bots_until_it_ends(party, cog):
    party.come("Bo", "Cog")
    actions.take(admin(), "ban", cog.owner, minutes=1)
    assert party.member("Cog") is None
    assert cog.get("me/").json()["refused"] == "banned"
    party.clock.now += timedelta(seconds=61)
    assert cog.get("me/").status_code == 200


def test_bots_go_with_their_owner_from_a_table_that_they_share(party, cog):
    party.deal("Cog Ann Bo", "wolf seer villager villager villager")
    delete_account(cog.owner)
    assert status_with(cog.token) == 401
    assert [member.user.name for member in party.table.people] == ["Bo"]
    assert party.table.is_running


def test_what_a_bot_did_is_in_its_owners_download_and_loses_its_name_with_them(party, cog):
    party.come("Cog").type("Cog", "beep")
    match = won_by_cog(party)
    (bot,) = client_of(cog.owner).get("/account/data.json").json()["bots"]
    assert [played["id"] for played in bot["matches"]] == [str(match.pk)]
    assert [line["text"] for line in bot["chat"]] == ["beep"]
    assert [room["code"] for room in bot["rooms"]["hosted"]] == [party.room.code]
    assert [career["won"] for career in bot["records"]["careers"]] == [1]

    delete_account(cog.owner)
    assert not Token.objects.exists()
    assert not User.objects.filter(name="Cog").exists()
    reader = client_of(party.users["Bo"])
    for part in ("", "log.txt"):
        page = reader.get(f"/matches/{match.pk}/{part}").text
        assert "Deleted account" in page
        assert "Cog" not in page
