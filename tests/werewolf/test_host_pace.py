"""A host can close every wait of a host-paced room, and learns nothing by it."""

from random import Random

import pytest

from lobby.kit.bots import play_out
from lobby.kit.rules import CLOCK, HOST, SPECTATOR
from tests.support.rooms import refusal
from tests.werewolf.examiner import ALL_CARDS, HOUSE_RULES
from tests.werewolf.scripted import VILLAGE, Game
from werewolf import bots
from werewolf.rules import RULES, events

CARDS = f"wolf gargoyle witch hunter seer {VILLAGE}"


def run_the_clock(game):
    """Gives the time of dawn."""
    while game["phase"] == "night":
        do, now = min(game.timers.items(), key=lambda timer: timer[1])
        game.play(do, now)
    return now


@pytest.mark.parametrize(
    "done",
    [
        "5 check 1",
        "2 check 1",
        "2 check 1, 1 kill 6, 5 check 1",
        "2 check 1, 1 kill 6, 3 pass",
        "2 check 1, 1 kill 6, 3 pass, 5 check 1",
    ],
)
def test_a_last_call_looks_the_same_whoever_is_late(done):
    untouched = Game(CARDS, live=True).play("next", now=10)
    game = Game(CARDS, live=True).play(done).play("next", now=10)
    assert game.view(HOST) == untouched.view(HOST)
    assert game.news_for(SPECTATOR) == [events.LastCall(30)]
    assert run_the_clock(game) == 40


def test_a_last_call_leaves_each_stage_time_and_cannot_be_cut_short():
    game = Game(CARDS, live=True).play("next", now=100)
    assert refusal(game.play, "next") == "not_now"
    assert (game.timers, game.view(2).me.due, game.view(1).me.due) == ({"timeout": 110}, 110, 120)
    game.play("timeout", 110).play("1 kill 6, 3 save, 5 check 1", 115)
    assert (game["phase"], game.timers) == ("night", {"timeout": 130})
    game.play("timeout", 130)
    assert (game["phase"], game["deaths"], game.view(HOST).deadline) == ("day", {}, None)


def test_a_scripted_host_cannot_close_the_night_or_a_shot():
    game = Game(f"wolf hunter seer {VILLAGE}")
    assert refusal(game.play, "next") == "not_now"
    assert refusal(game.play("1 kill 2, 3 check 1").play, "next") == "not_now"


def test_no_phase_waits_for_players_who_do_nothing():
    game, phases = Game(" ".join(ALL_CARDS), live=True, **HOUSE_RULES), set()
    for _ in range(200):
        phases.add(game["phase"])
        if game.view(HOST).choices:
            game.play(game.view(HOST).choices[0].do)
        else:
            run_the_clock(game)
    assert game["day"] > 3
    assert phases == {"night", "signup", "day", "vote"}


def test_a_room_goes_on_past_a_witch_and_a_hunter_who_do_nothing(party):
    party.deal("Ann Bo Cy Di Ed Flo", "villager wolf witch hunter villager villager", pace="host")
    party.play("Bo", "kill", 4)
    party.wait(200)
    assert 'data-key="do-next"' in party.page("Ann")
    party.play("Ann", "next", kind="direct")
    assert "dawn comes in 30 seconds" in party.page("Cy")
    party.wait(32)
    assert party.state.phase == "shot"
    party.play("Ann", "next", kind="direct")
    assert (party.state.phase, party.state.living) == ("day", [1, 2, 3, 5, 6])


def test_bots_who_finish_a_game_need_no_last_call():
    start = Game(CARDS, live=True).step
    played = list(play_out(RULES, start, bots.POLICIES["smart"], Random(1), 0))
    assert (CLOCK, "dawn") in [(actor, command.do) for actor, command, _ in played]
    told = [told.event for _, _, step in played for told in step.events]
    assert not [event for event in told if isinstance(event, events.LastCall)]
