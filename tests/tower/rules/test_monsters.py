from tests.tower.rules.stage import Stage
from tower.rules.events import Died
from tower.rules.fighting import spawning
from tower.rules.geometry.grid import at


def elite(affix, drawing="@S", **more):
    return Stage(drawing, **more).set(1, elite=True, affixes=(affix,), notes={"origin": 1})


def test_sentry_holds_its_cell_until_hurt():
    game = Stage(".@S").play("wait left wait")
    assert (game.lost, game[1].cell) == (0, at(3, 1))


def test_a_hunter_wakes_within_four_and_only_in_sight():
    assert Stage("@....G").play("wait")[1].mood == "resting"
    assert Stage("@...G").play("wait")[1].mood == "awake"
    assert Stage("@#G").play("wait")[1].mood == "resting"


def test_a_monster_gives_up_six_from_its_post_and_heals_at_home():
    game = Stage(".........@S").play("right").set(1, mark="frost").play("left " * 7)
    assert (game[1].mood, game[1].cell) == ("homing", at(5, 1))
    game.play("wait " * 6)
    assert (game[1].mood, game[1].cell, game[1].mark, game.wounds()) == (
        "resting", at(11, 1), None, [0],
    )  # fmt: skip


def test_two_that_bar_each_others_way_home_settle_where_they_stand():
    game = Stage("@.SS").set(1, mood="homing", post=at(4, 1)).set(2, mood="homing", post=at(3, 1))
    assert [monster.mood for monster in game.play("wait " * 4).run.level.monsters] == [
        "resting"
    ] * 2
    game = Stage("@#.S.. .#.### ...###").set(1, mood="homing", post=at(6, 1))
    spawning.spawn(game.world, "sentry", at(5, 1)).mood = "awake"
    assert game.play("wait " * 4)[1].mood == "resting"


def test_one_going_home_attacks_a_hero_in_its_only_way():
    assert Stage("S@.").set(1, mood="homing", post=at(3, 1)).play("wait").lost == 15


def test_gnawer_bites_harder_beside_another():
    assert Stage("@G").play("wait wait").lost == 11
    assert Stage("G@G").play("wait wait").lost == 2 * 19


def test_arbalist_marks_a_line_hits_monsters_too_and_reloads():
    game = Stage("..@.SA ......").play("wait")
    assert game.marks() == ["xxxxx.", "......"]
    assert (game.play("down").lost, game.wounds()) == (0, [22, 0])
    game = Stage("@...A .....").play("wait wait")
    assert (game.lost, bool(game.play("wait").run.level.telegraphs)) == (19, False)
    assert game.play("wait").run.level.telegraphs


def test_no_telegraph_is_aimed_where_the_hero_cannot_step_aside():
    assert not Stage("@...A").play("wait").run.level.telegraphs


def test_ooze_moves_every_other_turn_and_splits_once():
    game = Stage("@...O .....").play("wait wait wait wait")
    assert (game[1].cell, game[1].mark) == (at(3, 1), "venom")
    game = Stage("@O. ...").set(1, health=80).play("right")
    assert [(m.health, m.pays) for m in game.run.level.monsters] == [(34, True), (34, False)]
    assert len(game.play("right right").run.level.monsters) == 2


def test_shellback_has_no_armour_while_marked():
    assert Stage("@H").play("right").wounds() == [6]
    assert Stage("@H").set(1, mark="frost").play("right").wounds() == [12]


def test_cutpurse_dodges_steals_runs_and_gives_all_back():
    assert Stage("@U").dice(25).play("right").wounds() == [0]
    assert Stage("@.U", purse={"gold": 50}).play("wait wait wait").hero.purse == {"gold": 40}
    game = Stage("@.U", purse={"brass_key": 1, "gold": 50}).play("wait wait wait")
    assert (game.hero.purse, game[1].mood) == ({"gold": 50}, "homing")
    assert game.set(1, health=1).dice(100).play("right").drops() == ["brass_key"]


def test_powder_beetle_blasts_a_turn_after_death_and_opens_brass_doors():
    game = Stage(".@P+ ...S", "rogue").set(1, health=1).play("right")
    assert game.marks() == [".xxx", ".xxx"]
    assert (game.play("left").lost, game.wounds(), game.run.level.things) == (0, [30], [])


def test_a_cornered_hero_is_spared_by_a_telegraph():
    assert Stage("@P#").set(1, health=1).play("right wait").lost == 0


def test_ram_charges_and_is_stunned_by_a_wall():
    assert Stage("@..R ....").play("wait wait wait").lost == 24 - 6 - 5
    game = Stage("@..R ....").play("wait wait down")
    assert (game[1].cell, bool(game[1].stun), game.lost) == (at(1, 1), True, 0)


def test_cantor_wakes_with_others_and_heals_three_times():
    game = Stage("@S.N").set(1, health=20, attack=1)
    assert [game.play("right")[1].health for _ in range(4)] == [35, 50, 65, 55]


def test_hexstone_taxes_each_step_near_it_whatever_the_armour():
    game = Stage("@...X")
    assert [game.play(word).lost for word in ("right", "right", "wait")] == [0, 6, 6]
    assert game.view.hazards == {at(3, 1): 6, at(4, 1): 6}
    assert game.play("right right left left")[1].cell == at(5, 1)


def test_an_elite_is_tougher_and_drops_gear_and_a_shard():
    game = Stage()
    spawning.promote(game.world, game[1], game.world.stream(), 1)
    assert (game[1].health, game[1].attack, len(game[1].affixes)) == (200, 25, 1)
    game.set(1, health=1, affixes=()).play("right")
    assert (game.drops(), game.hero.purse["gold"]) == (["gear", "shard"], 9)


def test_bannered_wakes_and_strengthens_its_neighbours():
    assert elite("bannered", "@S S.").play("right").lost == 15 + 20


def test_barbed_pricks_basic_contact_only():
    assert elite("barbed", floor=4).play("right").lost == 15 + 4
    assert elite("barbed", floor=4).cast("power_strike").lost == 15


def test_warded_takes_half_until_a_skill_hits_it():
    assert elite("warded").play("right").cast("power_strike").play("right").wounds() == [
        5 + 16 + 10
    ]


def test_forestalling_attacks_first_and_only_once():
    assert elite("forestalling").set(1, health=1).play("right").lost == 15
    assert elite("forestalling").play("right").lost == 15


def test_hollow_drains_mana_to_heal():
    game = elite("hollow").play("right")
    assert (game.hero.pools["mp"], game.wounds()) == (32, [2])


def test_restless_rises_unless_it_is_bumped():
    game = elite("restless").set(1, health=1).play("right wait wait")
    assert (game[1].health, game.run.tally.kills) == (0, 0)
    assert game.play("wait")[1].health == 50
    assert len(elite("restless").set(1, health=1).play("right right").told(Died)) == 1


def test_a_cantor_heals_a_boss_by_less():
    game = Stage("NB..@", boss="kiln_heart").set(1, mood="awake").set(2, health=100).play("wait")
    assert game[2].health == 130
