import re
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.test import Client
from PIL import Image

from accounts.models import User
from accounts.services import create_guest
from lobby.matches import albums
from lobby.models import Match, Share
from pictures import store
from pictures.models import Album
from replays import preview_picture, previews
from tests.lobby.test_pages import client_of
from tests.replays.support import Watcher, command, finished, short_game, time_out

RECORD = ("", "replay/", "replay/frame/?as=1", "preview/en.png")
OF_THE_ROOM = ("log.txt", "pictures/1/", "pictures/1/dark/en/1.png")
CHATS = ("table-talk", "wolf-whisper", "gallery-gossip")


@pytest.fixture
def visitors(party):
    def arrive():
        return {
            "stranger": Client(),
            "guest": client_of(create_guest("Passer-by")),
            "admin": client_of(User.objects.create_superuser("Root", "lantern-light")),
            "spectator": client_of(party.users["Eye"]),
            "player": client_of(party.users["Bo"]),
        }

    return arrive


def admitted(visitors, match, routes):
    """Who gets in. Each of the routes must give the same answer."""
    found = set()
    for who, client in visitors.items():
        (status,) = {client.get(f"/matches/{match.pk}/{route}").status_code for route in routes}
        assert status in (200, 302 if who == "stranger" else 404)
        found |= {who} if status == 200 else set()
    return found


def readable(client, match):
    """The chats that any route gives away."""
    routes = ["", "log.txt", "pictures/1/"]
    routes += [f"replay/frame/?as={view}&at=99" for view in ("all", "spectator", 1, 2)]
    routes += ["replay/?at=99", "replay/frame/?as=1&from=0&at=4"]
    text = "".join(client.get(f"/matches/{match.pk}/{route}").text for route in routes)
    return [words for words in CHATS if words in text]


def share(client, match, **form):
    return client.post(f"/matches/{match.pk}/share/", form)


def test_nothing_of_a_running_match_opens_to_anybody(party, visitors):
    match, everyone = short_game(party, public=True).table.match, visitors()
    assert share(everyone["player"], match).status_code == 404
    assert not Share.objects.exists()
    Share.objects.create(match=match)  # even if it came to be there
    assert admitted(everyone, match, RECORD + OF_THE_ROOM) == set()


def test_a_private_match_is_for_its_players_until_one_shares_it(party, visitors):
    match, everyone = finished(party), visitors()
    albums.draw(Album.objects.get().pk)

    def assert_private():
        assert admitted(everyone, match, RECORD) == {"player"}
        assert admitted(everyone, match, OF_THE_ROOM) == {"player", "spectator"}
        assert "og:image" not in everyone["player"].get(match.get_absolute_url()).text

    assert_private()
    for who in ("stranger", "guest", "admin", "spectator"):
        share(everyone[who], match)
    assert not Share.objects.exists()
    del everyone["admin"]  # who is a guest like any other here

    for _ in range(2):
        assert share(everyone["player"], match, next="//example.com/").url.startswith("/matches/")
    assert admitted(everyone, match, RECORD + OF_THE_ROOM) == set(everyone)
    assert {who: readable(everyone[who], match) for who in everyone} == {
        "stranger": [],
        "guest": [],
        "spectator": ["table-talk", "gallery-gossip"],
        "player": ["table-talk", "wolf-whisper"],
    }
    assert share(everyone["guest"], match, stop="").status_code == 403

    share(client_of(party.users["Ann"]), match, stop="")  # another player's word is enough
    assert_private()
    party.ask("Eye", "leave")
    assert admitted({"spectator": everyone["spectator"]}, match, OF_THE_ROOM) == set()


def test_a_public_match_is_open_to_all_with_its_table_talk_only(party, visitors):
    match, everyone = finished(party, public=True), visitors()
    albums.draw(Album.objects.get().pk)
    party.type("Bo", "after-the-game")
    party.ask("Ann", "publish", on=False)
    del everyone["admin"]
    assert admitted(everyone, match, RECORD + OF_THE_ROOM) == set(everyone)
    assert readable(everyone["stranger"], match) == ["table-talk"]
    assert "after-the-game" not in everyone["stranger"].get(match.get_absolute_url()).text
    assert f'data-key="record" href="{match.get_absolute_url()}"' in party.page("Eye")


@pytest.mark.parametrize("at_the_deal", [False, True])
def test_a_room_that_was_private_at_the_deal_or_the_end_keeps_its_match_so(party, at_the_deal):
    short_game(party, at_the_deal).ask("Ann", "publish", on=not at_the_deal)
    party.wait(31)
    party.ask("Ann", "publish", on=True)
    assert Client().get(party.table.match.get_absolute_url()).status_code == 302


def test_the_note_on_a_key_is_chat_too(manor):
    party = manor(round=7, keys=[5])
    command(party, "Ed", do="give", target=1, note="private-note")
    time_out(party)
    match, ann = party.table.match, party.users["Ann"]
    share(client_of(ann), match)
    assert "private-note" in Watcher(match, ann, at=99).log
    for route in ("", "log.txt", "replay/?as=1&at=2", "replay/?at=99"):
        text = Client().get(f"/matches/{match.pk}/{route}").text
        assert ("offers their key" in text, "private-note" in text) == (True, False)


