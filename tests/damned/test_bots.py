import json
from hashlib import sha256
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from msgspec import json as msgspec_json
from msgspec import structs

from damned import bots
from damned.bots import beliefs, escape, intent, planning, suspicion
from damned.bots.sketch import Sketch
from damned.display import thoughts
from damned.game import DAMNED
from damned.rules import RULES
from damned.rules.cards import ruled_out_by
from damned.rules.commands import COOPERATE, GRAB, NO, SABOTAGE, YES, Command
from damned.rules.events import Claim
from damned.rules.options import Options, Setup
from damned.rules.talk import Topic, Why
from lobby import transcript
from lobby.kit.bots import play_out
from lobby.kit.cast import Cast
from tests.damned.script import FACES, Game, executed


def simulate(*arguments):
    out = StringIO()
    call_command("simulate", "damned", "--json", *map(str, arguments), stdout=out)
    return json.loads(out.getvalue())


def move_of(game, seat, policy="smart", people=()):
    return bots.POLICIES[policy](game.view(seat), frozenset(people), Random(0)).command


def act(game, seat, people=()):
    command = move_of(game, seat, people=people)
    game.do(seat, **structs.asdict(command))
    return command


def speech_of(game, seat, people=()):
    said = []
    while (command := act(game, seat, people)).do != "done":
        said.append(command)
    return said


def play_until(game, phase, people=()):
    while game.facts("phase") != phase:
        act(game, game.facts("waiting")[0], people)
    return game


def with_temperament(game, seat, name):
    cast = next(Cast(seed=n) for n in range(99) if Cast(seed=n).temperament(seat).name == name)
    game.state.options = Options(cast=cast)
    return game


@pytest.mark.parametrize("players", range(3, 10))
def test_simulate_finishes_every_game(players):
    summary = simulate("--players", players, "--games", 1, "--seed", players)
    assert (summary["unfinished"], sum(summary["results"].values())) == (0, 1)


def test_bots_escape_where_random_play_does_not():
    alone = ("--players", 5, "--games", 10, "--traitor", "none")
    smart, random = (simulate(*alone, "--victims", policy) for policy in ("smart", "random"))
    assert smart["results"]["traitor"] == 0
    assert smart["results"]["victims"] >= 6 > 1 >= random["results"]["victims"]


def test_a_bot_heads_for_a_cure_or_clue_that_it_would_get():
    at = [0, 12, 12, 12, 12]
    assert move_of(Game(phase="move", at=at, clues=[1]), 1).to in (4, 5)
    assert move_of(Game(phase="move", at=at, cured=[1]), 1).to in (3, 10)


def test_bots_that_have_spoken_do_not_crowd_one_room():
    game = Game()
    while game.facts("phase") != "think":
        seat = game.facts("waiting")[0]
        game.do(seat, **structs.asdict(move_of(game, seat)))
    assert sum(card is not None for card in game.facts("clues")) == 2
    assert "too late" not in game.log()


def test_a_victim_reports_its_card_and_a_traitor_lies_unless_naive():
    cards = [None, None, None, None, 4]
    assert move_of(Game(clues=cards), 5).subject == 4
    game = Game(clues=cards, traitor=5)
    assert ruled_out_by(move_of(game, 5).subject, game.state.manor.board) == (9,)
    assert move_of(game, 5, "naive").subject == 4


def down_to_10_or_11(**given):
    game = Game(7, round=7, cured=[1, 2, 3, 4, 5, 6, 7], **given)
    for card in ("red", "green", "blue", 12):
        game.do(7, "claim", topic="seen", subject=card)
    return game.timeout()


@pytest.mark.parametrize(("proposed", "followed"), [(11, 11), (9, 10)])
def test_a_persons_word_settles_a_doubt_but_does_not_outweigh_a_card(proposed, followed):
    game = down_to_10_or_11(safe=10).do(6, "claim", topic="safe", subject=proposed).timeout()
    assert speech_of(game, 5, people={6})[-1].subject == followed


def test_a_watcher_accuses_a_liar_and_the_table_then_doubts_that_claim():
    game = executed(at=[0, 2], clues=[4], traitor=1).timeout()
    game.do(5, "claim", topic="hold", subject=7).timeout(3).do(1, "claim", topic="hold", subject=9)
    before = beliefs.odds(game.view(3), game.view(3).me, naive=False)
    game.timeout().do(2, **structs.asdict(move_of(game, 2)))
    accusation = move_of(game, 2)
    assert (accusation.topic, accusation.subject) == ("accuse", 1)
    game.do(2, **structs.asdict(accusation))
    after = beliefs.odds(game.view(3), game.view(3).me, naive=False)
    assert before[1] > before[9] == pytest.approx(before[7])
    assert beliefs.favourites(after) == [9]


