from collections import Counter

import pytest

from tools.measure import floor_guarantees
from tower import rules
from tower.rules import Options, floors

BOOK = rules.open_book()


@pytest.mark.parametrize("floor", range(1, 10))
def test_the_guarantees_hold(floor):
    for seed in range(12):
        floor_guarantees.check(BOOK, floors.generate(BOOK, Options(), seed, floor), floor)


@pytest.mark.parametrize("floor", range(1, 10))
def test_the_guarantees_hold_in_the_last_nightmare_and_in_the_fallback(floor):
    floor_guarantees.check(BOOK, floors.generate(BOOK, Options(), floor, floor, tries=0), floor)
    for tries in (0, floors.TRIES):
        level = floors.generate(BOOK, Options(nightmare=25), floor, floor, tries)
        floor_guarantees.check(BOOK, level, floor, guards=range(3, 6))


@pytest.mark.parametrize(("floor", "theme"), list(enumerate(BOOK.floors.values(), 1)))
def test_each_floor_has_its_own_monsters_boss_and_keys(floor, theme):
    level = floors.generate(BOOK, Options(), 1, floor)
    boss, *others = level.monsters
    assert (f"tower/{boss.kind}", len(others)) == (theme.boss, theme.monsters)
    assert sum(monster.elite for monster in others) == theme.elites
    assert max(BOOK.monsters[monster.kind].floor for monster in others) <= floor
    goods = Counter(thing.goods["it"].kind for thing in level.things if thing.kind == "drop")
    assert [goods[f"{metal}_key"] for metal in ("brass", "silver", "dusk")] == [
        2, floor % 2 == 0, floor in (2, 5),
    ]  # fmt: skip


def test_endless_floors_cycle_and_give_elites_another_affix():
    level = floors.generate(BOOK, Options(), 1, 12)
    floor_guarantees.check(BOOK, level, 12)
    assert level.monsters[0].kind == "censor"
    assert [len(monster.affixes) for monster in level.monsters if monster.elite] == [2]
