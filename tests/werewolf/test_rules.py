"""The rulings, as scripts."""

import pytest

from lobby.kit.rules import SPECTATOR
from tests.support.rooms import refusal
from tests.werewolf.scripted import VILLAGE, Game
from werewolf.rules import RULES, boards, events
from werewolf.rules.options import Options, Setup


@pytest.mark.parametrize("template", boards.SIZES)
def test_every_template_is_a_legal_board_of_its_size(template):
    for size in boards.SIZES[template]:
        cards = boards.template_board(template, size)
        boards.check_board(cards)
        assert len(cards) == size
        assert ("villager" in cards) == (template == "standard")


def test_large_boards_add_a_fifth_wolf_at_seventeen():
    wolves = [boards.template_board("standard", n).count("wolf") for n in range(13, 19)]
    assert wolves == [4, 4, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("wolf seer villager", "table_size"),
        ("cursedFox seer villager villager", "board_needs_wolf"),
        ("wolf cursedFox villager villager", "board_needs_god"),
        ("wolf guard guard villager", "board_repeats_card"),
    ],
)
def test_a_board_keeps_its_limits(cards, reason):
    assert refusal(Game, cards) == reason


def test_the_deal_depends_on_the_seed_and_favours_no_seat():
    deals = [RULES.start(Setup(players=4), seed, 0).state for seed in range(400)]
    wolves = [state.living_in(["wolf"])[0] for state in deals]
    assert all(70 < wolves.count(seat) < 130 for seat in range(1, 5))


@pytest.mark.parametrize(
    ("cards", "script", "deaths"),
    [
        ("guard witch", "2 guard 6, 1 kill 6, 3 pass", {}),
        ("guard witch", "2 guard 5, 1 kill 6, 3 save", {}),
        ("guard witch", "2 guard 6, 1 kill 6, 3 save", {"6": "knife"}),
        ("guard witch", "2 guard 6, 1 kill 6, 3 poison 6", {"6": "poison"}),
        ("demonHunter witch", "1 kill 6, 3 poison 2", {"6": "knife"}),
        ("cursedFox seer", "1 kill 2, 3 check 1", {}),
        ("cursedFox seer dreamSeer", "1 kill 2, 4 dream 2, 3 check 2", {"2": "checked"}),
        ("dreamSeer witch", "1 kill 6, 2 dream 6, 3 poison 6", {}),
        ("dreamSeer idiot", "1 kill 2, 2 dream 6", {"2": "knife", "6": "dream"}),
        ("dreamSeer cupid", "3 link 5 6, 2 dream 6, 1 kill 5", {"5": "knife", "6": "heartbreak"}),
        (
            "dreamSeer cupid idiot",
            "3 link 2 5, 2 dream 6, 1 kill 5",
            {"2": "heartbreak", "5": "knife", "6": "dream"},
        ),
    ],
)
def test_who_dies_at_dawn(cards, script, deaths):
    assert Game(f"wolf {cards} {VILLAGE} villager").play(script)["deaths"] == deaths


def test_a_shielded_player_survives_and_nobody_learns_why():
    game = Game(f"wolf guard {VILLAGE}").play("2 guard 3, 1 kill 3")
    assert game.news_for(3) == game.news_for(SPECTATOR) == [events.DayBroke(1, (), ())]


def test_dawn_names_the_dead_in_seat_order_and_no_cause_but_heartbreak():
    game = Game(f"wolf witch cupid {VILLAGE} villager").play("3 link 4 7, 1 kill 7, 2 poison 5")
    assert game.news_for(SPECTATOR) == [events.DayBroke(1, (4, 5, 7), (4,))]
    assert [seen.cause for seen in game.view(6).seats[3:]] == ["heartbreak", None, None, None]


def test_the_same_sleeper_twice_dies_unless_a_night_was_lost():
    game = Game(f"wolf dreamSeer {VILLAGE}", pace="timed")
    game.play("2 dream 3, timeout, timeout, timeout")
    game.play("timeout, timeout, timeout, timeout, 2 dream 3, timeout")
    assert game["deaths"] == {}
    assert game.play("timeout, timeout, 2 dream 3, timeout")["deaths"] == {"3": "dream"}


@pytest.mark.parametrize(("prey", "dead"), [(2, {"2": "hunt"}), (4, {"3": "backlash"})])
def test_the_demon_hunter_hunts_from_the_second_night(prey, dead):
    game = Game(f"wolf hiddenWolf demonHunter cursedFox idiot {VILLAGE}")
    assert refusal(game.play, "3 hunt 1") == "not_now"
    assert game.play(f"1 kill 4, open_vote, settle, 3 hunt {prey}, 1 kill 4")["deaths"] == dead


