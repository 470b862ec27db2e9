"""A day's floors with no fog, for a host's preview."""

from dataclasses import dataclass

from tower.display import art
from tower.display.names import Names
from tower.rules import Options, floors
from tower.rules.geometry.grid import TERRAIN, WALL, Rect, at, xy
from tower.rules.packs.book import tuned
from tower.rules.state import Level, Monster, Thing


@dataclass(frozen=True)
class Figure:
    x: int
    y: int
    picture: str
    name: str
    is_elite: bool = False


@dataclass(frozen=True)
class Map:
    floor: int
    theme: str
    side: int
    ground: str  # an SVG path, in cells
    arena: Rect | None
    figures: list[Figure]
    monsters: int
    elites: int


def maps_of(names: Names, options: Options, seed: int) -> list[Map]:
    last = tuned(names.book, options, "floors", 1, 1, 0)
    return [
        _map(names, options, floor, floors.generate(names.book, options, seed, floor))
        for floor in range(1, last + 1)
    ]


def _map(names: Names, options: Options, floor: int, level: Level) -> Map:
    def of_thing(thing: Thing) -> Figure:
        if thing.kind == "drop":
            good = next(iter(thing.goods.values()))
            return Figure(*xy(thing.cell), names.picture(good), names.good(good))
        return Figure(*xy(thing.cell), names.picture(thing.kind), names.of(thing.kind))

    def of_monster(monster: Monster) -> Figure:
        name = " ".join(map(names.of, (*monster.affixes, monster.kind)))
        picture = art.address(monster.kind, "skull")
        return Figure(*xy(monster.cell), picture, name, monster.elite)

    cells = [at(x, y) for y in range(level.height) for x in range(level.width)]
    ground = [cell for cell in cells if level.tiles[cell] != WALL]
    terrain = {cell: kind for cell in ground if (kind := TERRAIN.get(level.tiles[cell]))}
    figures = [
        *(Figure(*xy(cell), art.address(kind), names.of(kind)) for cell, kind in terrain.items()),
        *map(of_thing, level.things),
        *map(of_monster, level.monsters),
        Figure(*xy(level.entrance), names.picture(options.archetype), names.of(options.archetype)),
    ]
    return Map(
        floor=floor,
        theme=names.of(names.book.theme(floor)),
        side=max(level.width, level.height),
        ground="".join("M{} {}h1v1h-1z".format(*xy(cell)) for cell in ground),
        arena=level.arena,
        figures=[each for each in figures if each.picture],
        monsters=sum(not monster.boss for monster in level.monsters),
        elites=sum(monster.elite for monster in level.monsters),
    )