def watched_in_round_4(drawn_in, **given):
    """Seat 5 named room 7 in round 2. Seat 1 has now seen its card for room 4, and speaks first."""
    game = Game(round=3, phase="move", at=[0, 12, 12, 12, 12], clues=[*[None] * 4, 4], **given)
    *others, hand = game.state.hands
    game.state.hands = (*others, structs.replace(hand, drawn_in=drawn_in))
    game.state.claims = (Claim(5, 2, Topic.HOLD, 7),)
    game.do(1, "move", to=2)
    for seat in (5, 4, 3, 2):
        game.do(seat, "move", to=9)
    return game.timeout()


@pytest.mark.parametrize(("drawn_in", "accused"), [(2, [5]), (3, [])])
def test_a_watcher_calls_a_lie_at_once_and_a_card_kept_quiet_is_none(drawn_in, accused):
    game = watched_in_round_4(drawn_in)
    assert [c.subject for c in speech_of(game, 1) if c.topic == "accuse"] == accused
    assert beliefs.caught_lying(game.timeout(5).view(1), game.view(1).me) == accused


@pytest.mark.parametrize(
    ("vouching", "spoiled", "frames"),
    [((), (), True), ((Claim(3, 3, Topic.SEEN, 4, partner=5),), (), False), ((), ((1, 2),), False)],
)
def test_a_traitor_makes_no_charge_that_is_refuted_already(vouching, spoiled, frames):
    game = with_temperament(watched_in_round_4(2, traitor=1), 1, "bold")
    game.state.claims, game.state.spoiled = (Claim(5, 2, Topic.HOLD, 4), *vouching), spoiled
    assert ((5, "other_card") in [(c.subject, c.why) for c in speech_of(game, 1)]) == frames


def test_a_traitor_who_is_asked_keeps_the_safe_room_to_itself():
    def guess(**given):
        game = Game(round=3, safe=10, **given)
        for card in ("red", "green", "blue", 12):
            game.do(5, "claim", topic="seen", subject=card)
        game.do(5, "claim", topic="question", subject=4).do(5, "done")
        return [claim.subject for claim in speech_of(game, 4) if claim.topic == "safe"]

    assert (guess(), guess(traitor=4)) == ([10], [11])


def test_locking_a_room_casts_doubt_on_the_player_and_points_to_the_room():
    game = Game(round=3, phase="move", keys=[5]).do(5, "move", to=10, key="lock")
    belief = beliefs.public(game.view())
    assert (belief.prime_suspect, belief.likeliest[0]) == (5, 10)
    assert suspicion.of(game.view(1), game.view(1).me, frozenset()).why == "locked"


def test_a_second_sabotage_is_a_new_reason_to_accuse():
    game = Game().do(5, "claim", topic="accuse", subject=1, why="sabotage").do(5, "done")
    game.state.spoiled = ((1, 2), (1, 3))
    assert (move_of(game, 4).subject, move_of(game, 4).why) == (1, "sabotages")


def test_a_second_watcher_turns_a_false_charge_on_the_accuser():
    game = Game().do(5, "claim", topic="hold", subject=7).timeout()
    game.do(4, "claim", topic="accuse", subject=5, why="other_card").timeout()
    assert beliefs.public(game.view()).prime_suspect == 5
    game.do(3, "claim", topic="seen", subject=7, partner=5).timeout()
    assert (4, "false_witness") in [(c.subject, c.why) for c in speech_of(game, 2)]


def test_a_sabotaged_merge_casts_doubt_on_the_claims_of_those_two():
    game = executed(at=[0, 0, 0, 6, 6], clues=[None, None, 1, 2, 3]).do(4, "sabotage").timeout(2)
    game.do(3, "claim", topic="hold", subject=7).timeout(3).do(4, "claim", topic="hold", subject=9)
    chances = beliefs.odds(game.view(1), game.view(1).me, naive=False)
    assert chances[9] > 10 * chances[7]


