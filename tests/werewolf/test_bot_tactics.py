"""What the rooms' bots make of the rarer cards, the house rules and a pack's tricks."""

from random import Random

import pytest

from lobby.kit.cast import Cast
from tests.werewolf.scripted import VILLAGE, Game
from tests.werewolf.test_bot_minds import KNIFE, NINE, mind, morning, move
from tests.werewolf.test_bots import moves
from werewolf.bots import POLICIES
from werewolf.rules.commands import PASS, Command
from werewolf.rules.reasons import Why

EXPLODE = Command("explode")
CASTS = [Cast(seed=seed) for seed in range(20)]


def cast_with(temperament, seat):
    return next(cast for cast in CASTS if cast.temperament(seat).name == temperament)


def act(game, seat):
    """Plays the bot's move, and gives it."""
    command = move(game, seat)
    game.play(f"{seat} {command.do} {command.target or ''} {command.answer}")
    return command


def test_a_pack_of_bots_agrees_on_its_knife_without_a_word():
    for cast in CASTS:
        game = Game(NINE, cast=cast)
        assert len({move(game, wolf) for wolf in (1, 2, 3)}) == 1


def test_wolves_knife_a_seer_whom_they_have_not_contested():
    assert move(morning().play("4 report 7 good, open_vote, settle"), 1) == Command("kill", 4)


def test_a_false_seer_now_and_then_reports_a_teammate_and_both_play_it_out():
    tables = (morning(cast=Cast(seed=seed)).play("4 report 7 good") for seed in range(100))
    checks = [it for game in tables for wolf in (1, 2, 3) if (it := move(game, wolf))]
    framed = [it.target for it in checks if it.answer == "wolf"]
    assert 0 < sum(seat <= 3 for seat in framed) < len(framed) / 3
    game = morning().play("1 report 2 wolf, open_vote")
    assert (move(game, 1), move(game, 2)) == (Command("vote", 2), Command("vote", 1))


def test_a_false_seer_argues_and_votes_by_its_own_check():
    game = morning().play("2 report 7 wolf, 8 ask 2")
    assert move(game, 2) == Command("intend", 7, why=Why.CHECKED_WOLF)
    assert move(game.play("open_vote"), 2) == Command("vote", 7)


def test_a_cornered_wolf_hides_behind_a_card_that_nobody_has_claimed():
    tables = (morning(cast=cast).play("1 report 8 good, 5 claim witch") for cast in CASTS)
    covers = {move(game.play("6 intend 2, 7 intend 2, 9 intend 2"), 2) for game in tables}
    assert covers == {Command("claim", answer=card) for card in ("hunter", "villager")}


def test_a_wolf_explodes_when_tonights_knife_would_win_unless_it_is_the_last():
    def ballot(cards, wolves):
        knife = ", ".join(f"{wolf} kill 6" for wolf in wolves)
        game = Game(f"{cards} seer {VILLAGE} villager", live=True)
        return move(game.play(f"{knife}, 3 check 4, dawn, 3 report 4 good, open_vote"), 1)

    assert ballot("wolf wolf", (1, 2)) == EXPLODE
    assert ballot("wolf villager", (1,)).do == "vote"


def test_wolves_who_must_kill_everyone_do_not_explode_for_the_last_god():
    game = Game(f"wolf wolf seer {VILLAGE} villager", live=True, win="total")
    game.play("1 kill 6, 2 kill 6, 3 check 4, dawn, 3 report 4 good, open_vote")
    assert move(game, 1).do == "vote"


def test_a_careful_hidden_wolf_votes_against_the_pack_and_a_bold_one_does_not():
    def ballot(temperament):
        game = Game(
            NINE.replace("wolf", "hiddenWolf", 1), live=True, cast=cast_with(temperament, 1)
        )
        game.play("2 kill 9, 3 kill 9, 4 check 2, 5 save, dawn, 4 report 2 wolf, open_vote")
        return move(game, 1).target

    assert ballot("cautious") == 2 != ballot("bold")


def test_the_beauty_charms_a_god_whom_the_knife_will_spare():
    game = Game(NINE.replace("wolf", "wolfBeauty", 1), live=True)
    game.play(f"1 charm 7, {KNIFE.format(9)}, 4 check 7, 5 save, dawn")
    game.play(f"4 report 7 good, 5 claim witch, open_vote, settle, {KNIFE.format(4)}")
    assert moves(game, 1) == {Command("charm", 5)}


