import pytest

from tests.tower.rules.stage import Stage, gear
from tower import rules
from tower.rules.geometry.grid import Rect, at
from tower.rules.hero import loot

STAFF, ROBE, RING = "classic/oak_staff", "classic/robe", "classic/silver_ring"


def wearing(affix, drawing="@S", awakened=None, **more):
    base = {"weapon": STAFF, "body": ROBE, "accessory": RING}[rules.open_book().affixes[affix].kind]
    return Stage(drawing, worn=[gear(base, affixes=(affix,), awakened=awakened)], **more)


def in_set(name, pieces, drawing="@S", gem=None, **more):
    worn = [gear(STAFF, set=name, gem=gem), gear(ROBE, set=name), gear(RING, set=name)]
    return Stage(drawing, worn=worn[:pieces], **more)


def stat(id, *worn):
    return Stage(worn=worn).world.build.sheet[id]


def test_item_levels_and_enhancements_add_to_each_kind():
    assert stat("atk", gear("classic/iron_sword", level=4, plus=2)) == 12 + 5 + 3 + 2
    assert stat("mag", gear(STAFF, level=4)) == 22 + 4 + 3
    armour = gear("classic/leather_armour", level=6, plus=2)
    assert (stat("hp", armour), stat("def", armour)) == (200 + 6 + 15 + 8, 5 + 2 + 2)
    assert stat("cha", gear(RING, level=3, plus=3)) == 5 + 2 + 1 + 1


def test_greatsword_is_unwieldy():
    worn = [gear("tower/greatsword"), gear(ROBE, affixes=("nimble",))]
    game = Stage(worn=worn).dice(1).play("right")
    assert (game.wounds(), game.lost) == ([18], 15)


def test_stiletto_is_piercing():
    assert Stage("@H", worn=[gear("tower/stiletto")]).play("right").wounds() == [14 - 3]


def test_prism_rod_is_refracting():
    assert Stage("@", "mage", worn=[gear("tower/prism_rod")]).view.hero.power == 18


def test_ash_mantle_is_ashen():
    game = Stage("@...A .....", worn=[gear("tower/ash_mantle")])
    game.hero.health = 204
    assert game.play("wait wait").lost == 12


@pytest.mark.parametrize(
    ("item", "id", "value"),
    [
        (gear("tower/ring_coat"), "def", 9),
        (gear("tower/bone_charm"), "vit", 10),
        (gear(ROBE, affixes=("stout",)), "hp", 220),
        (gear(ROBE, affixes=("stout",), awakened="stout"), "hp", 240),
        (gear(ROBE, affixes=("nimble",)), "agi", 4),
        (gear(affixes=("deep",)), "mp", 48),
        (gear(affixes=("winsome",)), "cha", 11),
        (gear(gem="garnet"), "str", 2),
        (gear(gem="moonstone"), "def", 7),
        (gear(gem="citrine"), "int", 5),
        (gear(gem="jade"), "luk", 4),
        (gear(STAFF, gem="jade"), "luk", 0),
    ],
)
def test_what_adds_to_a_stat(item, id, value):
    assert stat(id, item) == value


def test_keen():
    assert [wearing("keen").dice(die).play("right").wounds() for die in (8, 9)] == [[16], [10]]
    assert wearing("keen", awakened="keen").dice(16).play("right").wounds() == [16]


def test_sundering():
    assert wearing("sundering", "@H", floor=4).play("right").wounds() == [10]


def test_thirsting():
    game = wearing("thirsting").set(1, health=1)
    game.hero.health = 100
    assert game.play("right").hero.health == 106


def test_opening():
    assert wearing("opening").play("right right").wounds() == [16 + 10]


def test_heavy():
    assert wearing("heavy").cast("power_strike").play("right").wounds() == [22 + 10]


def test_spined():
    assert wearing("spined").play("right").wounds() == [10 + 3]


def test_sheltered():
    game = wearing("sheltered", "@..B", boss="porter").set(1, mood="sealed")
    level = game.run.level
    level.arena, level.gate, level.shut = Rect(2, 1, 3, 1), at(1, 1), False
    assert game.view.moves["right"].caution == "arena"
    assert game.play("right").hero.shield == 12
    game.refuses("arena_shut", "move", to="left")


def test_steeped():
    game = wearing("steeped", "@", purse={"flask": 1})
    game.hero.health = 1
    assert game.play("drink").hero.health == 101


def test_frugal():
    assert wearing("frugal", level=8).cast("power_strike").hero.pools["mp"] == 40 - 8


def test_gilded():
    assert wearing("gilded", floor=8).set(1, health=1).play("right").hero.purse["gold"] == 11


def test_catalytic():
    game = wearing("catalytic", runes=["tinderbox"]).set(1, mark="frost")
    game.hero.pools["mp"] = 0
    assert game.play("right").hero.pools["mp"] == 2


def test_nightwatch():
    games = [in_set("nightwatch", pieces).play("wait right right") for pieces in (1, 2, 3)]
    assert [(game.lost, *game.wounds()) for game in games] == [(30, 20), (22, 20), (22, 26)]


def test_stormglass():
    games = [in_set("stormglass", n, "@X..X", "citrine").set(1, mark="fire") for n in (2, 3)]
    assert [(g.set(1, stun=1).play("right").hero.shield, g.wounds()[1]) for g in games] == [
        (3, 0), (3, 12),
    ]  # fmt: skip


def test_magpie():
    game = in_set("magpie", 3, "+@+")
    game.hero.health = 100
    assert game.play("right").hero.health == 120
    game.refuses("needs_brass_key", "move", to="left")


def test_drops_fit_the_class_and_grow_rarer_with_height():
    def drops(floor):
        world = Stage("@", "rogue", floor=floor).world
        return [loot.gear(world, str(n)).gear for n in range(200)]

    low, high = drops(1), drops(9)
    assert not {STAFF, "tower/greatsword", "tower/prism_rod"} & {each.base for each in low + high}
    assert 80 < sum(each.rarity == "plain" for each in low) < 120
    assert {(g.rarity, len(g.affixes), g.socket, bool(g.set)) for g in high} == {
        ("fine", 1, False, False), ("rare", 2, True, False), ("set", 1, True, True),
    }  # fmt: skip


def test_what_does_not_fit_stays_on_the_ground():
    game = Stage("@.", purse={"flask": 3}).lay("flask", 2, 1).lay("gear", 2, 1, gear=gear())
    game.lay("shard", 2, 1).hero.bag += [gear(uid=str(n)) for n in range(8)]
    assert game.play("right").drops() == ["flask", "gear"]


def test_changing_gear_takes_a_turn_and_salvage_pays():
    game = Stage("@", floor=4, worn=[gear(uid="old", rarity="rare")])
    game.hero.bag += [gear(uid="new"), gear(STAFF)]
    game.refuses("cannot_wear", "equip", uid=STAFF)
    game.do("equip", uid="new").do("salvage", uid="old")
    assert (game.hero.purse, game.run.tally.turns) == ({"gold": 12, "shard": 1}, 1)
    game.refuses("no_such_item", "salvage", uid="old")


def test_a_comparison_shows_the_sheet_the_set_and_the_cost_of_known_monsters():
    game = in_set("magpie", 2, "@.S")
    game.hero.bag.append(gear("tower/greatsword"))
    change = rules.inventory(game.book, game.run).items[-1].card.comparison
    assert [(c.before, c.after) for c in change.sheet if c.stat == "atk"] == [(12, 20)]
    assert (change.won, change.lost) == (("unwieldy",), ("magpie_pair",))
    assert [(c.before, c.after) for c in change.costs] == [(9 * 15, 5 * 15)]