@pytest.mark.parametrize(
    ("policy", "digest"), [("random", "4994261533d2"), ("naive", "c189a0865afd")]
)
def test_the_yardsticks_are_frozen(policy, digest):
    """The documented strengths are measured against these. If they change, measure again."""
    moves = []
    for players in (5, 7):
        start = RULES.start(Setup(players, traitor=True), players, 0)
        played = play_out(RULES, start, bots.POLICIES[policy], Random(0), 0)
        moves += [(actor, command) for actor, command, _ in played]
    assert sha256(msgspec_json.encode(moves)).hexdigest()[:12] == digest


def test_a_decision_depends_on_the_view_alone():
    """Any process may take a bot's next turn, with nothing in its caches."""
    modules = (beliefs, escape, intent, planning)
    caches = [
        it for module in modules for it in vars(module).values() if hasattr(it, "cache_clear")
    ]

    def forgetful(view, people, chance):
        for cache in caches:
            cache.cache_clear()
        return bots.POLICIES["smart"](view, people, Random())

    start = RULES.start(Setup(5, traitor=True), 1, 0)
    warm, cold = (
        [command for _, command, _ in play_out(RULES, start, policy, Random(0), 0)]
        for policy in (bots.POLICIES["smart"], forgetful)
    )
    assert caches
    assert warm == cold


def test_a_card_named_twice_casts_doubt_on_both_and_each_card_counts_if_its_holder_is_honest():
    game = Game()
    for seat in (5, 4):
        game.do(seat, "claim", topic="hold", subject=7).do(seat, "done")
    belief = beliefs.public(game.do(3, "claim", topic="hold", subject=2).view())
    assert belief.suspects[4] == pytest.approx(belief.suspects[5])
    assert belief.suspects[4] > 0.4
    assert belief.joint[3][2] / belief.suspects[3] > 100 * belief.joint[4][2] / belief.suspects[4]


def test_two_bots_agree_on_a_merge_and_meet_for_it():
    game = Game(round=4, clues=[None, None, None, 1, 2], cured=[1, 2, 3], bomb="broken")
    first, second = speech_of(game, 5)[-1], speech_of(game, 4)[-1]
    assert (first.topic, first.partner, second.partner) == ("merge", 4, 5)
    assert first.subject == second.subject in (6, 7)
    while game.facts("phase") in ("speak", "move"):
        act(game, game.facts("waiting")[0])
    assert game.facts("at")[3:] == [first.subject] * 2


def test_a_bot_joins_the_merge_or_defusal_that_a_person_proposes():
    game = Game(round=4, clues=[None, None, None, 1, 2], cured=[1, 2, 3], bomb="broken")
    game.do(5, "say", text="let's merge in 7, over")
    assert speech_of(game, 4)[-1].subject == 7
    game = Game(bomb="half", round=3).do(5, "claim", topic="defuse", subject=12).do(5, "done")
    said = [speech_of(game, seat)[-1] for seat in (4, 3, 2, 1)]
    assert ("defuse", 1) in [(claim.topic, claim.subject) for claim in said]


def test_the_last_cures_go_to_two_rooms():
    game = Game(round=6, cured=[1], bomb="broken")
    play_until(game, "think")
    assert len(game.facts("cured")) == 3


def test_a_bot_that_is_asked_answers_with_its_reasons():
    game = executed(at=[1, 12], traitor=1).do(1, "sabotage").timeout(2)
    answer = speech_of(game.do(5, "say", text="4号怎么看？over"), 4)
    assert (answer[0].topic, answer[0].why) == ("accuse", "sabotage")
    assert (answer[1].topic, answer[1].why) == ("safe", "early")
    calm = Game().do(5, "claim", topic="question", subject=4).do(5, "done")
    assert [claim.topic for claim in speech_of(calm, 4)][:2] == ["no_suspect", "safe"]
    assert len(speech_of(calm, 3)) == 1


@pytest.mark.parametrize(("temperament", "accuses"), [("bold", True), ("cautious", False)])
def test_a_bold_bot_accuses_on_less_than_a_cautious_one(temperament, accuses):
    game = executed(at=[1, 12], traitor=1).do(1, "sabotage").timeout(2)
    said = speech_of(with_temperament(game, 5, temperament), 5)
    assert any(claim.topic == "accuse" for claim in said) == accuses


