import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.test import Client

from accounts.models import User
from lobby.games import Page
from lobby.matches import albums
from pictures import drawing_process
from pictures.models import Album, Picture
from tests.lobby.test_pages import client_of
from tests.support.rooms import change_game
from werewolf.rules import events


@pytest.fixture
def counted(party, monkeypatch):
    """A running game just after its first count."""
    monkeypatch.setattr(drawing_process, "run", lambda job, *arguments: job(*arguments))
    party.deal("Ann Bo Cy", "wolf seer villager villager villager", pace="host").come(
        "Eye", watch=True
    )
    party.play("Ann", "kill", 5)
    party.play("Bo", "check", 1)
    party.wait(31)
    party.play("Ann", "open_vote", kind="direct")
    party.play("Ann", "vote", 4)
    party.play("Ann", "settle", kind="direct")
    return party


def link_in(party, name="Eye"):
    return re.findall(r'data-open="album" data-load="(.+?)"', party.page(name))[0]


def test_a_count_orders_a_chart_whose_text_stands_in_until_it_is_drawn(counted):
    album, eye, link = Album.objects.get(), client_of(counted.users["Eye"]), link_in(counted)
    waiting = eye.get(link).text
    assert ("Drawing the pictures" in waiting, "Ann" in waiting, "<img" in waiting) == (
        True,
        True,
        False,
    )
    assert eye.get(link, {"waiting": ""}).status_code == 204
    for _ in range(2):  # as a repeated task would
        albums.draw(album.pk)
    (source,) = re.findall(r'<img src="(.+?)"', eye.get(link, {"waiting": ""}).text)
    assert eye.get(source).content.startswith(b"\x89PNG")
    assert Picture.objects.count() == 1


def test_a_chart_is_drawn_from_public_events_alone(counted):
    story = albums.story_of(counted.table.match, 1)
    kinds = [type(event) for event in story.events if not isinstance(event, events.Said)]
    assert kinds == [events.NightFell, events.DayBroke, events.Counted]
    assert story.final_view is None


def test_the_recap_does_not_exist_before_the_end_and_has_everything_after(counted):
    ann, recap = client_of(counted.users["Ann"]), link_in(counted).replace("/1/", "/2/")
    assert ann.get(recap).status_code == 404
    counted.play("Ann", "kill", 2)
    counted.play("Bo", "check", 3)
    counted.wait(31)
    assert "Seer" in ann.get(recap).text
    assert albums.story_of(counted.table.match, 1).final_view is None


def test_pictures_are_for_the_players_and_the_room(counted):
    link, album = link_in(counted), Album.objects.get()
    albums.draw(album.pk)
    counted.ask("Eye", "leave")
    counted.ask("Cy", "leave")
    for path in (link, f"{link}dark/en/1.png"):
        answers = [client_of(counted.users[name]).get(path).status_code for name in ("Cy", "Eye")]
        assert [*answers, Client().get(path).status_code] == [200, 404, 302]


def test_another_style_or_language_is_drawn_when_asked_for(counted):
    bo = client_of(counted.users["Bo"])
    bo.get(link_in(counted), {"style": "paper"}, HTTP_ACCEPT_LANGUAGE="zh-CN")
    assert set(Album.objects.values_list("name", "language")) == {
        ("1/dark", "en"),
        ("1/paper", "zh-hans"),
    }
    assert bo.get(link_in(counted), {"style": "neon"}).status_code == 404


def test_a_failed_page_gives_its_text_and_spares_the_others(counted, monkeypatch):
    pages = [
        Page("One", "first page", lambda: 1 / 0),
        Page("Two", "second page", lambda: b"picture"),
    ]
    change_game(monkeypatch, pictures=replace(counted.table.game.pictures, pages=lambda *_: pages))
    albums.draw(Album.objects.get().pk)
    page = client_of(counted.users["Bo"]).get(link_in(counted)).text
    assert (page.count("could not be drawn"), page.count("<img"), "first page" in page) == (
        1,
        1,
        True,
    )


def test_a_table_shares_an_albums_text_until_somebody_is_renamed(counted, monkeypatch):
    pictures, written = counted.table.game.pictures, []

    def pages(*args):
        written.append(args)
        return pictures.pages(*args)

    change_game(monkeypatch, pictures=replace(pictures, pages=pages))
    link = link_in(counted)
    for name in ("Ann", "Bo", "Eye"):
        assert "Ann" in client_of(counted.users[name]).get(link).text
    assert len(written) == 1
    User.objects.filter(pk=counted.users["Ann"].pk).update(name="Zed")
    page = client_of(counted.users["Bo"]).get(link).text
    assert ("Zed" in page, "Ann" in page) == (True, False)


def test_those_who_ask_at_one_moment_share_an_albums_text(counted, monkeypatch):
    match, read = counted.table.match, []
    story = albums.story_of(match, 1)

    def slow_story(*args):
        read.append(args)
        time.sleep(0.05)
        return story

    monkeypatch.setattr(albums, "_faces", lambda _match: story.faces)
    monkeypatch.setattr(albums, "_story", slow_story)
    with ThreadPoolExecutor(4) as readers:
        texts = set(readers.map(lambda _: albums.captions(match, 1, "dark", "en"), range(4)))
    assert (len(texts), len(read)) == (1, 1)


def test_an_order_lost_in_a_restart_is_placed_again(counted, django_capture_on_commit_callbacks):
    bo, link = client_of(counted.users["Bo"]), link_in(counted)
    for seconds, orders in ((1, 0), (31, 1), (1, 0)):
        counted.wait(seconds)
        with django_capture_on_commit_callbacks() as sent:
            bo.get(link)
        assert len(sent) == orders


def test_drawing_happens_in_another_process_which_is_replaced_if_it_dies(counted, monkeypatch):
    story = albums.story_of(counted.table.match, 1)
    monkeypatch.undo()
    painter = drawing_process._process().submit(os.getpid).result()
    assert painter != os.getpid()
    os.kill(painter, 9)
    job = albums.draw_pages, "werewolf", story, "dark", "en"
    assert drawing_process.run(*job) is None
    assert drawing_process.run(*job)[0].startswith(b"\x89PNG")