def test_each_kind_of_check_sees_the_hidden_wolf_its_own_way():
    game = Game(f"wolf hiddenWolf gargoyle seer gravekeeper {VILLAGE}")
    assert refusal(game.play, "1 kill 8") == "not_now"
    game.play("3 check 2, 4 check 2, 1 kill 8").exile(2)
    found = [game[f"{card}_results"] for card in ("gargoyle", "seer", "grave")]
    assert found == [[(2, "hiddenWolf")], [(2, "good")], [(2, "wolf")]]


def test_the_knife_passes_to_the_hidden_wolf_and_then_the_gargoyle():
    game = Game(f"wolf hiddenWolf gargoyle idiot {VILLAGE} villager").play("3 check 1, 1 kill 1")
    assert game["knife_holders"] == [2]
    assert game.exile(2, by=5)["knife_holders"] == [3]


def test_the_pack_sees_itself_and_the_hidden_wolf_sees_less():
    game = Game(f"wolf whiteWolf wolfBeauty hiddenWolf gargoyle seer {VILLAGE}")
    assert dict(game.view(1).me.pack) == {1: "wolf", 2: "whiteWolf", 3: "wolfBeauty"}
    assert dict(game.view(4).me.pack) == {1: "wolf", 2: "whiteWolf", 3: "wolf"}
    assert game.view(5).me.pack == ()
    assert [game.view(seat).channels for seat in (1, 4, 5, 6)] == [("wolves",), (), (), ()]
    assert RULES.readers(game.step.state, "wolves") == (1, 2, 3, 4)


def test_a_hunter_joins_the_dead_chat_only_after_his_shot():
    game = Game(f"wolf hunter idiot {VILLAGE}").play("1 kill 2")
    assert (game["phase"], game.view(2).channels) == ("shot", ())
    game.play("2 shoot 4")
    assert (*game.view(2).channels, RULES.readers(game.step.state, "dead")) == ("dead", (2, 4))


def test_a_poisoned_hunter_dies_like_anyone_else():
    game = Game(f"wolf hunter witch {VILLAGE}").play("1 kill 2, 3 poison 2")
    assert (game["phase"], game["revealed"]) == ("day", [])


def test_the_beauty_takes_her_charmed_hunter_who_has_no_shot():
    game = Game(f"wolf wolfBeauty hunter idiot {VILLAGE}").play("2 charm 3, 1 kill 7, 2 kill 7")
    game.exile(2)
    assert (game["phase"], game["deaths"]) == ("night", {"2": "exile", "3": "charm", "7": "knife"})


def test_the_white_wolf_explodes_and_shoots_but_the_last_wolf_cannot_explode():
    game = Game(f"wolf whiteWolf hunter idiot {VILLAGE} villager").play("1 kill 8, 2 kill 8")
    game.play("2 explode, 2 shoot 3, 1 kill 7")
    assert game["deaths"]["3"] == "wolf_shot"
    assert refusal(game.play, "1 explode") == "last_wolf"


def test_an_exiled_idiot_lives_on_without_a_vote():
    game = Game(f"wolf idiot {VILLAGE}").play("1 kill 5").exile(2).play("1 kill 4, open_vote")
    assert game["awaited"] == [1, 3]
    assert refusal(game.play, "2 abstain") == "not_now"


def test_a_lost_duel_strikes_out_only_the_votes_for_the_knight():
    game = Game(f"wolf knight idiot {VILLAGE}").play("1 kill 6, open_vote, 2 vote 4, 1 vote 2")
    game.play("2 duel 3")
    assert (game["votes"], game["awaited"]) == ([(2, 4)], [1, 3, 4, 5])
    (count,) = (e for e in game.play("settle").news_for(1) if isinstance(e, events.Counted))
    assert (count.seats, count.void, count.silent) == ((4,), (1,), (3, 4, 5))


def test_a_pk_whose_candidates_all_die_ends_the_day():
    game = Game(f"wolf knight cupid {VILLAGE} villager").play("3 link 2 4, 1 kill 7")
    game.play("open_vote, 1 vote 2, 3 vote 4, settle")
    assert game["pk"] == [2, 4]
    assert game.play("2 duel 5")["phase"] == "night"


def test_a_day_interrupted_by_last_words_resumes_with_the_time_that_was_left():
    game = Game(f"wolf knight idiot {VILLAGE}", pace="timed", last_words=True)
    game.play("timeout").play("2 duel 3", now=100).play("2 pass", now=130)
    assert (game["phase"], game.timers) == ("day", {"timeout": 210})


@pytest.mark.parametrize(
    ("ballots", "phase", "dead"),
    [
        ("1 vote 3, 2 vote 3, 4 abstain", "night", True),
        ("1 vote 3, 4 abstain", "night", False),
        ("1 vote 3, 2 vote 4", "day", False),
        ("1 vote 3, 2 vote 4, 4 abstain", "night", False),
        ("1 vote 3, 2 vote 4, settle, open_vote, 3 vote 4, 4 vote 3", "night", False),
    ],
)
def test_how_a_vote_is_counted(ballots, phase, dead):
    game = Game(f"wolf idiot {VILLAGE} villager").play(f"1 kill 6, open_vote, {ballots}, settle")
    assert (game["phase"], "3" in game["deaths"]) == (phase, dead)


