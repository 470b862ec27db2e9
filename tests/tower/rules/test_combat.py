import pytest

from tests.tower.rules.stage import ARENA, Stage, gear
from tower import rules
from tower.rules import events
from tower.rules.events import Died, Missed, Reacted, Struck
from tower.rules.geometry.grid import at

FIRE, FROST, LIGHTNING, VENOM = (
    gear("classic/oak_staff", gem=gem) for gem in ("garnet", "moonstone", "citrine", "jade")
)


def test_a_bump_is_attack_less_armour_and_the_guard_hits_back():
    game = Stage("@S").play("right")
    assert (game.wounds(), game.lost, game[1].mood) == ([10], 15, "awake")


def test_a_third_always_gets_through_armour():
    assert Stage("@S").set(1, armour=50).play("right").wounds() == [4]


@pytest.mark.parametrize(
    ("stat", "most", "normal", "lucky"), [("luk", 50, 10, 16), ("agi", 35, 15, 0)]
)
def test_crits_and_dodges_are_capped(stat, most, normal, lucky):
    boon = {"Id": "boon", "Depends": ["classic_rpg_pack"]}
    boon["Patches"] = [{"Target": "classic/warrior", "Set": {f"Growth.{stat}": 99}}]
    games = [Stage(packs=[boon]).dice(die).play("right") for die in (most + 1, most)]
    assert [g.wounds()[0] if stat == "luk" else g.lost for g in games] == [normal, lucky]


def test_a_shield_is_lost_before_health():
    game = Stage()
    game.hero.shield = 10
    assert (game.play("right").lost, game.hero.shield) == (5, 0)


@pytest.mark.parametrize(
    ("mark", "wound", "lost"),
    [("fire", 10 + 3, 15), ("frost", 10, 10), ("lightning", 16, 15), ("venom", 11, 15)],
)
def test_each_mark_alone(mark, wound, lost):
    game = Stage().set(1, mark=mark).dice(15).play("right")
    assert (game.wounds(), game.lost) == ([wound], lost)


def react(mark, weapon, drawing="@SS .S. ..S"):
    return Stage(drawing, worn=[weapon]).set(1, mark=mark).dice(100).play("right")


@pytest.mark.parametrize(("mark", "weapon"), [("fire", LIGHTNING), ("lightning", FIRE)])
def test_overload_hits_all_around_in_either_order(mark, weapon):
    game = react(mark, weapon)
    assert (game.wounds(), game[1].mark) == ([22, 12, 12, 0], None)


def test_whiteout_makes_it_and_its_neighbours_miss_once():
    game = react("fire", FROST)
    assert (game.lost, [m.dazed for m in game.run.level.monsters]) == (
        0,
        [False, True, True, False],
    )
    assert game.told(Missed)[0].why == "dazed"
    assert game.play("wait").lost == 15


def test_flashover_burns_it_alone():
    assert react("fire", VENOM).wounds() == [34, 0, 0, 0]


def test_fracture_takes_its_armour_for_good():
    game = react("frost", LIGHTNING)
    assert (game.wounds()[0], game[1].armour) == (16, 0)


def test_torpor_stuns_for_two_turns_and_then_not_for_three():
    game = react("frost", VENOM, "@S")
    assert game.play("wait").lost == 0
    for _ in range(3):
        assert not game.set(1, mark="frost").play("right")[1].stun
    assert game.set(1, mark="frost").play("right")[1].stun


def test_blight_spreads_to_the_two_nearest():
    game = react("lightning", VENOM)
    assert game.wounds() == [10, 6, 6, 0]
    assert [m.mark for m in game.run.level.monsters] == [None, "venom", "venom", None]


def test_a_hit_carries_one_element_from_the_rune_before_the_class_and_the_weapon():
    game = Stage("@S", "mage", runes=["tinderbox"], worn=[VENOM]).do("attune", id="frost")
    assert [game.play("right").told(Struck)[0].element for _ in range(2)] == ["fire", "frost"]


def test_an_overload_on_a_killing_blow_pays_for_both_exactly_once():
    game = Stage("@SS", worn=[LIGHTNING]).set(1, mark="fire", health=10).set(2, health=12)
    game.play("right")
    assert [death.who for death in game.told(Died)] == [1, 2]
    assert (game.run.tally.kills, game.hero.purse["gold"], game.hero.experience) == (2, 6, 4)
    assert not game.run.level.monsters