def test_a_traitor_tells_one_story_and_none_about_a_card_that_was_watched():
    game = Game(clues=[None, None, None, None, 4], traitor=5)
    assert [claim.subject for claim in speech_of(game, 5) if claim.topic == "hold"] == [9]
    while game.facts("round", "phase", "waiting") != [2, "speak", [5]]:
        game.timeout()
    assert 4 not in [
        claim.subject for claim in speech_of(game, 5) if claim.topic in ("hold", "seen")
    ]
    watched = executed(at=[2], clues=[None, None, None, None, 4], traitor=5).timeout()
    assert move_of(watched, 5).subject == 4


def having_lied(players=5, **given):
    game = executed(players, traitor=1, **given)
    game.state.claims = (Claim(1, 1, Topic.HOLD, 9),)
    return game


def test_a_traitor_sabotages_unless_that_would_give_its_lie_away():
    merge = {"at": [6, 6], "clues": [1, 2]}
    assert move_of(executed(traitor=1, **merge), 1) == SABOTAGE
    assert move_of(having_lied(**merge), 1) == COOPERATE
    assert move_of(having_lied(at=[1, 12], bomb="half"), 1) == COOPERATE
    assert move_of(having_lied(7, at=[1, 12, 12], bomb="half"), 1) == SABOTAGE
    easy = having_lied(**merge)
    easy.state.options = Options(cast=Cast("easy"))
    assert move_of(easy, 1) == SABOTAGE


def test_a_traitor_under_suspicion_tells_the_truth_so_that_it_is_doubted():
    game = Game(clues=[None, None, None, None, 4], traitor=5)
    game.state.spoiled = ((4, 5),)
    assert move_of(game, 5).subject == 4


def test_the_sp_cooperates_until_it_can_ambush_a_suspect():
    game = executed(traitor=1, sp=2, at=[1, 12], bomb="half")
    assert move_of(game, 2) == COOPERATE
    game.state.spoiled = ((1, 2),)
    assert (act(game, 1), act(game, 2)) == (SABOTAGE, SABOTAGE)
    assert game.facts("bomb") == "defused"


def knowing_the_way(**given):
    """The last round, in which seat 5 has ruled out all but room 10 in its speech."""
    game = Game(round=7, safe=10, **given)
    for card in ("red", "green", "blue", 11, 12):
        game.do(5, "claim", topic="seen", subject=card)
    return game.do(5, "done")


def test_the_key_goes_to_whoever_moves_first_and_opens_the_safe_room():
    game = knowing_the_way(locked=[10], keys=[1], cured=[2, 3, 4, 5])
    play_until(game, "over")
    assert game.facts("keys", "result") == [[5], "victims"]


def test_a_key_is_grabbed_from_a_suspect_and_refused_to_one():
    game = Game(keys=[1], traitor=1)
    game.state.spoiled = ((1, 2), (1, 3))
    assert GRAB in speech_of(game, 5)
    play_until(game, "move")
    assert game.facts("keys") == [5]
    for spoiled, answer in (((), YES), (((5, 2), (5, 3)), NO)):
        game = Game(keys=[1]).do(5, "ask", target=1).do(5, "done")
        game.state.spoiled = spoiled
        assert move_of(game, 1) == answer


def test_a_traitor_locks_the_safe_room_once_it_is_found():
    game = knowing_the_way(keys=[4], traitor=4).timeout(4).do(5, "move", to=10)
    assert move_of(game, 4) == Command("move", to=10, key="lock")


def test_an_ex_sends_the_others_astray_and_wins_alone_only_when_they_cannot_win():
    lost, open_to_all = (knowing_the_way(ex=4, cured=cured) for cured in ([4], [2, 3, 4]))
    assert move_of(lost, 4).subject != 10 == move_of(open_to_all, 4).subject
    assert play_until(lost, "over").facts("result") == "ex"
    assert play_until(open_to_all, "over").facts("result") == "victims"


def test_a_bot_fetches_a_key_and_opens_the_cure_rooms():
    game = Game(locks=[1, 2, 4, 5, 8, 12], locked=[4, 5], floor_keys=[7], bomb="broken")
    assert play_until(game, "think").facts("floor_keys") == []
    while game.facts("round") < 5:
        play_until(game.timeout(), "think")
    assert game.facts("cured")


