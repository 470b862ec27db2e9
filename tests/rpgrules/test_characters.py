"""Sheets, gear, items, skills and checks."""

import pytest
from msgspec import json
from msgspec.structs import replace

from rpgrules import engine
from rpgrules.engine import Boost, Character, Dice, Refused, classic
from tests.rpgrules.packs import custom, hero, modded, skill, texts

WARRIOR, MAGE, ROGUE = "classic/warrior", "classic/mage", "classic/rogue"
SWORD, POTION = "classic/iron_sword", "classic/strength_potion"
RULES = classic()


def pinned(*numbers):
    return Dice(pinned=numbers).roll


def refusal(action, *arguments):
    with pytest.raises(Refused) as caught:
        action(*arguments)
    return caught.value.code


def drink(rules, who, item, *dice):
    return engine.use(rules, engine.give(rules, who, item), item, pinned(*dice))


def test_the_level_two_rogue_reads_18_and_says_why():
    rogue = drink(RULES, hero(RULES, ROGUE, 2, SWORD), POTION)
    assert " ".join(texts(RULES, rogue).values()) == "8 12 5 6 9 9 34/34 14/14 18 (+8) 3 7"
    attack, strength = (engine.sheet_of(RULES, rogue).lines[id] for id in ("atk", "str"))
    assert (attack.origin, attack.base) == ("formula", 10)
    assert [(part.source, part.amount) for part in attack.flats] == [(ROGUE, 3), (SWORD, 5)]
    assert (strength.origin, strength.start.amount, strength.bonus) == ("growth", 7, 0)
    assert [(part.source, part.amount) for part in strength.gains] == [(POTION, 1)]
    assert json.decode(json.encode(rogue), type=Character) == rogue


@pytest.mark.parametrize(
    ("archetype", "gear", "sheet"),
    [
        (WARRIOR, "wooden_sword leather_armour", "13 7 4 12 5 5 66/66 14/14 18 (+2) 8 (+2) 7"),
        (MAGE, "oak_staff robe silver_ring", "4 7 15 (+1) 7 10 (+2) 5 39/39 58/58 7 3 22 (+4)"),
        (ROGUE, "dagger clover_amulet", "8 16 (+2) 5 7 10 13 (+3) 39/39 16/16 18 (+7) 3 8"),
    ],
)
def test_each_class_and_item_has_its_numbers(archetype, gear, sheet):
    who = hero(RULES, archetype, 3, *(f"classic/{item}" for item in gear.split()))
    assert " ".join(texts(RULES, who).values()) == sheet


def test_each_bonus_is_rounded_down_and_values_have_a_floor():
    modifiers = [
        {"Stat": "str", "Flat": -0.5},
        {"Stat": "agi", "Flat": 5.9, "Percent": 25.9},
        {"Stat": "agi", "Percent": 24.9},
        {"Stat": "hp", "Flat": -99},
        {"Stat": "luk", "Percent": -300},
    ]
    rules = modded(Archetypes=[{"Id": "odd", "Modifiers": modifiers}])
    shown = texts(rules, hero(rules, "odd"))
    assert [shown[id] for id in ("str", "agi", "hp", "luk")] == [
        "4 (-1)",
        "14 (+9)",
        "1/1",
        "0 (-5)",
    ]


def test_own_stats_come_before_growth_and_one_is_enough_for_a_sheet():
    assert texts(RULES, engine.set_archetype(RULES, custom(RULES, str=2), WARRIOR))["atk"] == "3"
    assert texts(RULES, custom(RULES, str="vit * 2"))["atk"] == "11"
    assert (texts(RULES, Character()), engine.sheet_of(RULES, Character()).hint) == (
        {},
        "no_archetype",
    )
    assert refusal(engine.end_turn, RULES, Character()) == "no_archetype"


def test_pools_rise_with_a_level_but_not_with_gear_and_are_cut():
    hurt = engine.restore(RULES, hero(RULES, WARRIOR), "hp", -21)
    assert texts(RULES, engine.set_level(RULES, hurt, 2))["hp"] == "29/50"
    armoured = engine.equip(
        RULES, engine.give(RULES, hurt, "classic/leather_armour"), "classic/leather_armour"
    )
    assert texts(RULES, armoured)["hp"] == "20/48"
    assert (
        texts(RULES, engine.unequip(RULES, engine.filled(RULES, armoured), "body"))["hp"] == "41/41"
    )
    down = engine.set_level(RULES, engine.restore(RULES, hurt, "hp", -99), 2)
    assert down.current == {"hp": 0, "mp": 8}


def test_skills_come_and_go_with_the_level():
    mage = hero(RULES, MAGE, 2)
    assert engine.skills_of(RULES, mage) == ["classic/fireball", "classic/heal"]
    assert engine.skills_of(RULES, engine.set_level(RULES, mage, 1)) == ["classic/fireball"]
    assert [refusal(engine.set_level, RULES, mage, n) for n in (0, 100)] == ["bad_level"] * 2


def test_a_new_archetype_keeps_gains_sheds_gear_and_fills_pools():
    warrior = drink(RULES, hero(RULES, WARRIOR, 2, SWORD, "classic/robe"), POTION)
    mage = engine.set_archetype(RULES, engine.restore(RULES, warrior, "hp", -40), MAGE)
    assert (mage.bag, mage.equipped) == ((SWORD,), {"body": "classic/robe"})
    assert (texts(RULES, mage)["str"], texts(RULES, mage)["hp"]) == ("5", "34/34")


