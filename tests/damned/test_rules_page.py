import re
from html import unescape

import pytest
from django.urls import reverse

from lobby.models import GameDefaults, Room

pytestmark = pytest.mark.django_db


def fetch(client, language="en", dialog=False):
    headers = {"Accept-Language": language} | ({"HX-Request": "true"} if dialog else {})
    response = client.get(reverse("damned:rules"), headers=headers)
    assert response.status_code == 200
    return response.text


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def chapter(html, name):
    return re.search(f'<section id="rulebook-{name}">(.*?)</section>', html, re.S)[1]


@pytest.fixture
def page(client):
    return fetch(client)


def test_the_dialog_has_the_same_rules_without_the_page_or_its_button(client, page):
    dialog = fetch(client, dialog=True)
    assert chapter(dialog, "keys") == chapter(page, "keys")
    assert "<html" not in dialog
    assert "<form" not in dialog


def test_every_link_leads_to_a_chapter_and_no_id_can_clash_with_a_rooms(client):
    dialog = fetch(client, dialog=True)
    ids = re.findall(r' id="([^"]*)"', dialog)
    assert len(ids) == len(set(ids))
    assert all(name.startswith("rulebook-") for name in ids)
    assert set(re.findall(r'<a href="([^"]*)"', dialog)) == {f"#{name}" for name in ids}


@pytest.mark.parametrize(
    ("language", "clauses"),
    [
        ("en", ["independent, unofficial", "own code and art", "commercial use", "permission"]),
        ("zh-hans", ["独立的非官方", "代码和美术", "商业用途", "许可"]),
    ],
)
def test_the_credit_is_whole(client, language, clauses):
    credit = words(chapter(fetch(client, language, dialog=True), "credit"))
    for clause in ["《密室惊魂》", "KbueCat", "创游文化", "xelz", *clauses]:
        assert clause in credit


def test_no_english_is_left_in_the_chinese(client):
    html = fetch(client, "zh-hans", dialog=True)
    text = " ".join([words(html), *re.findall(r'(?:aria-label|alt)="([^"]*)"', html)])
    assert set(re.findall("[A-Za-z]{3,}", text)) == {"over", "cover", "KbueCat", "xelz"}


def test_every_diagram_has_a_text_alternative(page):
    labels = re.findall(r'role="img"(?: aria-label="([^"]*)")?', page)
    assert len(labels) > 20
    assert all(labels)


@pytest.mark.parametrize(
    ("name", "caption"),
    [
        ("order", "L : seat 5 gets the cure. "),
        ("order", "S : seat 1 gets the cure. "),
        ("rooms", "Seat 5 is first, but needs no cure and passes. Seat 3 gets it"),
        ("moving", "can stop in rooms 0, 7, 8, 11. With a key it could also unlock room 3 and"),
        ("moving", "but rooms 1, 2 behind it"),
        ("clues", "This one rules out: 2, 3, 5, 8, 9, 12."),
        ("clues", "leave only rooms 1, 10, 11."),
        ("bomb", "No one The bomb is half defused Traitor The bomb’s controller is broken"),
        ("bomb", "Traitor SP officer The bomb is defused"),
        ("endings", "The victims escape 2 out, 2 needed The traitor wins 1 out, 2 needed"),
        ("endings", "The EX escapes alone 1 out, 3 needed Nobody wins 2 out, 3 needed"),
        ("sizes", "a traitor 75 80 83 86 88 89 90 the EX – – 38 47 56 65 74"),
        ("sizes", "Level 1 7 7 11 12 13 13 13 Level 2 3 3 3 3 3 3 4 Level 3 – – 1 1 1 1 1"),
        ("sizes", "First try – – 2 2 2 3 3 Second try – – 2 3 3 3 4"),
    ],
)
def test_the_examples_come_out_as_the_rules_say(page, name, caption):
    assert caption in words(chapter(page, name))


def test_the_turn_order_goes_by_room_and_then_by_letter(page):
    seats = re.findall(r'aria-label="Seat (\d)"', chapter(page, "order"))
    assert seats == ["4", "3", "5", "2", "1", "6"]


def test_the_clocks_are_those_of_this_hall(client, settings):
    settings.DAMNED_CLOCKS, settings.START_COUNTDOWN = {"move": 45}, 7.0
    clocks = words(chapter(fetch(client), "round"))
    assert "A speech, in round 1 70" in clocks
    assert "A move 45" in clocks
    assert "countdown of 7 seconds" in clocks


def test_a_visitor_starts_the_guided_game_from_the_last_button(client, page):
    action, form = re.search(
        r'class="row wrap first-game".*?action="(.*?)"(.*?)</form>', page, re.S
    ).groups()
    fields = dict(re.findall(r'name="(\w+)"(?: value="([^"]*)")?', form))
    response = client.post(action, fields)
    room = Room.objects.get()
    assert response.url == room.get_absolute_url()
    assert (room.game, room.options["guided"]) == ("damned", True)
    assert room.host.name == fields["suggested"]
    assert 'name="suggested"' not in fetch(client)


def test_a_game_that_is_switched_off_keeps_its_rules_but_offers_no_game(client):
    GameDefaults.objects.update_or_create(game="damned", defaults={"is_off": True})
    page = fetch(client)
    assert "one safe room" in page
    assert 'name="lesson"' not in page
