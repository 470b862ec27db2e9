"""What the rooms' bots believe, say and do in drawn positions, and the frozen yardsticks."""

from hashlib import sha256
from random import Random

import pytest
from django.utils.html import strip_tags

from lobby.display.fragments import render
from lobby.games import Face
from lobby.kit.bots import play_out
from lobby.kit.cast import TEMPERAMENTS, Cast
from tests.werewolf.examiner import SETUPS
from tests.werewolf.scripted import VILLAGE, Game
from tests.werewolf.test_bots import moves, simulate
from werewolf.bots import POLICIES, explanations
from werewolf.bots.mind import Mind
from werewolf.display.thoughts import aside
from werewolf.rules import RULES
from werewolf.rules.commands import Command
from werewolf.rules.reasons import Why

NINE = f"wolf wolf wolf seer witch hunter {VILLAGE}"
KNIFE = "1 kill {0}, 2 kill {0}, 3 kill {0}"
FROZEN = {"random": "a4d5ae0ffe38", "naive": "9b84b722916d"}


def morning(cards=NINE, **options):
    game = Game(cards, live=True, **options)
    return game.play(f"{KNIFE.format(9)}, 4 check 1, 5 save, dawn")


def mind(game, seat):
    view = game.view(seat)
    return Mind(view, view.me)


def move(game, seat):
    found = POLICIES["smart"](game.view(seat), frozenset(), Random(0))
    return found and found.command


def test_beliefs_add_up_to_the_wolves_and_follow_claims_and_deaths():
    game = morning().play("4 report 1 wolf")
    assert sum(mind(game, 7).beliefs.wolf.values()) == pytest.approx(3)
    assert mind(game, 7).suspicion(1) > 0.7 > 0.3 > mind(game, 7).suspicion(4)
    game.play("2 report 8 good")
    assert mind(game, 7).suspicion(2) + mind(game, 7).suspicion(4) > 0.98
    game.play(f"open_vote, settle, {KNIFE.format(4)}, 4 check 2, 5 pass, dawn")
    assert mind(game, 7).suspicion(2) > 0.9
    assert explanations.weightiest(mind(game, 7), 2) == (Why.RIVAL_DIED, 4)
    assert move(game.exile(3, by=7).play("1 kill 8, 2 kill 8"), 5).do == "poison"


def test_a_bot_that_is_asked_gives_its_reason():
    game = morning().play("2 report 7 wolf, 8 ask 7")
    assert move(game, 7) == Command("accuse", 2, why=Why.CALLED_ME_WOLF)


def test_a_god_contests_a_claim_to_its_card():
    assert move(morning().play("1 claim witch"), 5) == Command("claim", answer="witch")


def test_one_wolf_counter_claims_and_fewer_do_on_easy():
    def bluffs(level):
        tables = (morning(cast=Cast(level, seed)).play("4 report 1 wolf") for seed in range(20))
        said = ([move(game, wolf) for wolf in (1, 2, 3)] for game in tables)
        return [sum(it is not None and it.do == "report" for it in pack) for pack in said]

    assert max(bluffs("hard")) == 1
    assert sum(bluffs("hard")) >= 14 > sum(bluffs("easy")) + 4


def test_a_false_seer_tells_one_new_check_a_day_and_its_pack_spares_the_true_one():
    game = morning().play("4 report 1 wolf, 2 report 7 good")
    assert move(game, 2).do != "report"
    game.play("open_vote, settle")
    assert 4 not in {it.target for it in moves(game, 1)}
    told = move(game.play(f"{KNIFE.format(8)}, 4 check 3, 5 pass, dawn"), 2)
    assert (told.do, told.target in (2, 7)) == ("report", False)


def test_wolves_stand_by_a_teammate_until_it_is_lost():
    assert move(morning().play("7 accuse 1, open_vote"), 2).target not in (1, 3)
    lost = morning().play("4 report 1 wolf, 5 intend 1, 6 intend 1, 7 intend 1, open_vote")
    assert move(lost, 2) == Command("vote", 1)


