import pytest

from tests.tower.rules.stage import Stage, book_with, gear
from tower import rules
from tower.rules import Intent, Options, floors
from tower.rules.events import Checked
from tower.rules.geometry.grid import Rect, at
from tower.rules.state import Good


def in_camp(archetype="classic/warrior", book=None, nightmare=0):
    game = Stage()
    game.book = book or rules.open_book()
    game.run = rules.start(game.book, Options(archetype, nightmare), 7, 0).run
    return game


def test_one_button_collects_the_gifts_and_walks_to_the_gate():
    game = in_camp().play("set_out")
    assert game.view.hero.worn == {
        "weapon": "classic/wooden_sword", "accessory": "classic/clover_amulet",
    }  # fmt: skip
    assert (game.hero.gains[0].stat, game.hero.purse) == ("str", {"gold": 30, "flask": 1})
    assert len(game.play("set_out").hero.gains) == game.hero.gains[0].amount == 1
    assert (game.play("up").view.floor, game.view.panel) == (1, "draft")


@pytest.mark.parametrize(("die", "price"), [(13, 24), (12, 30)])
def test_the_merchant_can_be_haggled_with_once(die, price):
    game = in_camp().play("up up up left left").dice(die)
    assert game.offers[-1].odds == 40
    game.do("choose", id="haggle").refuses("no_such_offer", "choose", id="haggle")
    assert game.do("choose", id="1").hero.purse.get("gold", 0) == 30 - price
    game.refuses("no_such_offer", "choose", id="1")
    game.refuses("no_gold", "choose", id="0")


def test_the_oracle_foretells_what_the_floors_then_hold():
    game = in_camp().play("up up up right right").dice(11).do("choose", id="ask")
    omens = rules.panel(game.book, game.run).omens
    third = floors.generate(game.book, game.run.options, 7, 3)
    assert omens[2].elites == tuple((m.kind, m.affixes) for m in third.monsters if m.elite)
    assert ("dusk_door", Good("draft")) in omens[2].prizes


def test_a_direction_does_the_first_that_fits():
    game = Stage("#+# >@S ...", purse={"brass_key": 1}).lay("gold", 2, 3, amount=5)
    assert [move.does for move in game.view.moves.values()] == ["unlock", "attack", "take", "climb"]
    game.play("up up").refuses("wall", "move", to="up")
    assert (game.run.tally.doors, game.run.tally.turns, game.hero.purse) == (1, 2, {})


def test_the_stairs_wait_for_the_boss():
    Stage(">@.B", boss="porter").refuses("boss_alive", "move", to="left")


def test_a_landing_returns_half_of_what_is_missing_and_even_ones_have_the_pedlar():
    games = [Stage("@>", floor=floor, purse={"gold": 99}) for floor in (1, 2)]
    for game in games:
        game.hero.health, game.hero.pools["mp"] = 100, 0
        assert (game.play("right").hero.health, game.hero.pools["mp"]) == (150, 20)
    assert ["pedlar" in {t.kind for t in g.view.things.values()} for g in games] == [False, True]
    offers = games[1].do("choose", id="skip").play("up right").offers
    assert [offer.price.gold for offer in offers] == [40, 40, 40, 30, 30, 40, 0]


def test_a_fountain_gives_once():
    game = Stage(".@")
    game.hero.health = 1
    assert game.meet("fountain").do("choose", id="hp").hero.health == 67
    game.refuses("spent", "move", to="left")


def test_a_blood_altar_trades_health_for_an_attribute_but_never_kills():
    game = Stage(".@").meet("blood_altar").do("choose", id="cha")
    assert (game.lost, game.world.build.sheet["cha"]) == (50, 6)
    game = Stage(".@").meet("blood_altar")
    game.hero.health = 50
    game.refuses("no_health", "choose", id="cha")


def test_a_chest_gives_one_of_two():
    game = Stage(".@").meet("chest", a=Good("gear", gear=gear()), b=Good("gem", gem="jade"))
    game.do("choose", id="b").refuses("not_here", "choose", id="a")
    assert (game.hero.purse, game.hero.bag) == ({"jade": 1}, [])