def test_a_bot_keeps_its_word_unless_its_room_is_taken_and_then_says_why():
    def after(persons_room):
        game = Game(round=3, bomb="broken").do(5, "claim", topic="heading", subject=0).timeout()
        play_until(game, "move", people={5})
        said = {claim.seat: claim.destination for claim in game.state.claims}
        game.do(5, "move", to=persons_room)
        play_until(game, "think", people={5})
        return game, [seat for seat in (1, 2, 3, 4) if game.facts("at")[seat - 1] != said[seat]]

    assert after(0)[1] == []
    game, [ousted] = after(3)
    while game.facts("phase", "waiting") != ["speak", [ousted]]:
        game.timeout()
    excuse = move_of(game, ousted)
    assert (excuse.subject, excuse.why) == (3, "taken")


def test_a_late_card_makes_a_bot_call_the_table_to_another_room():
    game = down_to_10_or_11(safe=11, clues=[None, None, None, None, 10])
    assert [(c.subject, c.why) for c in speech_of(game, 6)] == [(10, "pending")]
    assert [(c.subject, c.why) for c in speech_of(game, 5)] == [(10, None), (11, "new_plan")]
    assert play_until(game, "over").facts("result") == "victims"


def test_a_bot_takes_back_a_safe_room_that_has_been_ruled_out():
    game = Game().do(5, "claim", topic="safe", subject=4).timeout()
    game.do(4, "claim", topic="hold", subject=4)
    while game.facts("round", "phase", "waiting") != [2, "speak", [5]]:
        game.timeout()
    speech_of(game, 5)
    assert [t.event.instead_of for t in game.events if getattr(t.event, "instead_of", 0)] == [4]


def test_bots_tell_a_person_their_job_and_ask_for_a_card_that_is_kept_quiet():
    game = Game(round=3, clues=[None, None, None, None, 4], cured=[1, 2, 3, 4], bomb="broken")
    game.do(5, "claim", topic="need_cure").do(5, "done")
    *_, request, question = speech_of(game, 4, people={5})
    assert (request.partner, request.why, request.subject in (4, 5)) == (5, "cure", True)
    assert (question.subject, question.why) == (5, "which_card")
    assert len(speech_of(game, 3, people={5})) == 1


def test_a_bot_goes_where_a_person_asks_unless_that_would_cost_the_game():
    game = Game(round=3).do(5, "claim", topic="heading", subject=2, partner=4).do(5, "done")
    assert speech_of(game, 4)[-1].subject == 2
    game = Game(round=6, cured=[1], bomb="broken", safe=2)
    for card in ("yellow", "green", "blue", 1, 3):
        game.do(5, "claim", topic="seen", subject=card)
    game.do(5, "claim", topic="heading", subject=0)
    for seat in (4, 3, 2):
        game.do(5, "claim", topic="heading", subject=1, partner=seat)
    assert len(play_until(game.do(5, "done"), "think").facts("cured")) == 3


def test_five_players_cover_two_rooms_when_in_doubt():
    game = Game(round=7, safe=10, cured=[1, 2, 3, 4, 5])
    for card in ("red", "green", "blue", 12):
        game.do(5, "claim", topic="seen", subject=card)
    assert set(play_until(game, "over").facts("at")) == {10, 11}


def test_a_table_that_has_split_keeps_its_word_whichever_party_moves_first():
    game = Game(round=7, safe=10, cured=[1, 2, 3, 4, 5])
    for card in ("red", "green", "blue", 12):
        game.do(5, "claim", topic="seen", subject=card)
    for seat, room in {5: 11, 4: 11, 3: 10, 2: 10, 1: 11}.items():
        game.do(seat, "claim", topic="safe", subject=room, why="split" if room == 10 else None)
        game.do(seat, "done")
    assert play_until(game, "over").facts("at") == [11, 10, 10, 11, 11]


def test_a_bot_drops_a_merge_with_someone_who_has_just_been_caught_lying():
    def answer(**charge):
        game = Game(round=4, clues=[None, None, 1, 2], cured=[1, 2, 3], bomb="broken")
        game.do(5, "claim", **charge).do(5, "done")
        game.do(4, "claim", topic="merge", subject=6, partner=3).do(4, "done")
        return speech_of(game, 3)[-1].topic

    assert answer(topic="no_suspect") == "merge"
    assert answer(topic="accuse", subject=4, why="other_card") != "merge"


def test_a_bot_that_is_blamed_for_a_sabotage_blames_the_only_other_who_was_there():
    game = executed(at=[0, 0, 0, 12, 1], traitor=5).do(5, "sabotage").timeout(2)
    game.state.claims = (Claim(5, 2, Topic.ACCUSE, 4, why=Why.SABOTAGE),)
    game.do(3, "claim", topic="accuse", subject=5, why="sabotage").timeout(4)
    assert ("accuse", 5) in [(claim.topic, claim.subject) for claim in speech_of(game, 4)]


