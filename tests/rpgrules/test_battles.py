from collections import Counter
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from rpgrules import engine
from rpgrules.engine import Battle, Move, Refused, classic, duel, tactics
from rpgrules.engine.battles.state import ATTACK, END_TURN, GUARD
from tests.rpgrules.packs import custom, hero, modded, skill

RULES = classic()
STRIKE, BREAK = Move("skill", "classic/power_strike"), Move("skill", "classic/guard_break")
TOUGH = custom(RULES, STRIKE.skill, BREAK.skill, **{"hp": 9999, "atk": 14, "def": 3})


def played(battle, *moves, rules=RULES):
    for move in moves:
        battle = duel.play(rules, battle, move)
    return battle


def refusal(battle, move):
    with pytest.raises(Refused) as caught:
        played(battle, move)
    return caught.value.code


def test_a_menu_battle_takes_one_move_a_turn_and_a_guard_halves_one_hit():
    battle = played(duel.start(RULES, "menu", TOUGH, TOUGH, 0), GUARD, ATTACK, ATTACK, ATTACK)
    assert [(e.round, e.side, e.amount, e.halved) for e in battle.log] == [
        (1, 0, 0, False),
        (1, 1, 5, True),
        (2, 0, 11, False),
        (2, 1, 11, False),
    ]
    assert refusal(battle, END_TURN) == "must_act"
    assert refusal(battle, Move("skill", "classic/heal")) == "no_such_move"
    assert refusal(played(battle, GUARD, GUARD), GUARD) == "guarding"


def test_a_menu_battle_ignores_points_and_a_stun_costs_turns_but_no_guard():
    rules = modded(Skills=[skill("RequiredPoint=9", "Stun=100:1")])
    daze, caster = Move("skill", "mod/skill"), custom(rules, "mod/skill", str=1)
    battle = played(duel.start(rules, "menu", caster, caster, 0), GUARD, daze, rules=rules)
    with pytest.raises(Refused, match="stunned"):
        played(battle, ATTACK, rules=rules)
    battle = played(battle, END_TURN, ATTACK, ATTACK, rules=rules)
    assert (battle.log[2].stunned, battle.log[3].halved) == (True, True)


def test_a_card_battle_deals_four_from_its_deck_and_reshuffles_when_empty():
    deck = Counter({ATTACK: 4, GUARD: 2, STRIKE: 2, BREAK: 2})
    battle, seen = duel.start(RULES, "cards", TOUGH, TOUGH, 1), []
    for _ in range(5):
        me = battle.actor
        assert (len(me.hand), Counter(me.hand + me.deck + me.discards)) == (4, deck)
        seen += me.hand
        battle = played(battle, END_TURN, END_TURN)
    assert Counter(seen[:10]) == deck
    assert seen[:10] != seen[10:]


def test_cards_cost_points_that_do_not_carry_over():
    battle = duel.start(RULES, "cards", TOUGH, TOUGH, 0)
    me = replace(battle.actor, hand=(BREAK, BREAK, ATTACK, ATTACK))
    battle = replace(battle, fighters=(me, battle.opponent))
    assert refusal(battle, STRIKE) == "no_such_move"
    assert refusal(played(battle, BREAK), BREAK) == "no_points"
    assert refusal(played(battle, BREAK, ATTACK), ATTACK) == "no_points"
    assert played(battle, ATTACK, END_TURN, END_TURN).actor.character.points == 3


def test_a_battle_that_nobody_can_win_is_a_draw():
    battle = played(duel.start(RULES, "menu", TOUGH, TOUGH, 0), *[ATTACK] * 60)
    assert (battle.over, battle.winner, battle.round) == (True, None, 30)
    assert refusal(battle, ATTACK) == "battle_over"


@pytest.mark.parametrize("form", ["menu", "cards"])
def test_random_battles_end_and_go_on_alike_from_a_stored_state(form):
    winners = set()
    for seed in range(12):
        chance = Random(seed)
        first, second = (hero(RULES, chance.choice(list(RULES.archetypes)), 3) for _ in range(2))
        battle = duel.start(RULES, form, first, second, seed)
        while not battle.over:
            move, stored = chance.choice(duel.moves(RULES, battle)), json.encode(battle)
            try:
                low, high = (duel.foresee(RULES, battle, move, roll).amount for roll in (min, max))
            except Refused:
                assert refusal(battle, move)
                continue
            after = played(battle, move)
            assert json.encode(battle) == stored
            assert played(json.decode(stored, type=Battle), move) == after
            assert low <= after.log[-1].amount <= high
            battle = after
        assert engine.is_down(RULES, battle.fighters[1 - battle.winner].character)
        winners.add(battle.winner)
    assert winners == {0, 1}


def test_the_partner_heals_in_danger_but_takes_a_win_first():
    mage = hero(RULES, "classic/mage", 3)
    hurt = engine.restore(RULES, mage, "hp", -35)
    mage_at_half = engine.restore(RULES, mage, "hp", -20)
    choices = [
        tactics.choose(RULES, duel.start(RULES, "menu", me, foe, 0)).skill
        for me, foe in ((mage, TOUGH), (hurt, TOUGH), (hurt, mage_at_half))
    ]
    assert choices == ["classic/fireball", "classic/heal", "classic/fireball"]