def test_a_trial_gong_calls_an_elite_that_pays_and_drops_a_gem():
    game = Stage(".@ ..").meet("trial_gong").do("choose", id="strike")
    game.set(2, health=1, affixes=(), cell=at(2, 2)).play("down")
    assert (sorted(game.drops()), game.run.tally.elites) == (["gear", "gem", "shard"], 1)


def test_a_freed_captive_pays_for_one_enhancement():
    game = Stage(".@", worn=[gear(uid="it")]).meet("captive").do("choose", id="free").at_the_anvil()
    game.do("forge", id="enhance", uid="it", revision=0)
    game.refuses("no_gold", "forge", id="enhance", uid="it", revision=1)


@pytest.mark.parametrize(
    ("die", "purse", "mood"), [(10, {"brass_key": 1}, "resting"), (9, {}, "awake")]
)
def test_a_deserter_gives_a_key_or_wakes_the_room(die, purse, mood):
    game = Stage(".@..S").dice(die)
    game.run.level.rooms = [Rect(1, 1, 5, 1)]
    game.meet("deserter").do("choose", id="persuade")
    assert (game.hero.purse, game[1].mood, game.told(Checked)[0].difficulty) == (purse, mood, 15)


def test_a_cartographer_sells_the_map_but_not_its_monsters():
    game = Stage(".@.......S", purse={"gold": 5}).meet("cartographer").do("choose", id="map")
    assert (game.view.tiles[1], game.view.monsters) == ("#..........#", {})


def test_retiring_ends_the_run_with_its_score():
    game = Stage("@S", nightmare=5).set(1, health=1).play("right")
    game.run.tally.bosses, game.run.tally.elites, game.run.tally.doors = 2, 1, 2
    outcome = rules.outcome(game.book, game.play("retire").run)
    assert (outcome.ending, outcome.score) == ("retired", (1000 + 4 + 50 + 50) * 140 // 100)


FROST_PACK = {
    "Id": "frost_pack",
    "Depends": ["classic_rpg_pack"],
    "Stats": [{"Id": "focus", "Formula": "10 + level", "Pool": True}],
    "Slots": [{"Id": "head", "Accepts": ["hat"]}],
    "Items": [
        {"Id": "frost/hood", "Type": "hat", "Modifiers": [{"Stat": "def", "Flat": 3}]},
        {"Id": "frost/tea", "Type": "potion", "Use": [{"Stat": "focus", "Restore": 2}]},
    ],
    "Skills": [
        {
            "Id": "frost/shard",
            "Type": "ToEnemy",
            "Values": ["Cost=focus:4", "Formula=b.health / 2", "Pierce=1", "tower.Range=3",
                       "tower.Element=frost"],
        }
    ],
    "Archetypes": [
        {"Id": "frost/witch", "Learns": [{"Skill": "frost/shard"}],
         "StartsWith": ["frost/hood", "frost/tea"]}
    ],
    "Patches": [{"Target": "classic/merchant", "Add": {"Stock": ["frost/tea"]}}],
}  # fmt: skip


def test_a_class_with_its_own_pool_slot_skill_and_items_is_playable():
    camp = in_camp("frost/witch", book_with(FROST_PACK))
    assert (camp.view.hero.worn, camp.view.hero.armour) == ({"head": "frost/hood"}, 5)
    assert camp.play("up up up left left").offers[-2].good.gear.base == "frost/tea"
    game = Stage("@..S", "frost/witch", packs=[FROST_PACK])
    assert game.view.skills["frost/shard"].targets == {1: 50}
    game.send(Intent("cast", id="frost/shard", target=1)).do("use", uid="start1")
    assert (game.wounds(), game[1].mark, game.hero.pools["focus"]) == ([50], "frost", 9)


def test_a_twist_changes_the_tuning():
    pack = {"Id": "gifts", "Depends": ["tower_pack"]}
    pack["Twists"] = [{"Id": "patron", "Changes": {"start_gold": 25}}]
    run = rules.start(book_with(pack), Options(twists=("patron",)), 0, 0).run
    assert run.hero.purse["gold"] == 55
