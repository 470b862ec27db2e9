"""The board builder, saved boards and the gallery."""

import re

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from lobby.models import Room
from tests.lobby.test_pages import client_of
from tests.support.rooms import refusal
from werewolf.display import roles
from werewolf.rules.boards import read_board, write_board
from werewolf.rules.card import CARDS

BOARD = "seer-knight-dreamSeer-wolf2-cursedFox"


def use(party, board=BOARD, roster=None):
    options = {"template": "handPicked", "board": board}
    party.ask("Ann", "configure", options=options, size=len(read_board(board)), roster=roster)


@pytest.mark.parametrize("card", CARDS)
def test_a_board_survives_being_a_link(card):
    cards = [card, "wolf", "seer", "wolf"]
    assert sorted(read_board(write_board(cards).upper())) == sorted(cards)


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        ("wolf-seer", "from 4 to 18 cards"),
        ("wolf-seer-villager99", "from 4 to 18 cards"),
        ("seer-villager3", "at least one wolf"),
        ("wolf-villager3", "at least one god"),
        ("wolf-seer2-villager", "may repeat"),
        ("wolf-dragon", "not a board"),
        ("wolf-seer-witch-idiot２", "No villagers"),
    ],
)
def test_a_board_is_judged_as_it_is_built(client, db, cards, verdict):
    page = client.get("/werewolf/board/verdict/", {"cards": cards}).text
    assert verdict in page
    assert ("disabled" in page) == (verdict != "No villagers")


def test_a_hand_picked_board_is_dealt_with_bots_in_the_spare_seats(party):
    use(party.come("Ann"))
    party.ask("Ann", "start")
    assert party.table.view().board == tuple(sorted(read_board(BOARD)))


def test_the_server_refuses_an_illegal_board(party):
    assert refusal(use, party.come("Ann"), "wolf-seer2-villager") == "bad_options"


def test_if_the_roster_changed_meanwhile_it_asks_again(party):
    host = client_of(party.come("Ann").users["Ann"])

    def roster_shown():
        return re.search(
            r'"roster": "(.*?)"', host.get("/werewolf/board/", {"room": party.room.code}).text
        )[1]

    seen = roster_shown()
    assert refusal(use, party.come("Bo"), roster=seen) == "roster_changed"
    use(party, roster=roster_shown())


def test_a_table_that_does_not_fit_its_board_is_given_the_numbers(party):
    use(party.come("Ann"))
    party.ask("Ann", "removebot")
    assert refusal(party.ask, "Ann", "start") == "board_size"
    assert "Seats filled: 5 of 6. Invite 1 more" in party.page("Ann")
    use(party, "seer-wolf-villager2")
    party.come("Bo", "Cy", "Di", "Ed", "Flo")
    party.ask("Ann", "fill", size=4)
    assert "6 seats, but only 4 cards. Free 2 seats" in party.page("Ann")
    assert "6 个座位，但只有 4 张牌" in party.page("Bo", "zh-hans")


def test_a_room_with_a_board_counts_to_that_board(party):
    options = {"template": "handPicked", "board": "seer-witch-wolf3-villager5"}
    party.come("Ann").ask("Ann", "configure", options=options)
    page = party.page("Ann")
    assert "Seats filled: 1 of 10. Invite 9 more" in page
    assert page.count('class="seat"') == 10
    assert re.findall(r'data-key="fill-(\d+)"', page) == ["10"]


def test_only_the_host_gets_a_rooms_builder(party):
    guest = client_of(party.come("Ann", "Bo").users["Bo"])
    assert (
        guest.get("/werewolf/board/", {"room": party.room.code}).text
        == "Only the host can do that."
    )


def test_a_shared_link_opens_a_room_with_its_board(client, db):
    page = client.get("/werewolf/board/", {"cards": BOARD}).text
    form = dict(re.findall(r'type="hidden" name="(template|board|suggested)" value="(.*?)"', page))
    client.post("/rooms/new/werewolf/", form)
    assert Room.objects.get().options["board"] == BOARD


def test_boards_are_saved_replaced_and_deleted_by_their_owner_alone(party):
    ann, bo = (client_of(user) for user in party.come("Ann", "Bo").users.values())
    for cards in ("wolf-seer-villager2", BOARD):
        assert (
            "&lt;夜&gt;"
            in ann.post("/werewolf/board/save/", {"board_name": " <夜> ", "cards": cards}).text
        )
    assert (
        "at least one wolf"
        in ann.post("/werewolf/board/save/", {"board_name": "x", "cards": "seer-villager3"}).text
    )
    (saved,) = party.users["Ann"].werewolf_boards.all()
    assert Client().post(f"/werewolf/board/{saved.pk}/forget/").status_code == 302
    bo.post(f"/werewolf/board/{saved.pk}/forget/")
    assert f'data-saved="{BOARD}"' in ann.get("/werewolf/board/").text
    assert "data-saved" not in ann.post(f"/werewolf/board/{saved.pk}/forget/").text


def test_the_gallery_shows_every_card_to_anyone(client, db):
    page = client.get("/werewolf/cards/").text
    for role in CARDS:
        assert f'id="card-{role}"' in page
        assert finders.find(roles.picture(role))


def test_the_typed_template_start_sets_a_hand_picked_board_aside(party):
    use(party.come("Ann"))
    party.type("Ann", "#模板开局")
    assert party.table.view().board == ("seer", "villager", "villager", "villager", "wolf", "wolf")
