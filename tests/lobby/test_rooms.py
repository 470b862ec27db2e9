import pytest

from accounts.services import create_guest, register
from lobby import requests
from lobby.models import Match, Room
from lobby.rooms import lifecycle
from lobby.rooms.dispatch import SERVICES
from tests.support.rooms import KINDS, refusal

CARDS = "wolf seer villager villager villager"


def names(party):
    return [member.user.name if member.user else "bot" for member in party.table.seated]


def test_people_sit_down_as_they_come_and_seats_close_up(party):
    party.come("Ann", "Bo", "Cy").come("Di", watch=True)
    party.ask("Bo", "stand")
    party.ask("Di", "sit")
    assert names(party) == ["Ann", "Cy", "Di"]
    assert [member.seat for member in party.table.seated] == [1, 2, 3]


def test_bots_are_added_and_removed_and_give_way_to_a_person(party):
    party.come("Ann").ask("Ann", "fill", size=18)
    assert refusal(party.ask, "Ann", "addbot") == "table_full"
    assert names(party.come("Bo")) == ["Ann", *["bot"] * 16, "Bo"]
    party.ask("Ann", "fill", size=4)
    party.ask("Ann", "removebot")
    assert names(party) == ["Ann", "bot", "Bo"]


def test_the_nineteenth_person_watches(party):
    party.come(*(f"P{n}" for n in range(19)))
    assert party.member("P18").seat is None
    assert refusal(party.ask, "P18", "sit") == "table_full"


def test_a_start_needs_a_legal_table_and_everyone_ready(party):
    party.come("Ann", "Bo")
    assert refusal(party.ask, "Ann", "start") == "table_size"
    party.ask("Ann", "fill", size=5)
    assert refusal(party.ask, "Ann", "start") == "not_all_ready"
    party.ask("Bo", "ready", on=True)
    party.ask("Ann", "configure", options={"template": "noVillagers"})
    assert refusal(party.ask, "Ann", "start") == "table_size"
    party.ask("Ann", "addbot")
    party.ask("Ann", "start")
    assert "villager" not in party.table.view().board
    assert refusal(party.ask, "Ann", "start") == "game_started"


@pytest.mark.parametrize("options", [{"pace": "warp"}, {"live": False}, {"template": True}])
def test_unknown_options_are_refused(party, options):
    assert refusal(party.come("Ann").ask, "Ann", "configure", options=options) == "bad_options"


@pytest.mark.parametrize(
    "do", [do for do, kind in KINDS.items() if issubclass(kind, requests.HostRequest)]
)
def test_only_the_host_may_send_a_hosts_request(party, do):
    party.deal("Ann Bo", CARDS)
    arguments = {"phase": "", "command": {}, "options": {}, "on": True, "size": 6, "seat": 1}
    arguments["language"] = "en"
    assert refusal(party.ask, "Bo", do, member=party.member("Ann").pk, **arguments) == "host_only"


def test_every_kind_of_request_has_a_service():
    kinds = {*requests.Request.__subclasses__(), *requests.HostRequest.__subclasses__()}
    assert {k for k in kinds if k.__module__ == requests.__name__} - set(SERVICES) == {
        requests.HostRequest
    }


def test_a_kicked_person_can_neither_act_nor_return(party):
    party.come("Ann", "Bo").ask("Ann", "kick", member=party.member("Bo").pk)
    assert refusal(party.ask, "Bo", "sit") == "not_in_room"
    assert refusal(party.come, "Bo") == "removed"


def test_the_host_hands_over_by_choice_or_by_leaving(party):
    party.come("Ann").come("Eye", watch=True).come("Bo", "Cy")
    party.ask("Ann", "promote", member=party.member("Cy").pk)
    party.ask("Ann", "leave")
    assert party.table.room.host.name == "Cy"
    party.ask("Cy", "leave")
    assert party.table.room.host.name == "Bo"


def test_a_waiting_room_gives_an_absent_host_five_minutes(party):
    party.come("Ann", "Bo").disconnect("Ann")
    party.wait(290)
    assert party.table.room.host.name == "Ann"
    party.wait(15)
    assert party.table.room.host.name == "Bo"


def test_a_host_paced_game_does_not_wait_for_an_absent_host(party):
    party.deal("Ann Bo", CARDS, pace="host").disconnect("Ann")
    party.wait(92)
    assert party.table.room.host.name == "Bo"


def test_the_room_closes_with_its_last_person_and_admits_nobody(party):
    party.deal("Ann", CARDS).ask("Ann", "leave")
    assert party.table.room.closed_at
    assert refusal(party.come, "Bo") == "room_closed"


def test_an_idle_room_expires_after_six_hours(party, settings):
    assert settings.ROOM_EXPIRES_AFTER == 6 * 3600
    settings.ROOM_EXPIRES_AFTER = 100
    party.deal("Ann", CARDS, pace="host").wait(60)
    party.ask("Ann", "say", channel="wolves", text="still here")
    party.wait(96)
    assert party.table.room.closed_at is None
    party.wait(8)
    assert party.table.room.closed_at
    assert Match.objects.get().ended_at is None


def test_guests_names_are_unique_within_a_room_only(party):
    party.come("Ann")
    twin = create_guest("ANN")
    assert refusal(lifecycle.join, party.room.pk, twin) == "name_taken"
    assert lifecycle.open_room(twin, party.table.game).members.get().user == twin


def test_a_guest_gives_way_to_the_account_of_the_same_name(party):
    party.come("Ann")
    lifecycle.join(party.room.pk, register("ann", "a long password")[0])
    assert '<b class="no">1</b><bdi>Ann (2)</bdi>' in party.page("Ann")


def test_nobody_hosts_more_than_twenty_rooms(party):
    party.come("Ann")
    for _ in range(19):
        lifecycle.open_room(party.users["Ann"], party.table.game)
    assert refusal(lifecycle.open_room, party.users["Ann"], party.table.game) == "too_many_rooms"
    assert Room.objects.count() == 20


def test_deleting_a_user_leaves_the_game_to_a_bot_and_the_room_to_a_new_host(party):
    party.deal("Ann Bo", CARDS).users["Ann"].delete()
    assert party.table.room.host.name == "Bo"
    assert party.table.seats_of_people == {2}
    assert "Deleted account" in party.page("Bo")