def test_the_gargoyle_checks_one_of_two_seers():
    game = Game(NINE.replace("wolf", "gargoyle", 1), live=True)
    game.play("1 check 8, 2 kill 9, 3 kill 9, 4 check 7, 5 save, dawn")
    game.play("4 report 7 good, 2 report 8 good, open_vote, settle")
    assert moves(game, 1) == {Command("check", 2), Command("check", 4)}


def test_a_gravekeeper_comes_out_to_settle_a_quarrel_of_seers():
    game = morning(NINE.replace("hunter", "gravekeeper")).play("4 report 1 wolf, 1 report 4 wolf")
    game.exile(1, by=7).play("2 kill 9, 3 kill 9, 4 check 2, 5 pass, dawn")
    assert act(game, 6) == Command("claim", answer="gravekeeper")
    assert act(game, 6) == Command("report", 1, answer="wolf")


def test_a_hunter_shoots_on_good_grounds_only():
    assert move(morning(cast=cast_with("cautious", 6)).exile(6), 6) == PASS
    assert move(morning().play("4 report 1 wolf").exile(6), 6) == Command("shoot", 1)


def test_a_bold_cupid_ties_two_others_more_often_than_a_cautious_one():
    def joins(temperament):
        view = Game(f"cupid wolf seer {VILLAGE}", cast=cast_with(temperament, 1)).view(1)
        links = (POLICIES["smart"](view, frozenset(), Random(n)).command for n in range(30))
        return sum(1 in link.targets for link in links)

    assert joins("bold") < 10 < 20 < joins("cautious")


def in_love(one, other):
    game = Game(NINE.replace("hunter", "cupid"), live=True)
    return game.play(f"6 link {one} {other}, {KNIFE.format(9)}, 4 check 1, 5 save, dawn")


def test_a_lover_speaks_up_for_its_partner_and_never_votes_for_it():
    game = in_love(1, 7).play("4 report 1 wolf, 7 unsure, 8 intend 1")
    assert ("vouch", 1) in [(it.do, it.target) for it in (act(game, 7), move(game, 7)) if it]
    assert move(game.play("open_vote"), 7).target != 1


def test_a_seer_lies_for_its_lover():
    assert move(in_love(1, 4), 4) == Command("report", 1, answer="good")


def test_a_wolf_steers_the_knife_away_from_its_lover_and_the_pack_follows():
    game = in_love(3, 4).play("4 report 7 good, open_vote, settle")
    assert act(game, 1) == Command("kill", 4)
    assert act(game, 3) == move(game, 1) == move(game, 2) != Command("kill", 4)


def test_the_fox_passes_for_a_villager_and_wants_the_seer_out():
    cards = NINE.replace("hunter", "cursedFox")
    cornered = morning(cards).play("7 intend 6, 8 intend 6, 9 intend 6")
    assert move(cornered, 6) == Command("claim", answer="villager")
    assert move(morning(cards).play("4 report 7 good, open_vote"), 6) == Command("vote", 4)


@pytest.mark.parametrize(("self_save", "deed"), [("first", Command("save")), ("never", PASS)])
def test_the_witch_saves_herself_where_she_may(self_save, deed):
    assert move(Game(NINE, live=True, self_save=self_save).play(KNIFE.format(5)), 5) == deed


def test_the_seer_runs_for_sheriff_wins_and_leaves_the_badge_to_one_it_cleared():
    game = Game(NINE, live=True, sheriff=True).play(f"{KNIFE.format(4)}, 4 check 8, 5 pass, dawn")
    assert act(game, 4) == Command("run")
    game.play("7 run, 9 run, next")
    assert act(game, 4) == Command("report", 8, answer="good")
    game.play("4 pass, 7 unsure")
    assert Command("withdraw") in (act(game, 7) for _ in range(3))
    assert move(game.play("9 pass"), 6) == Command("vote", 4)
    assert move(game.play("6 vote 4, settle"), 4) == Command("badge", 8)


def test_a_dying_seer_tells_its_check_in_its_last_words():
    game = Game(NINE, live=True, last_words=True)
    game.play(f"{KNIFE.format(4)}, 4 check 1, 5 pass, dawn")
    assert move(game, 4) == Command("report", 1, answer="wolf")