def test_a_link_names_its_picture_by_a_whole_address_in_the_sharers_language(party, settings):
    settings.PUBLIC_ORIGIN = "https://hall.example"
    path = finished(party, public=True).get_absolute_url()
    sharer = client_of(party.users["Bo"]).get(path, HTTP_ACCEPT_LANGUAGE="zh-CN").text
    assert f'readonly value="https://hall.example{path}?lang=zh-hans"' in sharer
    for query, language, title in (
        ("?lang=zh-hans", "zh-hans", "狼人杀 · 狼人获胜"),
        ("replay/?lang=xx", "en", "Werewolf · The wolves win"),
    ):
        tags = dict(re.findall('"og:(.+?)" content="(.*?)"', Client().get(path + query).text))
        assert tags["title"] == title
        assert tags["image"] == f"https://hall.example{path}preview/{language}.png"
        assert tags["url"].startswith(f"https://hall.example{path}")


def test_strangers_cannot_have_a_preview_drawn_twice(party, drawn):
    path = finished(party, public=True).get_absolute_url()
    asked = ["en.png", "zh-hans.png", "en.png?again", "zh-hans.png", "fr.png"]
    statuses = [Client().get(f"{path}preview/{name}").status_code for name in asked]
    assert (statuses, len(drawn)) == ([200, 200, 200, 200, 404], 2)
    assert [content.ending for (content,) in drawn] == ["The wolves win", "狼人获胜"]
    User.objects.filter(name="Bo").update(name="Bobo")
    Client().get(f"{path}preview/en.png")
    assert drawn[2][0].cards[1].name == "Bobo"


@pytest.mark.parametrize("seats", [3, 18])
def test_a_preview_has_room_for_every_name(party, monkeypatch, seats):
    content, sheets, png = previews.preview_of(finished(party)), [], preview_picture.Sheet.png
    monkeypatch.setattr(
        preview_picture.Sheet, "png", lambda it, **how: sheets.append(it) or png(it, **how)
    )
    card = preview_picture.SeatCard("狼" * 20, "Demon hunter", content.cards[0].picture, won=True)
    drawing = preview_picture.draw(
        preview_picture.Preview(*(["Duskhall 暮馆"] * 5), (card,) * seats)
    )
    assert Image.open(BytesIO(drawing)).size == (1200, 630)
    boxes = [box for _words, box in sheets[0].lines]
    assert len(boxes) == 4 + 2 * seats
    for number, box in enumerate(boxes):
        assert (box.x >= 0, box.right <= 1200, box.bottom <= 630) == (True, True, True)
        for it in boxes[:number]:
            assert (
                box.x >= it.right or it.x >= box.right or box.y >= it.bottom or it.y >= box.bottom
            )


def link_on(page):
    return re.search(r'data-share="http://testserver(.*?)"', page.text)[1]


def test_sharing_again_makes_a_new_link_and_the_stopped_ones_stay_dead(party):
    match, bo, links = finished(party), client_of(party.users["Bo"]), []
    albums.draw(Album.objects.get().pk)
    for _ in range(3):
        share(bo, match, stop="")
        for _tap in range(2):
            share(bo, match)
            links.append(link_on(bo.get(match.get_absolute_url())))
    assert links[::2] == links[1::2]
    *stopped, live = links[::2]
    for route in RECORD + OF_THE_ROOM:
        assert Client().get(live + route).status_code == 200
        assert [Client().get(link + route).status_code for link in stopped] == [302, 302]
    assert link_on(bo.get(f"{match.get_absolute_url()}replay/")) == f"{live}replay/"
    assert readable(Client(), SimpleNamespace(pk=live.split("/")[2])) == []


def test_every_address_on_a_new_links_pages_opens_for_its_holder(party):
    match, bo = finished(party), client_of(party.users["Bo"])
    albums.draw(Album.objects.get().pk)
    for form in ({}, {"stop": ""}):
        share(bo, match, **form)
    link = share(bo, match, next=match.get_absolute_url())["Location"]
    guest = client_of(create_guest("Passer-by"))
    pages = "".join(guest.get(link + route).text for route in ("", "replay/", "pictures/1/"))
    assert str(match.pk) not in pages
    addresses = set(re.findall(r'/matches/[^"?#]+', pages))
    assert len(addresses) >= 7
    assert {guest.get(address).status_code for address in addresses} == {200}
    assert share(bo, match, stop="", next=link)["Location"] == match.get_absolute_url()


def test_a_link_from_before_the_upgrade_works_until_it_is_stopped(party):
    match, bo = finished(party), client_of(party.users["Bo"])
    Match.objects.update(was_shared=True)
    Share.objects.create(match=match)
    share(bo, match)
    assert Client().get(match.get_absolute_url()).status_code == 200
    Share.objects.all().delete()  # as an admin does
    share(bo, match)
    assert Client().get(match.get_absolute_url()).status_code == 302


def test_a_request_for_a_picture_does_not_wait_long_behind_another(party, monkeypatch):
    address = f"{finished(party, public=True).get_absolute_url()}preview/en.png"
    monkeypatch.setattr(store, "LONGEST_WAIT", 0.01)
    with store._turn:
        assert Client().get(address).status_code == 503
    assert Client().get(address).status_code == 200