def test_gear_is_swapped_through_the_bag_and_misuse_is_refused():
    rogue = engine.give(RULES, hero(RULES, ROGUE, 1, SWORD), "classic/dagger", "classic/oak_staff")
    assert engine.equip(RULES, rogue, "classic/dagger").bag == ("classic/oak_staff", SWORD)
    assert [
        refusal(engine.equip, RULES, rogue, "classic/oak_staff"),
        refusal(engine.equip, RULES, engine.give(RULES, custom(RULES, str=1), SWORD), SWORD),
        refusal(engine.equip, RULES, rogue, "classic/robe"),
        refusal(engine.equip, RULES, rogue, POTION),
        refusal(engine.use, RULES, rogue, "classic/dagger", min),
        refusal(engine.unequip, RULES, rogue, "body"),
        refusal(engine.unequip, RULES, rogue, "hp"),
    ] == [
        *("wrong_archetype", "wrong_archetype", "not_in_bag", "not_gear"),
        *("not_usable", "empty_slot", "unknown_id"),
    ]


def test_the_effects_of_an_item_apply_in_order():
    effects = [{"Stat": "vit", "Permanent": 2.5}, {"Stat": "hp", "Restore": "vit - rand(1, 9)"}]
    rules = modded(Items=[{"Id": "tonic", "Use": effects}])
    assert texts(rules, drink(rules, custom(rules, str=1), "tonic", 3))["hp"] == "33/35"


def test_a_game_grants_boosts_that_show_their_source():
    who = engine.set_boosts(RULES, hero(RULES, WARRIOR), (Boost("stout", "hp", 2, 10),))
    health = engine.sheet_of(RULES, who).lines["hp"]
    assert (health.text(who.current), health.percents[-1].source) == ("41/48", "stout")


@pytest.mark.parametrize(
    ("archetype", "name", "dice", "amount", "stunned", "points", "mana"),
    [
        (WARRIOR, "power_strike", [9], 24 + 6 - 4, False, 2, 14),
        (MAGE, "fireball", [4], 17 * 2 + 4, False, 2, 42 - 4),
        (ROGUE, "guard_break", [35], 14 + 4 * 2, True, 1, 16),
        (ROGUE, "guard_break", [36], 14 + 4 * 2, False, 1, 16),
    ],
)
def test_the_classic_attacks(archetype, name, dice, amount, stunned, points, mana):
    dummy = custom(RULES, **{"hp": 100, "def": 4})
    done = engine.cast(RULES, hero(RULES, archetype, 3), f"classic/{name}", dummy, pinned(*dice))
    assert (done.amount, done.stunned, done.target.stun) == (amount, stunned, int(stunned))
    assert (done.target.current["hp"], done.caster.points) == (100 - amount, points)
    assert done.caster.current["mp"] == mana


def test_heal_stops_at_full_health_and_is_only_for_oneself():
    mage = hero(RULES, MAGE, 2)
    for lost, healed in ((33, 32), (5, 5)):
        done = engine.cast(
            RULES, engine.restore(RULES, mage, "hp", -lost), "classic/heal", None, min
        )
        assert (done.amount, done.caster.current) == (healed, {"hp": 34 - lost + healed, "mp": 32})
    assert refusal(engine.cast, RULES, mage, "classic/heal", mage, min) == "bad_target"
    assert refusal(engine.cast, RULES, mage, "classic/fireball", None, min) == "bad_target"


def test_a_cost_is_paid_before_the_formula_and_health_must_remain():
    rules = modded(Skills=[skill("Cost=hp:10", "Pierce=0.5", "Formula=a.hp + a.health")])
    dummy = custom(rules, **{"hp": 100, "def": 7})
    done = engine.cast(rules, custom(rules, "mod/skill", hp=11), "mod/skill", dummy, min)
    assert (done.amount, done.caster.current["hp"]) == (11 + 1 - 3, 1)
    weak = custom(rules, "mod/skill", hp=10)
    assert refusal(engine.cast, rules, weak, "mod/skill", dummy, min) == "cannot_pay"


def test_a_skill_without_a_formula_only_stuns_and_the_longer_stun_stays():
    rules = modded(Skills=[skill("Stun=100:2")])
    caster = custom(rules, "mod/skill", str=1)
    for before, after in ((1, 2), (3, 3)):
        done = engine.cast(rules, caster, "mod/skill", replace(caster, stun=before), max)
        assert (done.amount, done.target.stun) == (0, after)
    assert refusal(engine.check, rules, done.target, "str", 1, min) == "stunned"
    assert engine.end_turn(rules, done.target).stun == 2


def test_whoever_is_down_is_not_stunned_and_is_out_of_play():
    dice, rogue = Dice(), hero(RULES, ROGUE, 2)
    done = engine.cast(RULES, rogue, "classic/guard_break", custom(RULES, hp=3), dice.roll)
    assert (done.amount, done.stunned, dice.drawn) == (3, False, 0)
    assert refusal(engine.strike, RULES, rogue, done.target) == "bad_target"
    assert refusal(engine.strike, RULES, done.target, rogue) == "down"


def test_a_role_that_no_stat_has_reads_zero():
    rules = modded(Stats=[{"Id": "def", "Default": 50}])
    assert engine.strike(rules, hero(rules, WARRIOR), hero(rules, MAGE)).amount == 10


def test_a_check_succeeds_on_a_tie():
    rogue = hero(RULES, ROGUE, 2, "classic/silver_ring")
    checks = [engine.check(RULES, rogue, "cha", 20, pinned(die)) for die in (8, 9, 50)]
    assert [(each.total, each.success) for each in checks] == [(19, False), (20, True), (31, True)]