def test_three_players_do_not_accuse_on_the_bare_odds():
    view = Game(3).view(1)
    assert suspicion.of(view, view.me, frozenset()) is None


@pytest.mark.parametrize(("rival", "room", "goes"), [(5, 4, 4), (1, 4, 0), (5, 5, 0), (1, 5, 5)])
def test_a_bot_contests_a_cure_only_where_the_rooms_order_favours_it(rival, room, goes):
    """Room 4 serves the smallest seat first, and room 5 the largest. The rival is exposed."""
    others = [seat for seat in (1, 3, 4, 5) if seat != rival]
    game = Game(round=6, phase="move", cured=others[:1], bomb="broken")
    game.state.spoiled = ((rival, 3), (rival, 4))
    view = structs.replace(game.view(2), deciders=(2,))
    said = {rival: room} | dict.fromkeys(others, 0)
    assert planning.best_room(view, frozenset(), said, [0, room]) == goes


@pytest.mark.parametrize("players", [4, 5, 9])
def test_a_plans_sketch_of_a_round_is_what_the_rules_then_do(players):
    """Room order, cures, draws, merges, keys, fog and the bomb, in a game with no sabotage."""

    def facts(sketch):
        cards = [seats.bit_count() for seats in sketch.holding]
        return sketch.cured, sketch.keys, sketch.shut, cards, sketch.decks[1:], sketch.moves_left

    start = RULES.start(Setup(players, sp=False, traitor=False), players, 0)
    before, compared = start.state.manor, 0
    for _, _, step in play_out(RULES, start, bots.POLICIES["smart"], Random(0), 0):
        if step.state.phase == "think" and (after := step.state.manor).round > before.round:
            foreseen = Sketch.of(before)
            foreseen.play([0, *(pawn.room for pawn in after.pawns)], before.is_foggy)
            assert facts(foreseen) == facts(Sketch.of(after))
            before, compared = after, compared + 1
    assert compared >= 6


def test_each_simulated_game_draws_its_own_temperaments_at_the_level_asked():
    setup = Setup(5, Options(cast=Cast("easy")))
    assert DAMNED.simulator.recast(setup, 7).options.cast == Cast("easy", 7)


def test_easy_bots_plan_worse_than_hard_ones():
    def worth(level, seed):
        setup = Setup(7, Options(cast=Cast(level)), traitor=False)
        view = RULES.view(RULES.start(setup, seed, 0).state, 1)
        search = planning._Search(planning._situation(view, frozenset()))
        return search.worth(planning.destinations(view, frozenset()))

    gains = [worth("hard", seed) - worth("easy", seed) for seed in range(6)]
    assert min(gains) >= 0 < max(gains)


@pytest.mark.parametrize(("temperament", "answer"), [("trusting", YES), ("sceptical", NO)])
def test_a_trusting_bot_hands_its_key_to_a_doubtful_player(temperament, answer):
    game = Game(keys=[1]).do(5, "ask", target=1).do(5, "done")
    game.state.spoiled = ((5, 2),)
    assert move_of(with_temperament(game, 1, temperament), 1) == answer


@pytest.mark.parametrize(("temperament", "asks"), [("chatty", True), ("cautious", False)])
def test_a_talkative_bot_asks_a_person_for_their_view(temperament, asks):
    said = speech_of(with_temperament(Game(round=5), 5, temperament), 5, people={1})
    assert (("question", 1) in [(claim.topic, claim.subject) for claim in said]) == asks


def test_an_accused_bot_denies_it():
    game = Game().do(5, "say", text="4 is the traitor, over")
    assert speech_of(game, 4, people={5})[0].why == "denial"


def test_a_replay_tells_whom_each_bot_suspected_and_why():
    state = executed(at=[1, 12], traitor=1).do(1, "sabotage").timeout().state
    faces = tuple(structs.replace(face, bot=face.seat in (1, 2)) for face in FACES[:5])
    text = transcript.as_text([thoughts.aside(state, faces, None)])
    assert "1 A is the traitor, and casts doubt on 2 B" in text
    assert "2 B suspects 1 A (89%): they were at a sabotage" in text
    assert "1 A is" not in transcript.as_text([thoughts.aside(state, faces, 2)])
    assert thoughts.aside(state, faces, 3) is None