def test_a_boss_killed_by_a_chain_opens_the_way_once_and_takes_its_summons():
    game = Stage("@SB. .... ...O", boss="porter", worn=[LIGHTNING], floor=3)
    game.set(1, mark="fire").set(2, health=1).set(3, summoner=2, pays=False).play("right")
    assert [(d.kind, d.gold) for d in game.told(Died)] == [("porter", 25), ("ooze", 0)]
    assert (game.run.tally.bosses, game.run.level.shut) == (1, False)
    assert sorted(game.drops()) == ["heart", "shard"]
    assert [len(t.goods) for t in game.run.level.things if t.kind == "spoils"] == [2]


def test_the_hero_who_falls_with_the_dusk_king_has_won():
    game = Stage(ARENA, boss="dusk_king", floor=9).set(1, health=1, affixes=("barbed",))
    game.hero.health = 1
    assert game.play("up").told(events.Ended) == [events.Ended("victory")]
    game.refuses("run_over", "retire")


def test_death_names_its_cause_and_comes_once():
    game = Stage("S@S").set(1, mood="awake").set(2, mood="awake")
    game.hero.health = 5
    assert game.play("wait").told(events.Ended) == [events.Ended("death", "sentry")]
    assert rules.outcome(game.book, game.run).cause == "sentry"


def test_a_kill_returns_a_tenth_of_mana_and_waiting_nothing():
    game = Stage().set(1, health=1)
    game.hero.pools["mp"], game.hero.health = 0, 50
    assert (game.play("wait wait").hero.pools["mp"], game.hero.health) == (0, 50)
    assert game.play("right").hero.pools["mp"] == 4


def test_experience_brings_a_level_and_its_skill():
    game = Stage("@S", "mage").set(1, health=1)
    game.hero.experience = 27
    assert game.play("right").told(events.Levelled) == [events.Levelled(2, ("classic/heal",))]


def test_follow_through_passes_the_excess_on():
    assert Stage("@S. ..S").set(1, health=3).play("right").wounds() == [7]


def test_attunement_strikes_with_magic_and_switches_for_free():
    game = Stage("@S", "mage").play("right").do("attune", id="lightning")
    assert (game.wounds(), game.run.tally.turns) == ([23], 1)
    assert game.play("right").told(Reacted)[0].id == "overload"
    game.refuses("no_such_offer", "attune", id="venom")


def test_ambush_doubles_the_first_hit_only():
    assert Stage("@S", "rogue").play("right right").wounds() == [22 + 10]


def test_power_strike_needs_contact_and_mana():
    game = Stage("@S.S").do("cast", id="classic/power_strike", to="right")
    assert (game.wounds()[0], game.hero.pools["mp"]) == (16, 37)
    game.refuses("no_target", "cast", id="classic/power_strike", target=2)
    game.refuses("unknown_skill", "cast", id="classic/guard_break", target=1)
    game.hero.pools["mp"] = 2
    game.refuses("no_mana", "cast", id="classic/power_strike", target=1)


def test_guard_break_feeds_on_armour_and_may_stun():
    game = Stage("@H", level=3).dice(35).cast("guard_break")
    assert (game.wounds(), game.lost) == ([12 + 2 * 6], 0)


def test_fireball_reaches_five_and_carries_fire():
    game = Stage("@....SS", "mage").dice(3)
    game.refuses("no_target", "cast", id="classic/fireball", target=2)
    assert (game.cast("fireball").wounds(), game[1].mark) == ([47, 0], "fire")


def test_heal_works_twice_a_floor():
    game = Stage("@", "mage", level=2)
    game.hero.health = 1
    assert game.cast("heal").cast("heal").hero.health == 1 + 2 * 48
    game.refuses("no_uses", "cast", id="classic/heal")


@pytest.mark.parametrize(
    ("drawing", "mark"),
    [("@.eG", "fire"), ("@.rG", "frost"), ("@.sG", "venom"), ("@.cG", "lightning"),
     ("@..G ..!.", "fire")],
)  # fmt: skip
def test_the_ground_marks_a_monster_that_enters(drawing, mark):
    game = Stage(drawing).play("wait wait")
    assert (game[1].cell, game[1].mark) == (at(3, 1), mark)
