"""Limits that need no server. `test_cluster` and `tests/lobby/test_sockets` have the others."""

from datetime import date, timedelta
from io import BytesIO
from ipaddress import ip_network

import pytest
from django.core.exceptions import ValidationError
from django.test import Client
from PIL import Image

from accounts import blocks, photos, words
from accounts.models import User
from accounts.names import LONGEST_NAME
from accounts.services import create_guest
from config.server import request_limits, web_server
from config.web import proxies, time_budget
from lobby.chat import messages
from lobby.games import GAMES
from lobby.live import rate_limit, sockets
from lobby.live.consumer import MOST_TABS, RoomSocket
from lobby.rooms import lifecycle
from moderation.models import LONGEST_NOTE
from moderation.reports import REPORTS_PER_HOUR
from nights.forms import NightForm
from tests.support.programs import ROOT
from tests.support.rooms import refusal
from tower.live import RunSocket
from werewolf import services as boards
from werewolf.rules.boards import template_board

HOME, ELSEWHERE = "203.0.113.7", "203.0.113.8"
PASSWORD = "lantern-light"
TOO_MANY = "Too many new players"


def test_twenty_friends_behind_one_address_hit_no_limit(db):
    """Each is a guest in two browsers, registers, adds a picture and mistypes the password."""
    Image.new("RGB", (40, 30)).save(picture := BytesIO(), "JPEG")
    for number in range(20):
        phone, laptop = Client(REMOTE_ADDR=HOME), Client(REMOTE_ADDR=HOME)
        name = f"Friend {number}"
        for browser in (phone, laptop):
            assert browser.post("/rooms/new/werewolf/", {"name": name}).url.startswith("/r/")
        phone.post("/register/", {"name": name, "password": PASSWORD})
        picture.seek(0)
        assert phone.post("/account/profile/", {"picture": picture}).status_code == 302
        for typed in ["wrong"] * (4 if number < 3 else 1) + [PASSWORD]:
            answer = laptop.post("/login/", {"username": name, "password": typed})
        assert answer.status_code == 302
    assert User.objects.filter(is_guest=False, photo__isnull=False).count() == 20


def test_every_door_counts_newcomers_by_address_and_hour(party, settings):
    settings.NEWCOMERS_PER_HOUR = 4
    doors = ["/rooms/new/werewolf/", party.come("Ann").room.get_absolute_url()]
    doors += ["/tower/runs/new/", "/register/"]

    def knock(door, address=HOME):
        form = {"name": f"N{User.objects.count()}", "password": PASSWORD}
        form["class"] = "classic/warrior"
        return Client(REMOTE_ADDR=address).post(door, form, follow=True).text

    assert [TOO_MANY in knock(door) for door in doors * 2] == [False] * 4 + [True] * 4
    assert User.objects.count() == 1 + 4
    assert TOO_MANY not in knock("/register/", ELSEWHERE)
    party.clock.now += timedelta(minutes=61)
    assert TOO_MANY not in knock("/register/")


def test_nobody_is_in_too_many_rooms_and_no_room_is_too_full(party, monkeypatch):
    monkeypatch.setattr(lifecycle, "MOST_ROOMS_JOINED", 2)
    monkeypatch.setattr(lifecycle, "MOST_PEOPLE", 2)
    bo = party.come("Ann", "Bo").users["Bo"]
    assert refusal(party.come, "Cy") == "room_full"
    lifecycle.open_room(bo, GAMES["werewolf"])
    third = lifecycle.open_room(party.users["Ann"], GAMES["werewolf"])
    assert refusal(lifecycle.join, third.pk, bo) == "in_too_many_rooms"
    assert refusal(lifecycle.open_room, bo, GAMES["werewolf"]) == "in_too_many_rooms"
    party.ask("Bo", "leave")
    lifecycle.join(third.pk, bo)


def test_strangers_displays_cannot_flood_a_rooms_chat(party):
    party.come("Ann")
    for seconds in (0, 1, 1, 60):
        party.clock.now += timedelta(seconds=seconds)
        lifecycle.announce_display(party.room.pk)
    assert party.page("Ann").count("display has been connected") == 2


