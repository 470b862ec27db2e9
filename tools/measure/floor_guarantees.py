"""What every floor promises, checked without the generator's help.

`python -m tools.measure.floor_guarantees 1000` checks nine floors of each of so many seeds. Any
further arguments are mutators.
"""

import sys
from collections import Counter
from collections.abc import Container

from tower import rules
from tower.rules import Options, floors
from tower.rules.geometry.grid import WALL, adjacent, distance, flood
from tower.rules.packs.book import Book
from tower.rules.state import Level


def fewest_guards(book: Book, level: Level) -> int | None:
    guards = {m.cell for m in level.monsters if not book.species[m.kind].hunts and not m.boss}
    stones = {m.cell for m in level.monsters if m.kind == "hexstone"}
    blocked = stones | {thing.cell for thing in level.things if thing.kind != "drop"}
    ground = {cell for cell, tile in enumerate(level.tiles) if tile != WALL} - blocked
    for passed in range(len(guards) + 1):
        reached = flood(level.entrance, (ground - guards).__contains__)
        if level.gate in reached:
            return passed
        guards -= {near for cell in reached for near in adjacent(cell)}
    return None


def check(
    book: Book,
    level: Level,
    floor: int,
    guards: Container[int | None] = range(5),
    twists: tuple[str, ...] = (),
) -> None:
    things, monsters = level.things, level.monsters
    ground = {cell for cell, tile in enumerate(level.tiles) if tile != WALL}
    kinds = Counter(thing.kind for thing in things)
    doors = {thing.cell for thing in things if thing.kind.endswith("_door")}
    fixed = {thing.cell for thing in things if thing.kind != "drop"} - doors
    fixed |= {monster.cell for monster in monsters if monster.kind == "hexstone"}
    drops = [(thing.goods["it"].kind, thing.cell) for thing in things if thing.kind == "drop"]

    (boss,) = (monster for monster in monsters if monster.boss)
    (stairs,) = (thing for thing in things if thing.kind == "stairs")
    assert level.arena is not None
    assert boss.cell in level.arena
    assert stairs.cell in level.arena
    assert (level.arena.width, level.arena.height) == (7, 7)
    assert 6 <= len(level.rooms) <= 9
    assert kinds["brass_door"] == (0 if "open_house" in twists else 3)
    assert (kinds["silver_door"], kinds["chest"]) == (1, 1)
    assert kinds["dusk_door"] == (floor % 3 == 0)

    cells = [level.entrance, *(thing.cell for thing in things), *(m.cell for m in monsters)]
    assert len(cells) == len(set(cells)), "things overlap"
    assert set(cells) <= ground

    with_keys = flood(level.entrance, (ground - fixed).__contains__)
    assert set(with_keys) == ground - fixed, "something cuts a route"
    assert all(with_keys.keys() & adjacent(cell) for cell in fixed), "something is out of reach"
    keyless = flood(level.entrance, (ground - fixed - doors).__contains__)
    assert boss.cell in keyless
    assert all(cell in keyless for kind, cell in drops if kind.endswith("_key"))
    assert fewest_guards(book, level) in guards

    corridors = set(keyless) - {cell for room in level.rooms for cell in room.cells}
    assert any(
        len(flood(level.entrance, (keyless.keys() - {cell}).__contains__)) == len(keyless) - 1
        for cell in corridors - set(level.arena.cells)
    ), "there is no loop"

    assert all(
        distance(monster.cell, level.entrance) > 4 for monster in monsters if not monster.boss
    )
    walkers = (m for m in monsters if not book.species[m.kind].rooted and m.mood != "sealed")
    hunters = [m.cell for m in walkers if book.species[m.kind].hunts or "lantern" in twists]
    peace = ground - fixed - doors - {monster.cell for monster in monsters}
    peace = {cell for cell in peace if all(distance(cell, hunter) > 4 for hunter in hunters)}
    unfought = flood(level.entrance, peace.__contains__)
    assert any(cell in unfought for kind, cell in drops if kind == "flask") != ("drought" in twists)


if __name__ == "__main__":
    book, twists = rules.open_book(), tuple(sys.argv[2:])
    for seed in range(int(sys.argv[1])):
        for floor in range(1, 10):
            level = floors.generate(book, Options(twists=twists), seed, floor)
            check(book, level, floor, twists=twists)
    print("The guarantees hold.")
