from datetime import timedelta
from urllib.parse import unquote

import pytest
from django.test import Client
from django.test.utils import override_script_prefix
from django.utils import timezone

from accounts import services as accounts
from accounts.models import Invitation, SiteSettings
from lobby.views.link_tails import parameter_in
from nights.models import Night
from tests.replays.support import finished

TAILS = [
    *("。", "，快来", "（八点开）", "快来", "！！", "…", "」", "😀", " 快来"),
    *(")", ").", "]", ">", ".", ",", "!", "/", '"', "&utm_source=chat"),
]
BOARD = "villager3-seer-witch-hunter-wolf3"


def arrival(address):
    page = Client().get(address, follow=True)
    reached = page.redirect_chain[-1][0] if page.redirect_chain else address
    return page.status_code, unquote(reached).removesuffix("&utm_source=chat")


def test_every_link_that_people_pass_on_leads_there_with_any_tail(party):
    match = finished(party, public=True)
    night = Night.objects.create(game="werewolf", seats=6, starts_at=timezone.now() + timedelta(1))
    guest, room = accounts.create_guest("Gus"), party.room.get_absolute_url()
    SiteSettings.objects.create(pk=1, is_invite_only=True)
    links = [
        *("/", "/nights/", "/leaderboards/damned/", f"/players/{guest.pk}/"),
        *(room, f"{room}?watch", f"{room}display/", night.get_absolute_url()),
        match.get_absolute_url(),
        f"{match.get_absolute_url()}?lang=zh-hans",
        f"{match.get_absolute_url()}replay/?as=2&at=3",
        f"/me/{guest.personal_token}/",
        f"/first-admin/{accounts.invite_first_admin()}/",
        Invitation.objects.create().get_absolute_url(),
        f"/werewolf/board/?cards={BOARD}",
        "/rulebook/classes/classic/warrior/",
    ]
    for link in links:
        for tail in TAILS:
            if (link, tail) != ("/", "/"):  # the test client would read "//" as a host
                status, reached = arrival(link + tail)
                assert (status, reached.removesuffix("=")) == (200, link), link + tail


@pytest.mark.parametrize("tail", ["/8点见", "/20:00", "/hurry", "，快来"])
def test_a_tail_may_begin_with_a_digit_or_take_the_place_of_the_last_slash(party, tail):
    room = party.come("Ann").room.get_absolute_url()
    assert arrival(room.removesuffix("/") + tail) == (200, room)


@pytest.mark.parametrize(
    "address", ["/nonsense", "/r/NOROOM/", "/r/NOROOM/。", "/players/999/", "/api/v1/me/。"]
)
def test_what_never_was_is_still_not_found(db, address):
    assert arrival(address)[0] == 404


@pytest.mark.parametrize(
    "address",
    [
        "/login/?next=/r/ABC/",
        "/join/?code=看这里：/r/ABC/。",
        "/rulebook/builder/?class=classic/warrior&level=1,5",
        "/rulebook/builder/?class=我的/剑士&level=１２",
        "/rulebook/gear/?page=２",
    ],
)
def test_a_parameter_without_a_tail_is_left_alone(client, db, address):
    assert client.get(address).status_code != 302


def test_the_redirect_keeps_the_halls_prefix(client, party):
    room = party.come("Ann").room.get_absolute_url()
    with override_script_prefix("/hall/"):
        assert client.get(f"{room}。")["Location"] == f"/hall{room}"


@pytest.mark.parametrize("tail", TAILS)
def test_a_pasted_link_gives_its_parameter(tail):
    assert parameter_in(f"板子：http://hall/werewolf/board/?cards={BOARD}{tail}", "cards") == BOARD


@pytest.mark.parametrize(
    "pasted", ["http://hall/r/{}，快来", "房间号{}，8点开", "/r/{}&utm_source=a"]
)
def test_the_code_field_finds_the_code_in_a_message(client, party, pasted):
    room = party.come("Ann").room
    found = client.get("/join/", {"code": pasted.format(room.code)})
    assert found["Location"] == room.get_absolute_url()


def test_a_boards_link_is_taken_with_a_tail_as_a_rooms_option(party):
    link = f"http://hall/werewolf/board/?cards={BOARD}&utm_source=chat"
    party.come("Ann").ask("Ann", "configure", options={"template": "handPicked", "board": link})
    assert party.table.options["board"] == BOARD