def test_saved_boards_are_counted(db):
    ann, cards = create_guest("Ann"), template_board("standard", 9)
    for number in range(50):
        boards.save_board(ann, str(number), cards)
    assert refusal(boards.save_board, ann, "one more", cards) == "too_many_boards"


def test_blocks_are_counted(db, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 1)
    ann, bo, cy = map(create_guest, ("Ann", "Bo", "Cy"))
    blocks.block(ann, bo)
    with pytest.raises(ValidationError, match="too many"):
        blocks.block(ann, cy)


@pytest.mark.parametrize(("field", "longest"), [("title", 60), ("note", 300)])
def test_a_game_nights_texts_are_bounded(db, field, longest):
    def is_refused(length):
        return NightForm({field: "字" * length}, None, date.today()).has_error(field)

    assert (is_refused(longest), is_refused(longest + 1)) == (False, True)


def test_the_table_of_limits_has_the_codes_figures(settings):
    table = (ROOT / "docs" / "limits.md").read_text("utf-8")
    figures = [
        f"{settings.NEWCOMERS_PER_HOUR} an hour",
        f"{request_limits.LARGEST_FORM // 2**10} KB; {request_limits.LARGEST_UPLOAD // 2**20} MB",
        f"{photos.MEGABYTES} MB; {photos.JPEG_MEGAPIXELS} megapixels",
        f"or else {photos.OTHER_MEGAPIXELS} |",
        f"| {sockets.LARGEST_MESSAGE // 2**10} KB |",
        *(f"{it.burst} at once, then {it.per_second} a" for it in (RoomSocket, RunSocket)),
        f"then {rate_limit.CONNECTIONS_PER_SECOND} a second | they wait",
        f"and {time_budget.AT_ONCE} requests side by side",
        f"{sockets.MOST_SOCKETS}, and {MOST_TABS} in one room",
        f"{web_server.MOST_UNSENT // 2**20} MB waiting, or {web_server.PONG_WITHIN} seconds",
        f"{LONGEST_NAME}; {messages.LONGEST_LINE}; ",
        f"{lifecycle.MOST_ROOMS_HOSTED} as host, {lifecycle.MOST_ROOMS_JOINED} in all",
        f"People in a room | {lifecycle.MOST_PEOPLE} |",
        f"blocks | {blocks.MOST_BLOCKS} |",
        f"moderator | {REPORTS_PER_HOUR} an hour",
        f"note | {LONGEST_NOTE} characters",
        f"{words.MOST_WORDS:,}, of {words.LONGEST_WORD} characters",
    ]
    assert [figure for figure in figures if figure not in table] == []


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "seen", "scheme"),
    [
        ([], "127.0.0.1", HOME, "127.0.0.1", "http"),
        (["10.0.0.0/8"], ELSEWHERE, HOME, ELSEWHERE, "http"),
        (["10.0.0.0/8"], "10.0.0.2", HOME, HOME, "https"),
        (["10.0.0.0/8"], "::ffff:10.0.0.2", HOME, HOME, "https"),
        (["10.0.0.0/8"], "10.0.0.2", f"{ELSEWHERE}, {HOME}, 10.0.0.3", HOME, "https"),
        (["10.0.0.0/8"], "10.0.0.2", f"{HOME}, nonsense", "10.0.0.2", "https"),
    ],
)
def test_only_a_configured_proxy_is_believed(settings, trusted, peer, forwarded, seen, scheme):
    settings.TRUSTED_PROXIES = list(map(ip_network, trusted))
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "client": [peer, 1], "scheme": "http", "headers": headers}
    unmasked = proxies.unmask(scope)
    assert (unmasked["client"][0], unmasked["scheme"]) == (seen, scheme)


def test_a_header_does_not_lift_a_lockout_and_an_ipv6_home_is_one_address(db):
    User.objects.create_user("Ann", PASSWORD)

    def log_in(address, password, **headers):
        form = {"username": "Ann", "password": password}
        return Client(REMOTE_ADDR=address).post("/login/", form, **headers).status_code

    for number in range(5):
        log_in(f"2001:db8::{number}", "wrong")
    assert log_in("2001:db8::99", PASSWORD, HTTP_X_FORWARDED_FOR=HOME) == 429
    assert log_in("2001:db8:0:1::1", PASSWORD) == 302
