from tests.tower.rules.stage import ARENA, Stage, gear
from tower import rules
from tower.rules import Intent
from tower.rules.events import Struck
from tower.rules.fighting import turns
from tower.rules.geometry.grid import Rect, at

SPARK = [gear("classic/oak_staff", gem="citrine")]


def elements(game, hits):
    return [game.play("right").told(Struck)[0].element for _ in range(hits)]


def test_tinderbox():
    assert elements(Stage(runes=["tinderbox"]), 2) == ["fire", None]


def test_third_bell():
    assert elements(Stage(runes=["third_bell"]), 3) == [None, None, "lightning"]


def test_hoarfrost():
    assert Stage(runes=["hoarfrost"]).play("right")[1].mark == "frost"


def test_adders_kiss():
    assert elements(Stage("@S", "rogue", runes=["adders_kiss"]), 2) == ["venom", None]


def test_runes_apply_in_slot_order():
    orders = ["tinderbox", "adders_kiss"], ["adders_kiss", "tinderbox"]
    assert [elements(Stage("@S", "rogue", runes=o), 1) for o in orders] == [["fire"], ["venom"]]


def test_residue():
    game = Stage(runes=["residue"], worn=SPARK).set(1, mark="fire")
    assert game.play("right")[1].mark == "lightning"


def test_bequest():
    game = Stage("@S..S", runes=["bequest"], worn=SPARK).set(1, health=1)
    assert game.play("right")[2].mark == "lightning"


def test_long_fuse():
    game = Stage("@SS", runes=["long_fuse"], worn=SPARK).set(1, mark="frost")
    assert game.play("right")[2].mark == "lightning"


def test_a_chain_of_every_element_rune_ends():
    runes = ["long_fuse", "residue", "bequest", "cull"]
    game = Stage("@SSS .SSS .SSS", runes=runes, worn=SPARK)
    for id in range(1, 10):
        game.set(id, mark="fire", health=20)
    assert game.play("right").run.tally.kills == game.run.tally.longest_chain == 9


def test_long_arm():
    game = Stage("@.X", runes=["long_arm"])
    assert rules.inspect(game.book, game.run, 1).dealt == 3
    game.play("right")
    assert (game.wounds(), game.hero.cell) == ([3], at(1, 1))
    assert game.play("right").hero.cell == at(2, 1)


def test_battering():
    assert Stage("@S.S", runes=["battering"]).cast("power_strike").wounds() == [16 + 12, 12]


def test_reapers_step():
    game = Stage("S@S", runes=["reapers_step"]).set(1, health=1).set(2, health=1, mood="awake")
    assert [(game.play(to).run.tally.turns, game.lost) for to in ("left", "right")] == [
        (0, 0),
        (1, 0),
    ]


def test_riposte():
    nimble = [gear("classic/robe", affixes=("nimble",))]
    assert Stage(runes=["riposte"], worn=nimble).dice(4).play("right").wounds() == [10 + 6]
    assert Stage(ARENA, boss="porter", runes=["riposte"]).play("wait wait left").wounds() == [6]


def test_run_up():
    game = Stage("@...H", runes=["run_up"]).play("right " * 4)
    assert (game.wounds(), game.lost) == ([12], 0)
    assert Stage("@...H", runes=["run_up"]).play("right right right wait right").wounds() == [6]


def test_crescent():
    assert Stage(".@S S..", runes=["crescent"]).play("right").wounds() == [10, 5]


def test_vigil():
    assert Stage("G.@.G", runes=["vigil"]).play("wait wait").wounds() == [12, 0]


def test_cull():
    game = Stage("@SS ..S", runes=["cull"]).set(1, health=5).set(3, health=24).play("right")
    assert [monster.id for monster in game.run.level.monsters] == [2]


def test_regicide():
    game = Stage("@SS ..S", runes=["regicide"]).set(1, health=5)
    game.set(3, health=5, elite=True, notes={"origin": 3}).play("right")
    assert (game[3], bool(game[2].stun)) == (None, True)


def test_blood_ink():
    game = Stage("@..X", "mage", runes=["blood_ink"])
    game.hero.pools["mp"] = 4
    assert (game.cast("fireball").lost, game.hero.pools["mp"]) == (5, 0)
    game.hero.health = 9
    game.refuses("no_health", "cast", id="classic/fireball", target=1)


def test_encore():
    game = Stage("S@S", runes=["encore"]).set(1, health=16).cast("power_strike")
    assert (game.wounds(), game.hero.pools["mp"]) == ([16], 40)


def test_brimful():
    assert Stage("@", runes=["brimful"], purse={"flask": 1}).play("drink").hero.shield == 50


