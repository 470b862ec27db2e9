import re

import pytest
from django.test import Client

from accounts.models import User
from lobby.models import Room
from tests.lobby.test_matches import CARDS, finish


def client_of(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def test_one_click_puts_a_newcomer_in_a_running_game(client, db):
    suggested = re.search(r'name="suggested" value="(.+?)"', client.get("/").text)[1]
    reply = client.post(
        "/rooms/new/werewolf/", {"name": " ", "suggested": suggested, "bots": "", "size": 12}
    )
    room = Room.objects.get()
    assert reply.url == room.get_absolute_url()
    assert (room.host.name, room.match.players.count(), room.is_public) == (suggested, 12, False)


def test_a_bad_name_is_explained_and_kept(client, db):
    reply = client.post("/rooms/new/werewolf/", {"name": "x" * 21})
    assert "20 characters at most" in reply.text
    assert f'value="{"x" * 21}"' in reply.text
    assert not User.objects.exists()


def test_an_invitation_needs_only_a_nickname_that_is_free_in_the_room(client, party):
    link = party.come("Ann").room.get_absolute_url()
    assert "Ann invites you to play Werewolf" in client.get(link).text
    assert "has that name" in client.post(link, {"name": " ａｎｎ "}).text
    assert User.objects.count() == 1
    assert "data-socket" in client.post(link, {"name": "小明"}, follow=True).text
    assert party.table.seated[1].user.name == "小明"


def test_a_guest_whose_name_is_taken_here_picks_another(party):
    link = party.come("Ann").room.get_absolute_url()
    client = Client()
    client.post("/rooms/new/werewolf/", {"name": "Ann"})
    assert "has that name" in client.get(link).text
    client.post(link, {"name": "Annie"})
    assert party.table.seated[1].user.name == "Annie"
    assert "Someone in room" in client.post("/account/name/", {"name": "ANN"}).text
    assert party.table.seated[1].user.name == "Annie"


@pytest.mark.parametrize(
    "typed",
    [
        "AB23CD",
        " ab2 3cd\r\n",
        "ａｂ２３ＣＤ",
        "\ufeffAB2-3CD",
        "https://example.com/hall/r/AB23CD/?x=1",
    ],
)
def test_a_code_is_found_however_it_is_typed(client, party, typed):
    party.come("Ann")
    Room.objects.update(code="AB23CD")
    assert client.get("/join/", {"code": typed}).url == "/r/AB23CD/"


def test_an_unknown_code_is_explained(client, db):
    assert "No room has that code" in client.get("/join/", {"code": "no\x00pe"}).text
    assert client.get("/r/NOPE/").status_code == 404


def test_only_public_rooms_with_someone_in_them_are_listed(client, party):
    code = party.come("Ann").room.code
    assert code not in client.get("/").text
    party.ask("Ann", "publish", on=True)
    assert code in client.get("/rooms/").text
    party.disconnect("Ann")
    assert code not in client.get("/rooms/").text


def test_the_list_changes_with_public_facts_and_not_with_secret_ones(client, party):
    party.deal("Ann Bo", CARDS).ask("Ann", "publish", on=True)
    poll = re.search(r'hx-get="(/rooms/.+?)"', client.get("/").text)[1]
    party.play("Ann", "kill", 3)
    assert client.get(poll).status_code == 204
    party.come("Eye", watch=True)
    assert client.get(poll).status_code == 200


@pytest.mark.parametrize(
    "path", ["/", "/history/", "/account/", "/account/name/", "/register/", "/nowhere"]
)
def test_every_page_leads_back_to_ones_game(party, path):
    page = client_of(party.deal("Ann", CARDS).users["Ann"]).get(path).text
    assert re.search(f'href="/r/{party.room.code}/">.*Back to your game', page)


def test_a_shut_out_page_is_told_why(party):
    link = party.come("Ann", "Bo", "Cy").room.get_absolute_url()
    party.ask("Ann", "kick", member=party.member("Bo").pk)
    party.ask("Cy", "leave")
    assert "has removed you" in client_of(party.users["Bo"]).get(f"{link}?gone").text
    assert client_of(party.users["Cy"]).get(f"{link}?gone").url == "/"
    party.ask("Ann", "leave")
    assert client_of(party.users["Ann"]).get(f"{link}?gone").url == "/"
    assert Client().get(link).status_code == 410


def test_a_match_is_in_its_players_history_once_it_is_over_and_in_nobody_elses(party):
    party.deal("Ann Bo", CARDS).come("Eye", watch=True)
    ann, record = client_of(party.users["Ann"]), party.table.match.get_absolute_url()
    assert record not in ann.get("/history/").text
    assert ann.get(record).status_code == 404
    finish(party)
    history = ann.get("/history/").text
    assert record in history
    assert "5 seats · 3 bots" in history
    assert "dies by the knife" in ann.get(record).text
    assert client_of(party.users["Eye"]).get(record).status_code == 404
    assert Client().get(record).status_code == 302


def test_a_guest_who_registers_keeps_seat_and_history(party):
    finish(party.deal("Ann Bo", CARDS))
    client_of(party.users["Bo"]).post("/register/", {"name": "Bobo", "password": "lantern-light"})
    later = Client()
    later.post("/login/", {"username": "bobo", "password": "lantern-light"})
    assert party.table.match.get_absolute_url() in later.get("/history/").text
    assert party.table.seated[1].user.name == "Bobo"


def test_admins_can_close_a_room_and_see_none_of_its_secrets(party):
    party.deal("Ann Bo", CARDS)
    admin = client_of(User.objects.create_superuser("Root", "lantern-light"))
    pages = [
        "",
        "lobby/room/",
        f"lobby/room/{party.room.pk}/change/",
        "lobby/match/",
        f"lobby/match/{party.table.match.pk}/change/",
        "accounts/user/",
        f"accounts/user/{party.users['Bo'].pk}/change/",
    ]
    for path in pages:
        reply = admin.get(f"/admin/{path}")
        assert reply.status_code == 200
        assert not re.search(
            f"seer|[Ss]napshot|[Vv]ersion|{party.users['Bo'].personal_token}", reply.text
        )
    admin.post("/admin/lobby/room/", {"action": "close", "_selected_action": party.room.pk})
    assert party.table.room.closed_at