@pytest.mark.parametrize(
    ("card", "night", "deed"),
    [
        ("guard", "6 guard 6,", Command("guard", 4)),
        ("demonHunter", "", Command("hunt", 1)),
        ("dreamSeer", "6 dream 7,", Command("dream", 1)),
    ],
)
def test_night_powers_follow_a_believed_seer(card, night, deed):
    game = Game(NINE.replace("hunter", card), live=True)
    game.play(f"{night} {KNIFE.format(9)}, 4 check 1, 5 save, dawn, 4 report 1 wolf")
    assert moves(game.play("open_vote, settle"), 6) == {deed}


def test_a_knight_duels_on_good_grounds_only_and_a_cornered_white_wolf_explodes():
    cards = NINE.replace("hunter", "knight").replace("wolf", "whiteWolf", 1)
    assert move(morning(cards).play("open_vote"), 6).do == "vote"
    game = morning(cards).play("4 report 1 wolf, 7 intend 1, 8 intend 1, open_vote")
    assert (move(game, 6), move(game, 1)) == (Command("duel", 1), Command("explode"))
    assert move(game.play("1 explode"), 1) == Command("shoot", 4)


def test_a_cast_deals_every_temperament_and_the_trusting_believe_sooner():
    def doubt(name):
        cast = next(Cast(seed=n) for n in range(99) if Cast(seed=n).temperament(7).name == name)
        return mind(morning(cast=cast).play("4 report 1 wolf"), 7).suspicion(4)

    assert {Cast(seed=3).temperament(seat) for seat in range(1, 7)} == set(TEMPERAMENTS)
    assert doubt("trusting") < doubt("sceptical")


def test_a_rooms_level_reaches_its_bots(party):
    assert party.deal("Ann", f"wolf seer {VILLAGE}", bots="easy").state.options.cast.is_easy


def test_the_replay_shows_a_bots_thoughts_to_its_own_seat_or_the_all_knowing():
    state = morning().play("4 report 1 wolf").step.state
    faces = tuple(Face(seat, "", "", stand_in=seat in (2, 7)) for seat in state.seats)
    shown = strip_tags(render(aside(state, faces, None)))
    assert "Wants the blame on" in shown
    assert "Suspects 1" in shown
    assert "4 named them as a wolf" in shown
    assert [thought.seat for thought in aside(state, faces, 7).data.thoughts] == [7]
    assert aside(state, faces, 8) is aside(state, faces, "spectator") is None


def test_naive_believes_the_first_seer_and_not_the_second():
    game = morning().play("2 report 7 wolf, 4 report 1 wolf, open_vote")
    assert POLICIES["naive"](game.view(8), frozenset(), Random(0)).command == Command("vote", 7)


@pytest.mark.parametrize(("policy", "digest"), FROZEN.items())
def test_the_yardsticks_are_frozen(policy, digest):
    """The published figures are measured against exactly this play."""
    played = [
        (actor, command.do, command.seats, command.answer)
        for setup in (SETUPS[0], SETUPS[5], SETUPS[6])
        for actor, command, _ in play_out(
            RULES, RULES.start(setup, 1, 0), POLICIES[policy], Random(1), 0
        )
    ]
    assert sha256(repr(played).encode()).hexdigest()[:12] == digest


def test_simulate_pairs_its_deals_and_times_decisions(capsys):
    sides = ("--games=6", "--good=random", "--wolves=random", "--timing")
    summary = simulate(capsys, *sides, "--versus=good=random", "--versus=wolves=naive")
    low, high = summary["intervals"]["wolf"]
    assert low < summary["results"]["wolf"] / 6 <= high
    assert summary["versus"]["good=random"]["wolf"]["lead_interval"] == [0, 0]
    other = simulate(capsys, *sides, "--wolves=naive")["results"]["wolf"]
    assert summary["versus"]["wolves=naive"]["wolf"]["count"] == other
    assert summary["decision_ms"].keys() == {"p50", "p99", "max"}