def test_speaking_in_turn_a_bot_waits_for_the_floor_and_says_something_before_it_passes():
    game = morning(in_turn=True)
    assert move(game, 4) is None
    game.play("next, next, next, next, next, next")
    assert act(game, 7).do in ("accuse", "unsure")
    assert act(game, 7) == PASS


def test_an_exiled_seer_protests_and_then_names_its_rival():
    game = morning(last_words=True).play("4 report 1 wolf, 1 report 8 good").exile(4)
    assert act(game, 4) == Command("deny")
    assert act(game, 4).seats == (1,)
    assert act(game, 4) == PASS


def test_an_exiled_wolf_never_claims_the_hunter_whom_exile_would_have_shown():
    tables = (morning(last_words=True, cast=cast).exile(1, by=7) for cast in CASTS)
    covers = {move(game, 1).answer for game in tables}
    assert "witch" in covers
    assert "hunter" not in covers


def test_a_wolf_takes_its_teammates_side_in_a_quarrel_over_a_card():
    talk = "4 report 7 good, 2 claim witch, 5 claim witch, 7 accuse 8, 9 intend 8, open_vote"
    assert move(morning().play(talk), 1) == Command("vote", 5)


def test_a_second_death_at_dawn_shows_which_witch_was_true():
    def doubt(potion):
        game = morning().play("1 claim witch, 5 claim witch").exile(1, by=7)
        return mind(game.play(f"2 kill 8, 3 kill 8, 4 check 7, 5 {potion}, dawn"), 6).suspicion(5)

    assert doubt("poison 9") < 0.15 < 0.3 < doubt("pass")


def test_a_seer_checks_its_lover_to_learn_its_own_camp():
    assert moves(in_love(4, 8).play("open_vote, settle"), 4) == {Command("check", 8)}


def test_a_witch_who_loves_a_wolf_plays_for_the_pair_alone():
    def potion(lover):
        game = in_love(lover, 5).play("4 report 1 wolf, open_vote, settle")
        return move(game.play(f"{KNIFE.format(4)}"), 5)

    assert potion(lover=7) == Command("poison", 1)
    assert (potion(lover=1).do, potion(lover=1).target in (1, 5)) == ("poison", False)


def test_a_cupid_who_has_tied_two_wolves_votes_with_them():
    game = in_love(1, 2).play("4 report 1 wolf, open_vote, settle")
    game.play(f"{KNIFE.format(9)}, 4 check 2, 5 pass, dawn, 4 report 2 wolf, open_vote")
    assert move(game, 6) == Command("vote", 4)


def test_a_flipped_idiot_still_accuses_but_promises_no_vote():
    game = morning(NINE.replace("hunter", "idiot")).exile(6)
    game.play(f"{KNIFE.format(9)}, 4 check 2, 5 pass, dawn, 4 report 1 wolf, 7 intend 1, 8 ask 6")
    assert move(game, 6) == Command("accuse", 1, why=Why.REPORTED, about=4)


def test_a_counter_claim_comes_promptly_from_seer_and_wolf_alike_and_a_first_claim_waits_its_turn():
    def waits(game, seat):
        found = POLICIES["smart"](game.view(seat), frozenset(), Random(0))
        return found.chatter if found and found.command.do == "report" else None

    assert waits(morning(), 4) is True
    assert waits(morning().play("2 report 7 good"), 4) is False
    pack = [waits(morning().play("4 report 7 good"), wolf) for wolf in (1, 2, 3)]
    assert set(pack) == {False, None}


def test_a_witch_wants_better_odds_before_she_poisons_a_person():
    game = morning().play("4 report 7 good, open_vote, 8 vote 7, 1 abstain, settle")
    game.play(KNIFE.format(4))
    assert moves(game, 5) == {Command("poison", 8)}
    assert moves(game, 5, people=[8]) == {PASS}


@pytest.mark.parametrize("in_turn", [True, False])
def test_one_accuser_brings_out_a_god_only_if_it_will_not_speak_again(in_turn):
    game = morning(in_turn=in_turn)
    game.play(f"open_vote, settle, {KNIFE.format(4)}, 4 check 2, 5 pass, dawn, 5 accuse 6")
    said = move(game.play("5 pass") if in_turn else game, 6)
    assert (said == Command("claim", answer="hunter")) is in_turn
