import pytest

from accounts.services import delete_account
from lobby.models import Member
from tests.moderation.support import browser_of

CARDS = "wolf seer villager villager villager"


def seats(party):
    return [member.user.name if member.user else "bot" for member in party.table.seated]


def test_people_take_the_seats_of_bots_and_give_them_back(party):
    party.come("Ann").ask("Ann", "fill", size=6)
    party.come("Bo", "Cy", "Di")
    assert seats(party) == ["Ann", "bot", "bot", "Bo", "Cy", "Di"]
    party.ask("Bo", "leave")
    party.ask("Di", "stand")
    assert seats(party) == ["Ann", "bot", "bot", "bot", "Cy", "bot"]


def test_a_table_that_is_short_keeps_its_bots(party):
    party.come("Ann").ask("Ann", "addbot")
    party.come("Bo", "Cy", "Di")
    assert seats(party) == ["Ann", "Bo", "Cy", "Di"]
    party.come("Ed")
    assert len(seats(party)) == 5


@pytest.mark.parametrize("button", [{}, {"watch": ""}])
def test_going_back_after_leaving_asks_first(party, button):
    party.come("Ann", "Bo").ask("Bo", "leave")
    bo, room = browser_of(party.users["Bo"]), party.room.get_absolute_url()
    assert "Go back in?" in bo.get(room).text
    assert party.member("Bo") is None
    assert bo.post(room, {"back": "1", **button}).url == room
    assert party.member("Bo").seat == (None if button else 2)


def test_only_someone_in_play_is_warned_that_leaving_is_a_loss(party):
    party.deal("Ann Bo Cy", CARDS).come("Di", watch=True)
    party.play("Ann", "kill", 3)
    party.play("Bo", "check", 1)
    party.wait(31)
    while 3 in party.table.view().in_play:
        party.wait(4)
    assert [name for name in ("Bo", "Cy", "Di") if "as a loss" in party.page(name)] == ["Bo"]


def test_a_spectators_tap_reaches_only_them_and_the_host(party):
    party.deal("Ann Bo", CARDS).come(*(f"Eye {n}" for n in range(40)), watch=True)
    pages = {name: party.screen(name) for name in party.users}
    first = {name: page() for name, page in pages.items()}
    assert ("Eye 39" in first["Ann"], "Eye 39" in first["Bo"]) == (True, False)
    party.ask("Eye 3", "volunteer", on=True)
    assert [name for name, page in pages.items() if page()] == ["Ann", "Eye 3"]
    party.ask("Eye 35", "leave")
    assert len(pages["Bo"]()) < 1000


@pytest.mark.parametrize("has_left", [False, True])
def test_a_deleted_accounts_name_leaves_the_pages_that_are_open(party, has_left):
    party.come("Ann", "Bartholomew").type("Bartholomew", "hello")
    if has_left:
        party.ask("Bartholomew", "leave")
    page = party.screen("Ann")
    page()
    delete_account(party.users["Bartholomew"])
    frame = page()
    assert '<div id="stream" hx-swap-oob="innerHTML">' in frame
    assert "Bartholomew" not in frame
    assert Member.objects.count() == 1
