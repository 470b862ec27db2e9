"""What a run leaves behind."""

import pytest
from msgspec import convert, json, to_builtins

from lobby.kit.rules import Refused
from tests.tower.rules.stage import ARENA, Stage, gear
from tower import rules
from tower.rules import Heirloom, Options
from tower.rules.results import earnings

BOOK = rules.open_book()
BLADE = gear(
    "tower/greatsword", level=7, rarity="rare", affixes=("keen", "heavy"), socket=True, gem="jade",
    plus=5, awakened="keen", kills=40,
)  # fmt: skip


def won(**more):
    game = Stage(ARENA, boss="dusk_king", floor=9, **more).set(1, health=1, notes={"risen": 1})
    game.run.tally.bosses, game.run.tally.elites = 8, 13
    return game.play("up")


def ended(ending, place="floor", floor=4, nightmare=0):
    run = Stage("@", floor=floor, nightmare=nightmare, worn=[BLADE]).run
    run.ending, run.level.place, run.tally.bosses, run.tally.elites = ending, place, floor, 8
    return run


@pytest.mark.parametrize(
    ("ending", "place", "nightmare", "paid"),
    [
        (None, "floor", 0, 0),
        ("death", "floor", 0, 10),
        ("retired", "floor", 0, 10),
        ("retired", "landing", 0, 20),
        ("victory", "floor", 0, 30),
        ("victory", "floor", 10, 42),
    ],
)
def test_crystals_go_by_ending_and_nightmare(ending, place, nightmare, paid):
    assert earnings.crystals(BOOK, ended(ending, place, nightmare=nightmare)) == paid


def test_an_endless_run_pays_only_for_what_follows_its_victory():
    game = won(worn=[BLADE])
    assert earnings.crystals(BOOK, game.run) == 60
    game.run = rules.go_on(game.book, game.run).run
    game.run.tally.bosses += 1
    game.to_landing().play("retire")
    assert (earnings.crystals(BOOK, game.run), earnings.heirloom_choices(BOOK, game.run)) == (3, [])
    assert "wise_retreat" not in earnings.feats(BOOK, game.run)


@pytest.mark.parametrize(
    ("ending", "place", "floor", "earns"),
    [
        ("victory", "floor", 9, True),
        ("retired", "landing", 3, True),
        ("retired", "landing", 2, False),
        ("retired", "floor", 8, False),
        ("death", "floor", 8, False),
        (None, "landing", 8, False),
    ],
)
def test_which_endings_earn_an_heirloom(ending, place, floor, earns):
    choices = earnings.heirloom_choices(BOOK, ended(ending, place, floor))
    assert [choice.affix for choice in choices] == ["keen", "heavy"] * earns


def test_an_heirloom_is_stored_and_worn_reset():
    kept = earnings.heirloom_choices(BOOK, ended("victory"))[0]
    options = convert(to_builtins(Options(heirloom=kept)), Options)
    hero = rules.load(rules.dump(rules.start(BOOK, options, 0, 0).run)).hero
    assert hero.worn["weapon"] == gear(
        "tower/greatsword", "heirloom", rarity="rare", affixes=("keen",), socket=True, gem="jade"
    )
    assert [each.base for each in hero.bag] == ["classic/wooden_sword"]


@pytest.mark.parametrize(
    "heirloom",
    [
        Heirloom("tower/greatsword"),
        Heirloom("gone/sword"),
        Heirloom("classic/strength_potion"),
        Heirloom("classic/robe", affix="keen"),
        Heirloom("classic/robe", gem="jade"),
    ],
)
def test_an_heirloom_that_does_not_fit_is_refused(heirloom):
    with pytest.raises(Refused, match="cannot_wear"):
        rules.start(BOOK, Options("classic/mage", heirloom=heirloom), 0, 0)


def test_first_light_dry_and_sleepless():
    assert earnings.feats(BOOK, won(nightmare=25).run) == {"first_light", "dry", "sleepless"}
    run = won(nightmare=24).run
    run.tally.flasks = 1
    assert earnings.feats(BOOK, run) == {"first_light"}


def test_chain():
    game = Stage("@SSSS", twists=["powder_keg"])
    for id in range(1, 5):
        game.set(id, health=1)
    assert earnings.feats(BOOK, game.play("right").run) == {"chain"}


def test_alchemist():
    game = Stage("@S", "mage").set(1, mark="venom")
    game.run.tally.reactions = [id for id in BOOK.reactions.values() if id != "flashover"]
    assert earnings.feats(BOOK, game.run) == set()
    assert earnings.feats(BOOK, game.play("right").run) == {"alchemist"}


@pytest.mark.parametrize(("script", "feats"), [("up up", {"untouched"}), ("up wait up", set())])
def test_untouched(script, feats):
    game = Stage(".B. ... .@.", boss="porter").set(1, health=1, mood="sealed")
    assert earnings.feats(BOOK, game.play(script).run) == feats


@pytest.mark.parametrize(("plus", "feats"), [(5, set()), (6, {"masterwork"})])
def test_masterwork(plus, feats):
    ring = gear(plus=plus, kills=15, affixes=("deep",))
    game = Stage("@", worn=[ring], purse={"gold": 100, "heart": 1}).at_the_anvil()
    game.do("forge", id="awaken", uid=ring.uid, revision=0, option="deep")
    assert earnings.feats(BOOK, game.run) == feats


def test_wise_retreat_and_above_the_clouds():
    feats = [earnings.feats(BOOK, ended("retired", "landing", floor)) for floor in (7, 8)]
    assert feats == [set(), {"wise_retreat"}]
    feats = [earnings.feats(BOOK, ended("death", floor=floor)) for floor in (17, 18)]
    assert feats == [set(), {"above_the_clouds"}]


def test_a_run_meets_what_it_saw_and_not_what_fog_hid():
    game = Stage("@O.......R", "mage", worn=[gear(affixes=("deep",))])
    game.set(1, affixes=("barbed",)).play("right").to_landing()
    offered = {offer.id for offer in game.offers if offer.kind == "rune"}
    met = earnings.met(BOOK, game.do("choose", id="skip").run)
    assert set(met.pop("runes")) == offered
    assert met == {
        "monsters": ["ooze"], "bosses": [], "elite_affixes": ["barbed"], "affixes": ["deep"],
        "reactions": ["flashover"],
    }  # fmt: skip


def test_a_run_stored_before_any_of_this_opens():
    data = json.decode(rules.dump(won().run))
    for key in ("banned", "met", "at_victory"):
        del data[key]
    assert earnings.crystals(BOOK, rules.load(json.encode(data))) == 60
