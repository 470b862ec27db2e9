import pytest

from tests.tower.rules.stage import ARENA, Stage
from tower import rules
from tower.rules.geometry.grid import at


def facing(boss, **more):
    """The hero stands under the boss, which has attacked once and has just begun its mechanic."""
    game = Stage(ARENA, boss=boss, **more).play("wait wait")
    game.hero.health = 200
    return game


def kinds(game):
    return [telegraph.kind for telegraph in game.run.level.telegraphs]


def test_porter_marks_a_line_and_his_maul_sticks():
    game = facing("porter")
    assert game.marks()[3:] == [".......", "...x...", "...x...", "...x..."]
    assert game.play("left wait").lost == 0
    assert game.play("wait").lost == 15
    assert facing("porter").play("wait").lost == 35 + 15


def test_cistern_matron_breeds_from_each_drain_that_is_not_plugged():
    assert len(facing("cistern_matron").play("wait wait").run.level.monsters) == 3
    game = facing("cistern_matron")
    game.run.level.telegraphs[0].cells = [at(3, 5)]
    assert [m.pays for m in game.play("left wait").run.level.monsters] == [True, False]


def test_censor_punishes_what_is_sealed_in_rotation():
    assert facing("censor").play("up").lost == 35
    game = facing("censor")
    assert (game.view.moves["up"].caution, game.view.moves["down"].caution) == ("telegraph", None)
    assert (kinds(game), game.play("wait").lost) == (["seal_contact"], 0)
    assert kinds(game.play("wait wait wait")) == ["seal_skill"]
    assert kinds(game.play("up wait wait wait")) == ["seal_step"]


def test_kiln_heart_burns_rows_then_columns_and_is_bare_after_a_burst():
    game = facing("kiln_heart")
    assert game.marks()[:2] == ["xxxxxxx", "......."]
    assert (game.play("down").lost, game.view.monsters[1].armour) == (0, 0)
    assert game.play("wait wait").marks()[0] == ".x.x.x."
    assert (game[1].cell, game.view.monsters[1].armour) == (at(4, 4), 2)


def test_rime_duchess_leaves_rime_and_is_stunned_by_a_slide():
    game = facing("rime_duchess")
    assert game.marks()[2:5] == ["...x...", "xxxxxxx", "...x..."]
    game.play("left").set(1, cell=at(4, 2))
    game.hero.cell = at(4, 7)
    assert (game.play("up").hero.cell, bool(game[1].stun)) == (at(4, 3), True)


@pytest.mark.parametrize(("mark", "health"), [(None, 220), ("venom", 100)])
def test_grafter_is_healed_by_his_bulbs_unless_he_bears_venom(mark, health):
    game = facing("grafter").set(1, health=100, mark=mark)
    assert game.play("wait " * 4)[1].health == health


def test_bellringer_spreads_a_ring_with_a_gap_and_a_bell_cancels_it():
    game = facing("bellringer")
    assert game.marks()[2:5] == ["..xxx..", "..x.x..", "...xx.."]
    assert (game.play("left").lost, game.marks()[1]) == (0, ".xxxxx.")
    assert not kinds(game.meet("bell"))
    game.refuses("spent", "move", to="left")


def test_understudy_calls_a_copy_and_is_hurt_by_its_own_marks():
    game = Stage(ARENA, boss="understudy").play("down wait")
    assert [m.health for m in game.run.level.monsters] == [600, 1]
    assert game.play("left").wounds()[0] == 38


def test_dusk_king_changes_by_thirds_and_the_rim_darkens():
    game = facing("dusk_king", floor=9)
    assert kinds(game) == ["maul"]
    game.set(1, health=405).play("up wait wait")
    assert (kinds(game), game.view.hazards[at(1, 1)]) == (["flare"], 9)
    game.set(1, health=205).play("up wait wait")
    assert (kinds(game), game.run.level.dark) == (["ring"], 2)
    game.hero.cell, game.hero.health = at(1, 1), 200
    assert game.play("wait").lost == 9


def test_a_stun_cancels_the_telegraph():
    game = facing("porter", level=3).dice(1).cast("guard_break")
    assert (game.lost, kinds(game)) == (0, [])


def test_a_boss_grows_every_ten_turns_after_the_twentieth():
    game = Stage(ARENA, boss="porter").set(1, notes={"fought": 28})
    assert [game.play("wait")[1].attack for _ in range(2)] == [20, 22]


def test_a_victory_goes_on_as_an_endless_run():
    game = Stage(ARENA, boss="dusk_king", floor=9).set(1, health=1).play("up")
    assert rules.outcome(game.book, game.run).score == 500 + 2 * 50 + 2000 + 2500 - 1
    game.run = rules.go_on(game.book, game.run).run
    game.to_landing().do("choose", id="skip").play("up up up")
    boss = game.run.level.monsters[0]
    assert (game.view.theme, boss.kind, boss.health) == ("gatehouse", "porter", 636)
    game = Stage(ARENA, boss="dusk_king", floor=9).set(1, health=1)
    game.run.endless = True
    assert not game.play("up").run.ending
