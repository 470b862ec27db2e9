"""Talents and mutators."""

import pytest

from tests.tower.rules.stage import Stage
from tools.measure import floor_guarantees
from tower import rules
from tower.bots import BOTS
from tower.rules import Options, floors
from tower.rules.geometry.grid import at

BOOK = rules.open_book()


def camp(*twists, nightmare=0):
    game = Stage("@")
    game.book = BOOK
    game.run = rules.start(BOOK, Options(nightmare=nightmare, twists=twists), 5, 0).run
    return game


def gate(*twists):
    return camp(*twists).play("set_out up")


def runes(game):
    return [offer.id for offer in game.offers if offer.kind == "rune"]


def floor(number, *twists):
    return floors.generate(BOOK, Options(twists=twists), 3, number)


def kinds(level):
    return {
        thing.goods["it"].kind if thing.kind == "drop" else thing.kind for thing in level.things
    }


def test_talents_cost_by_row():
    prices = [(talent.row, talent.price) for talent in BOOK.talents.values()]
    assert prices == [(1, 20)] * 3 + [(2, 40)] * 3 + [(3, 60)] * 3


@pytest.mark.parametrize(
    "twists", ["forager keyring patron", "glass painted drought", "patron patron", "muster"]
)
def test_a_run_takes_two_known_talents_and_two_mutators_at_most(twists):
    with pytest.raises(Exception, match="bad_options"):
        camp(*twists.split())


def test_forager():
    assert camp("forager").hero.purse == {"flask": 2}


def test_keyring():
    assert camp("keyring").hero.purse == {"gold": 30, "brass_key": 1}


def test_patron():
    hero = gate("patron").hero
    assert (hero.purse["gold"], list(hero.worn)) == (55, ["weapon"])
    assert camp("patron", "forager", nightmare=7).hero.purse["gold"] == 25


def test_second_thought():
    game = gate("second_thought").do("choose", id="reroll")
    assert [offer.price.gold for offer in game.offers if offer.kind == "reroll"] == [30]
    assert game.do("choose", id="skip").hero.purse == {"gold": 30, "flask": 1}


def test_scout():
    assert not any(monster.boss for monster in gate().view.monsters.values())
    view = gate("scout").view
    assert view.arena
    assert [monster.kind for monster in view.monsters.values() if monster.boss] == ["porter"]
    assert Stage("@....G", twists=["scout"]).play("wait")[1].mood == "awake"


def test_apprentice():
    hero = gate("apprentice").hero
    assert (hero.worn["weapon"].plus, hero.gains, len(gate().hero.gains)) == (1, (), 1)


def test_lapidary():
    game = camp("lapidary")
    assert [offer.good.gem for offer in game.offers] == list(BOOK.gems)
    assert game.play("close set_out").view.panel == "gem_tray"
    game.do("choose", id="jade")
    assert (game.world.build.element, game.view.panel) == ("venom", None)
    assert game.hero.purse == {"flask": 1}


def test_devotee():
    game = gate("devotee")
    assert runes(game) == list(BOOK.runes)
    assert game.do("choose", id="encore").to_landing().view.panel is None
    assert len(runes(game.to_landing())) == 3


def test_purist():
    game, usual = camp("purist"), runes(gate())
    assert game.play("close up up up up up").view.panel == "rune_pyre"  # the gate waits for it
    for rune in usual:
        game.do("choose", id=rune)
    assert set(runes(game.play("up"))).isdisjoint(usual)
    game.do("choose", id="reroll").refuses("no_such_offer", "choose", id="reroll")


@pytest.mark.parametrize("bot", ["smart", "naive"])
def test_bots_make_the_talents_choices_and_set_out(bot):
    game, bot = camp("lapidary", "purist"), BOTS[bot](BOOK)
    while game.run.floor == 0 and game.send(bot.decide(rules.screen(BOOK, game.run))):
        assert not game.run.ending
    assert len(game.run.banned) == 3
    assert game.hero.worn["weapon"].gem


def test_glass():
    game = Stage(twists=["glass"])
    shown = game.view.monsters[1]
    assert (game.play("right").wounds(), game.lost) == ([15], 22)
    assert (shown.hits, shown.cost) == (7, 6 * 22)
    assert Stage("@SS", twists=["glass"]).set(1, health=5).play("right").wounds() == [10]


def test_powder_keg():
    game = Stage("@SSS.S", "rogue", twists=["powder_keg"]).set(1, health=1).set(2, health=6)
    assert (game.play("right").wounds(), game.run.tally.kills, game.lost) == ([6, 0], 2, 0)


def test_painted():
    assert all(monster.mark for monster in floor(2, "painted").monsters)
    game = Stage("@.S.", twists=["painted"])
    born = game[1].mark
    assert game.set(1, mood="homing", post=at(4, 1), mark=None).play("wait")[1].mark == born


def test_open_house():
    level = floor(2, "open_house")
    assert kinds(level) & {"brass_door", "brass_key", "silver_door"} == {"silver_door"}
    assert sum(monster.elite for monster in level.monsters) == 3


def test_drought():
    assert "flask" not in {*kinds(floor(2, "drought")), *camp("drought", "forager").hero.purse}
    game = Stage(twists=["drought"], floor=2).set(1, health=1)
    game.hero.health = 100
    assert game.play("right").hero.health == 112
    assert "flask" not in game.to_landing().run.level.things[-1].goods


def test_lantern():
    game = gate("lantern")
    assert len(game.view.monsters) == len(game.run.level.monsters)
    assert len(game.view.things) == len(game.run.level.things)
    game = Stage("S..@#S", "mage", twists=["lantern"]).play("wait")
    assert [monster.mood for monster in game.view.monsters.values()] == ["awake", "resting"]
    game.refuses("no_target", "cast", id="classic/fireball", target=2)


def test_windfall():
    game = gate("windfall")
    while game.view.panel:
        assert [offer.kind for offer in game.offers] == ["rune", "rune", "rune", "skip"]
        game.send(game.offers[0].intent)
    assert len(game.hero.runes) == 3


def test_cold_forge():
    def chest(level):
        return next(thing.goods["a"].gear for thing in level.things if thing.kind == "chest")

    ranks = list(BOOK.rarities)
    assert ranks.index(chest(floor(1, "cold_forge")).rarity) == 1 + ranks.index(
        chest(floor(1)).rarity
    )
    assert kinds(Stage("@", twists=["cold_forge"]).to_landing().run.level) == {"stairs"}


@pytest.mark.parametrize(("number", "mutator"), list(enumerate(BOOK.mutators, 2)))
def test_a_mutator_keeps_the_guarantees_and_one_floor_for_all(number, mutator):
    mine, yours = (
        floors.generate(BOOK, Options(archetype, twists=(mutator, *talents)), 7, number)
        for archetype, talents in (("classic/mage", ()), ("classic/rogue", ("scout", "keyring")))
    )
    floor_guarantees.check(BOOK, mine, number, twists=[mutator])
    assert (mine.tiles, mine.monsters) == (yours.tiles, yours.monsters)
    assert [(t.kind, t.cell) for t in mine.things] == [(t.kind, t.cell) for t in yours.things]
