import re

import pytest

from accounts.models import User
from tests.lobby.test_pages import client_of
from tests.support.rooms import refusal

CARDS = "wolf seer villager villager villager"


def vote(party, **options):
    party.deal("Ann Bo Cy Di Ed", CARDS, **options).wait(81)
    for name in party.users:
        party.play(name, "ready")
    return party


def test_each_clock_has_the_length_that_the_room_chose(party):
    lengths = {
        "gargoyle": 10,
        "knife": 30,
        "night": 45,
        "day": 60,
        "pk": 30,
        "speech": 20,
        "vote": 90,
        "decision": 10,
    }
    party.deal("Ann", CARDS, **{name: str(seconds) for name, seconds in lengths.items()})
    clocks = party.state.options.clocks
    assert {name: getattr(clocks, name) for name in lengths} == lengths | {"knife": 40, "night": 85}
    assert party.seconds_left == pytest.approx(85)


@pytest.mark.parametrize("is_open", [False, True])
def test_open_ballots_show_as_they_are_cast(party, is_open):
    vote(party, open_ballots=is_open).play("Ann", "vote", 4)
    assert ("votes for" in party.page("Bo")) == is_open


def test_a_muted_vote_stops_chat_and_nothing_else(party):
    assert refusal(vote(party, mute_votes=True).type, "Bo", "hello") == "chat_quiet"
    party.type("Bo", "/vote 1")
    assert party.state.poll.ballots == {2: 1}


def test_with_open_nights_a_wolf_has_both_chats(party):
    party.deal("Ann Bo", CARDS, mute_night=False)
    party.type("Ann", "good night")
    party.type("Ann", "the seer first", channel="wolves")
    assert ["good night" in party.page("Bo"), "the seer first" in party.page("Bo")] == [True, False]


def test_new_rooms_open_with_the_defaults_set_in_admin(party):
    admin = client_of(User.objects.create_superuser("Root", "lantern-light"))
    assert "Werewolf" in admin.get("/admin/lobby/gamedefaults/").text
    address = "/admin/lobby/gamedefaults/werewolf/change/"
    shown = dict(
        re.findall(r'<select name="(\w+)".*?value="(\w+)" selected', admin.get(address).text, re.S)
    )
    assert (
        admin.post(address, shown | {"style": "paper", "day": 300, "sheriff": "on"}).status_code
        == 302
    )
    assert 'value="paper" selected' in admin.get(address).text
    party.deal("Ann", CARDS)
    options = party.state.options
    assert (party.table.match.picture_style, options.clocks.day, options.sheriff) == (
        "paper",
        300,
        True,
    )


def test_in_table_mode_every_living_player_has_three_buttons_at_night(party):
    cards = "wolf wolfBeauty witch seer villager cupid"
    party.deal(cards, cards, one_room=True).play("wolf", "kill", 5)
    party.play("wolfBeauty", "kill", 5)
    for name in cards.split():
        page = party.page(name)
        assert page.split('class="dock-row"')[1].split("</div>")[0].count("<button") == 3
        assert (page.count("task secret hushed"), page.count("data-turn")) == (1, 0)
