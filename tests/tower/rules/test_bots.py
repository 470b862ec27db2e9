"""The smart bot's choices, one at a time."""

from tests.tower.rules.stage import ARENA, Stage, gear
from tower import rules
from tower.bots import BOTS
from tower.bots.smart import STALLED, STUCK
from tower.rules import Intent


def next_move(game):
    return BOTS["smart"](game.book).decide(rules.screen(game.book, game.run))


def test_it_pays_toll_to_a_dear_guard_in_its_way():
    game = Stage("@.S.....", runes=["toll"], purse={"gold": 9})
    assert next_move(game) == Intent("power", id="toll", target=1)


def test_it_throws_the_gauntlet_only_at_a_cheap_guard():
    game = Stage("@.S", runes=["gauntlet"], purse={"flask": 3})
    assert next_move(game).do == "move"
    assert next_move(game.set(1, attack=1)) == Intent("power", id="gauntlet", target=1)


def test_it_grafts_a_better_affix_onto_a_better_item():
    worn = gear("classic/dagger", "worn", level=9, affixes=("keen",))
    game = Stage("@", runes=["graft"], worn=[worn])
    game.hero.bag = [gear("classic/dagger", "scrap", affixes=("thirsting",))]
    assert next_move(game) == Intent("salvage", uid="scrap", id="thirsting", option="keen")


def test_it_reforges_a_poor_affix_and_holds_a_good_one():
    worn = gear(affixes=("winsome", "frugal"), plus=6, enchanted=True)
    intent = next_move(Stage("@", worn=[worn], purse={"gold": 50, "shard": 2}).at_the_anvil())
    assert (intent.id, intent.option) == ("reforge", "frugal")


def test_it_leaves_a_telegraph_that_would_kill_it():
    game = Stage(ARENA, boss="porter").play("wait wait")
    game.hero.health = 1
    assert game.send(next_move(game)).run.ending is None


def test_it_turns_on_a_passing_monster_once_it_gets_nowhere():
    game = Stage("U@..........").set(1, mood="homing")
    bot, screen = BOTS["smart"](game.book), rules.screen(game.book, game.run)
    first, *_, last = (bot.decide(screen) for _ in range(2 * STALLED))
    assert first == Intent("move", "right")
    assert last.to == "left" or last.target == 1


def test_it_lets_a_monster_be_that_it_never_gets_to():
    game = Stage("S...@..........").set(1, mood="awake").lay("shard", 6, 1)
    game.run.level.things[0].seen = True
    bot, screen = BOTS["smart"](game.book), rules.screen(game.book, game.run)
    first, *_, last = (bot.decide(screen) for _ in range(STUCK + 3))
    assert (first.to, last.to) == ("left", "right")