@pytest.mark.parametrize(
    ("cards", "script", "winner", "winners"),
    [
        ("wolf idiot villager villager", "1 kill 1", "good", [2, 3, 4]),
        ("wolf idiot villager villager", "1 kill 2", "wolf", [1]),
        ("wolf idiot knight villager", "1 kill 4", "wolf", [1]),
        ("wolf witch villager villager", "1 kill 2, 2 poison 1", "good", [2, 3, 4]),
        ("wolf idiot villager cursedFox", "1 kill 2", "fox", [4]),
        ("wolf cupid villager villager", "2 link 1 3, 1 kill 4", "lovers", [1, 2, 3]),
        ("wolf cupid villager villager", "2 link 1 3, 1 kill 3", "good", [4]),
    ],
)
def test_endings(cards, script, winner, winners):
    game = Game(cards).play(script)
    assert (game["winner"], game["winners"]) == (winner, winners)
    assert [seen.card for seen in game.view(SPECTATOR).seats] == cards.split()


def test_five_quiet_rounds_are_a_draw_only_by_the_clock():
    game = Game("wolf idiot villager villager", pace="timed").play(", ".join(["timeout"] * 14))
    assert game["winner"] is None
    assert game.play("timeout")["winner"] == "draw"


def test_the_night_runs_out_in_stages_and_the_public_sees_only_the_last():
    game = Game(f"wolf wolf gargoyle witch {VILLAGE}", pace="timed")
    assert (game.timers, game.view(3).me.due, game.view(5).deadline) == ({"timeout": 20}, 20, 80)
    assert game.play("timeout, 1 kill 7, 2 kill 6").timers == {"timeout": 60}
    assert game.play("timeout").timers == {"timeout": 80}
    assert (game.view(4).me.knifed, game.view(5).deadline) == (6, 80)


def test_a_room_holds_back_dawn_for_a_time_that_ignores_the_cards():
    def hold(cards, seed):
        setup = Setup(roles=tuple(cards.split()), options=Options(live=True))
        return RULES.start(setup, seed, 0).state.night.held_until

    holds = [hold(f"wolf idiot {VILLAGE}", seed) for seed in range(50)]
    assert holds == [hold("seer witch guard wolf wolf villager", seed) for seed in range(50)]
    assert 15 <= min(holds) < 17 < 28 < max(holds) <= 30
    game = Game(f"wolf idiot {VILLAGE}", live=True).play("1 kill 3")
    assert (game["phase"], game.play("dawn")["phase"]) == ("night", "day")


def test_a_host_paced_night_gives_a_count_once_a_minute_and_never_live():
    game = Game(f"wolf seer {VILLAGE}", live=True).play("dawn, remind, 2 check 1")
    assert (game.view(3).last_count, game.timers) == (2, {"remind": 120})
    assert game.play("remind").view(3).last_count == 1


def test_a_discussion_ends_when_all_the_living_are_ready():
    game = Game(f"wolf idiot {VILLAGE}", live=True).play(
        "1 kill 5, dawn, 1 ready, 2 ready, 3 ready"
    )
    assert (game["phase"], game.play("4 ready")["phase"]) == ("day", "vote")


def test_a_sheriff_is_elected_before_dawn_outweighs_a_ballot_and_hands_on_the_badge():
    game = Game(f"wolf idiot {VILLAGE} villager", sheriff=True).play("1 kill 6, 3 run, 4 run")
    assert game.view(1).candidates == ()
    game.play("next, 3 pass, 4 pass, 6 vote 3, settle")
    assert (game["sheriff"], game["deaths"]) == (3, {"6": "knife"})
    game.play("open_vote, 3 vote 4, 4 vote 3, settle, 1 kill 3")
    assert (game["deaths"]["4"], game.play("3 badge 5")["sheriff"]) == ("exile", 5)


def test_speaking_in_turn_starts_after_the_victim_and_gives_the_chat_to_the_speaker():
    game = Game(f"wolf idiot {VILLAGE}", in_turn=True).play("1 kill 4")
    assert [game.view(seat).channels for seat in (1, 4, 5)] == [(), ("dead",), ("table",)]
    assert game.play("5 pass, 1 pass, 2 pass, 3 pass")["phase"] == "vote"


@pytest.mark.parametrize(("rule", "may"), [("first", True), ("always", True), ("never", False)])
def test_whether_the_witch_may_save_herself(rule, may):
    game = Game(f"wolf witch {VILLAGE}", self_save=rule).play("1 kill 2")
    assert ("save" in {choice.do for choice in game.view(2).choices}) == may


def test_total_kill_plays_on_past_a_wiped_out_side():
    assert Game(f"wolf idiot {VILLAGE}", win="total").play("1 kill 2")["winner"] is None
