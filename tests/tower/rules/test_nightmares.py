"""Each level is tried against the one below it, by something that a player would notice."""

import pytest

from tests.tower.rules.stage import ARENA, Stage, gear
from tools.measure import floor_guarantees
from tower import rules
from tower.rules import Options, floors

BOOK = rules.open_book()


def level(n, floor, seed=0):
    return floors.generate(BOOK, Options(nightmare=n), seed, floor)


def hurt(n, drawing="@", **more):
    game = Stage(drawing, nightmare=n, **more)
    game.hero.health = 100
    return game


def draft(n):
    return Stage("@", nightmare=n, purse={"gold": 99}).to_landing()


def duel(n, boss, floor=1, **fields):
    return Stage(ARENA, boss=boss, nightmare=n, floor=floor).set(1, **fields).play("up")


def keys(level):
    return sum(t.goods["it"].kind == "brass_key" for t in level.things if t.kind == "drop")


def tuning(**values):
    patch = {"Target": "tower/tuning", "Set": {f"Values.{k}": v for k, v in values.items()}}
    return {"Id": "tuned", "Depends": ["tower_pack"], "Patches": [patch]}


FAR_SIGHT, SHARP = tuning(sight=6), tuning(monster_attack=100)


SIGNS = {}


def goes_from(below, at_it):
    return lambda sign: SIGNS.setdefault(sign.__name__, (sign, below, at_it))


@goes_from(1, 2)
def muster(n):
    return sum(m.elite for m in level(n, 2).monsters)


@goes_from(15, 17)
def dear(n):
    return draft(n).offers[3].price.gold


@goes_from(1, 0)
def murk(n):
    return len(Stage("@....S", nightmare=n).view.monsters)


@goes_from(180, 170)
def thin_brew(n):
    return hurt(n, purse={"flask": 1}).play("drink").hero.health


@goes_from(1, 2)
def old_tricks(n):
    return len(duel(n, "porter", health=305).run.level.monsters)


@goes_from("resting", "awake")
def keen_ears(n):
    return Stage("@....G", nightmare=n, packs=[FAR_SIGHT]).play("wait")[1].mood


@goes_from(30, 15)
def empty_purse(n):
    return rules.start(BOOK, Options(nightmare=n), 0, 0).run.hero.purse["gold"]


@goes_from(100, 103)
def hide(n):
    return Stage(nightmare=n)[1].health


@goes_from(5, 4)
def fickle(n):
    return len(draft(n).do("choose", id="reroll").offers)


@goes_from(1, 2)
def escort(n):
    return sum(m.mood == "sealed" for m in level(n, 5).monsters)


@goes_from(2, 1)
def rust(n):
    return keys(level(n, 1))


@goes_from(80, 70)
def cold_anvil(n):
    return Stage("@", nightmare=n, worn=[gear(plus=2)]).at_the_anvil().offers[0].odds


@goes_from("homing", "awake")
def dogged(n):
    return Stage(".........@S", nightmare=n).play("right" + " left" * 7)[1].mood


@goes_from(150, 145)
def short_rest(n):
    return hurt(n).to_landing().hero.health


@goes_from(0, 1)
def crowned(n):
    return len(level(n, 7).monsters[0].affixes)


@goes_from(False, True)
def early_guests(n):
    return "ooze" in {m.kind for m in level(n, 1).monsters}


@goes_from(120, 122)
def fangs(n):
    return Stage("@A", nightmare=n, packs=[SHARP])[1].attack


@goes_from([[], []], [[], ["flask"]])
def small_belt(n):
    games = (Stage("@.", nightmare=n, floor=floor, purse={"flask": 2}) for floor in (7, 8))
    return [game.lay("flask", 2, 1).play("right").drops() for game in games]


@goes_from(166, 149)
def dry_well(n):
    return hurt(n, ".@").meet("fountain").do("choose", id="hp").hero.health


@goes_from(1, 2)
def twice_cursed(n):
    return max(len(m.affixes) for m in level(n, 7).monsters)


@goes_from(20, 22)
def impatience(n):
    return duel(n, "porter", notes={"fought": 24})[1].attack


@goes_from(3, 2)
def narrow_way(n):
    return sum(offer.kind == "rune" for offer in draft(n).offers)


@goes_from(False, True)
def toll_road(n):
    return min(floor_guarantees.fewest_guards(BOOK, level(n, 1, seed)) for seed in range(3)) >= 3


@goes_from(6, 5)
def five_fingers(n):
    return Stage(nightmare=n).view.hero.rune_slots


@goes_from("victory", None)
def last_light(n):
    return duel(n, "dusk_king", 9, health=1).run.ending


@pytest.mark.parametrize(("n", "id"), list(enumerate(BOOK.nightmares, 1)))
def test_a_nightmare_level_changes_play(n, id):
    sign, below, at_it = SIGNS[id]
    assert (sign(n - 1), sign(n)) == (below, at_it)