def test_scapegoat():
    game = Stage("@...A .....", runes=["scapegoat"]).play("wait wait")
    assert (game.lost, game.wounds()) == (0, [24])
    assert game.set(1, mood="resting").play("wait wait wait").lost == 19


def test_last_candle():
    game = Stage(runes=["last_candle"])
    game.hero.health = 3
    hero = game.play("right").view.hero
    assert (hero.health, hero.runes, hero.rune_slots, game[1].stun) == (1, (), 5, 2)


def test_crowbar():
    game = Stage("=@+", runes=["crowbar"])
    assert (game.view.moves["right"].caution, game.play("right").lost) == ("blood", 30)
    game.refuses("needs_silver_key", "move", to="left")


def test_surveyor():
    game = Stage("@.......", runes=["surveyor"]).lay("brass_key", 8, 1)
    game.hero.purse, game.run.level.notes = {}, {}
    game.run.level.rooms = [Rect(1, 1, 1, 1), Rect(2, 1, 1, 1)]
    turns.lift_fog(game.world)
    assert ([thing.good.kind for thing in game.view.things.values()], game.hero.purse) == (
        ["brass_key"], {},
    )  # fmt: skip
    assert game.play("right left right").hero.purse == {"shard": 1}


def test_toll():
    game = Stage("@S.", runes=["toll"], purse={"gold": 10})
    game.send(game.view.powers[0].intent).play("right right")
    assert (game.hero.cell, game.hero.purse, game.run.tally.kills) == (at(3, 1), {"gold": 1}, 0)


def test_temperance():
    assert Stage("@>", runes=["temperance"]).play("right").hero.gains[0].stat == "vit"
    game = Stage("@>", runes=["temperance"], purse={"flask": 1})
    game.hero.health = 1
    assert not game.play("drink right").hero.gains


def test_graft():
    game = Stage("@", runes=["graft"], worn=[gear(affixes=("deep",))])
    game.hero.bag.append(gear(uid="scrap", affixes=("gilded",)))
    game.do("salvage", uid="scrap", id="gilded", option="deep")
    assert (game.hero.worn["accessory"].affixes, game.hero.bag) == (("gilded",), [])


def test_hot_iron():
    doomed = {"Id": "doomed", "Depends": ["tower_pack"]}
    doomed["Patches"] = [
        {"Target": "tower/tuning", "Set": {"Values.enhance_odds": 0, "Values.enhance_mercy": 0}}
    ]
    game = Stage("@", runes=["hot_iron"], worn=[gear(uid="it")], purse={"gold": 50}, packs=[doomed])
    game.at_the_anvil()
    tries = (Intent("forge", id="enhance", uid="it", revision=n) for n in range(2))
    assert [game.send(intent).hero.purse["gold"] for intent in tries] == [50, 35]


def test_gauntlet():
    game = Stage("@.SS", runes=["gauntlet"])
    game.send(game.view.powers[0].intent)
    assert (game[1].elite, game[1].health, game.view.powers) == (True, 200, ())


def test_a_draft_offers_three_and_two_ever_dearer_rerolls():
    game = Stage("@", purse={"gold": 100}).to_landing()
    game.refuses("draft_first", "wait")
    shown = []
    for price in (15, 30, None):
        shown += [offer.id for offer in game.offers if offer.kind == "rune"]
        assert next((o.price.gold for o in game.offers if o.kind == "reroll"), None) == price
        if price:
            game.do("choose", id="reroll")
    assert len(set(shown)) == 9
    assert game.do("choose", id="skip").hero.purse == {"gold": 55, "shard": 1}


def test_a_seventh_rune_replaces_one_and_none_is_offered_twice():
    held = [offer.id for offer in Stage("@").to_landing().offers[:3]]
    held += [rune for rune in rules.open_book().runes if rune not in held][:3]
    game = Stage("@", runes=held).to_landing()
    first = game.offers[0]
    assert not {offer.id for offer in game.offers} & set(held)
    assert game.send(first.intent).hero.runes == [first.id, *held[1:]]
    order = tuple(reversed(game.hero.runes))
    assert game.do("order_runes", order=order).view.hero.runes == order
    game.refuses("bad_intent", "order_runes", order=order[1:])


def test_runes_say_what_they_work_with():
    game = Stage("@", runes=["tinderbox", "toll", "encore"], worn=SPARK)
    assert rules.inventory(game.book, game.run).runes == {
        "tinderbox": ("citrine",), "toll": (), "encore": ("classic/power_strike",),
    }  # fmt: skip
