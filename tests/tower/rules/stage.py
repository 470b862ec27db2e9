"""A test draws a position, plays it, and looks at the result."""

import json

import pytest

from lobby.kit.rules import Refused
from tower import rules
from tower.rules import Intent, Options, places
from tower.rules.fighting import spawning, turns
from tower.rules.geometry.grid import FOG, STRIDE, TERRAIN, Rect, at
from tower.rules.hero import vitals
from tower.rules.state import Gear, Good, Level
from tower.rules.world import World

MONSTERS = {
    "S": "sentry", "G": "gnawer", "A": "arbalist", "O": "ooze", "H": "shellback", "U": "cutpurse",
    "P": "powder_beetle", "R": "ram", "N": "cantor", "X": "hexstone",
}  # fmt: skip
THINGS = {"+": "brass_door", "=": "silver_door", ">": "stairs", "!": "brazier"}
# Round numbers, so that these tests state rules and outlive any tuning.
ROUND = {
    "Id": "round_numbers",
    "Depends": ["tower_pack"],
    "Patches": [
        {
            "Target": "tower/tuning",
            "Set": {
                "Values.monster_health": 100,
                "Values.monster_attack": 20,
                "Values.monster_armour": 2,
                "Values.power": 12,
                "Values.boss_blow": 200,
            },
        },
        *(
            {
                "Target": f"classic/{name}",
                "Set": {"Modifiers": [], "StartsWith": []}
                | {f"Growth.{stat}": 0 for stat in ("agi", "luk")}
                | {"Growth.hp": 200, "Growth.mp": 40, "Growth.def": 5}
                | {"Growth.atk": 12, "Growth.mag": 22, "Growth.str": 0},
            }
            for name in ("warrior", "mage", "rogue")
        ),
        *(
            {"Target": f"tower/{boss}", "Set": {"Health": 600, "Attack": 100}}
            for boss in rules.open_book().bosses
        ),
    ],
}
ARENA = """
    .......
    .......
    .......
    ...B...
    ...@...
    .......
    .......
"""


def book_with(*packs):
    return rules.open_book((*rules.SOURCES, *map(json.dumps, packs)))


def gear(base="classic/silver_ring", uid=None, **fields):
    return Gear(uid or base, base, **fields)


class Stage:
    """The hero deals 12 and has 200 health and 5 armour; a Sentry deals 20, and has 100 and 2.

    Power is 12. Nobody has luck or agility. The drawing gets its outer wall for free.
    """

    def __init__(
        self, drawing="@S", archetype="warrior", *, runes=(), worn=(), boss=None, floor=1,
        nightmare=0, level=1, purse=(), seed=0, packs=(), twists=(),
    ):  # fmt: skip
        self.book = book_with(ROUND, *packs)
        archetype = archetype if "/" in archetype else f"classic/{archetype}"
        options = Options(archetype, nightmare, tuple(twists))
        self.run = run = rules.start(self.book, options, seed, 0).run
        rows = drawing.split()
        room = Rect(1, 1, len(rows[0]), len(rows))
        drawn = {at(x, y): c for y, row in enumerate(rows, 1) for x, c in enumerate(row, 1)}
        tiles = "".join(
            c if (c := drawn.get(cell, "#")) in ("#", *TERRAIN) else "."
            for cell in range(STRIDE * (room.height + 2))
        )
        run.floor, run.hero.cell = floor, next(cell for cell, c in drawn.items() if c == "@")
        run.level = Level(
            "floor", room.width + 2, room.height + 2, tiles, FOG * len(tiles), run.hero.cell
        )
        run.hero.runes, run.hero.level, run.hero.purse = list(runes), level, dict(purse)
        run.hero.worn = {self.book.slot(each.base): each for each in worn}
        world = self.world
        for cell, letter in drawn.items():
            if letter in MONSTERS:
                spawning.spawn(world, MONSTERS[letter], cell)
            elif letter == "B":
                spawning.spawn_boss(world, boss, cell, world.stream()).mood = "awake"
                run.level.arena, run.level.gate, run.level.shut = room, at(1, 0), True
        for cell, letter in drawn.items():
            if letter in THINGS:
                world.put(THINGS[letter], cell)
        vitals.rebuild(world)
        turns.lift_fog(world)
        self.events = ()

    @property
    def world(self):
        return World(self.book, self.run)

    @property
    def hero(self):
        return self.run.hero

    @property
    def lost(self):
        return self.world.build.health - self.hero.health

    @property
    def view(self):
        return rules.view(self.book, self.run)

    @property
    def offers(self):
        return rules.panel(self.book, self.run).offers

    def __getitem__(self, id):
        """Monsters count from 1, in reading order."""
        return self.world.monster(id)

    def wounds(self):
        return [each.max_health - each.health for each in self.run.level.monsters]

    def set(self, id, **fields):
        for name, value in fields.items():
            setattr(self[id], name, value)
        return self

    def dice(self, *numbers):
        self.run.dice.pinned, self.run.dice.drawn = numbers, 0
        return self

    def do(self, verb, **arguments):
        return self.send(Intent(verb, **arguments))

    def send(self, intent):
        self.run, self.events = rules.apply(self.book, self.run, intent)
        return self

    def play(self, script):
        """Directions, and verbs that need no argument."""
        for word in script.split():
            moves = word in ("up", "right", "down", "left")
            self.send(Intent("move", word) if moves else Intent(word))
        return self

    def cast(self, skill, target=1):
        return self.do("cast", id=f"classic/{skill}", target=target)

    def refuses(self, code, verb, **arguments):
        before = rules.dump(self.run)
        with pytest.raises(Refused) as refusal:
            self.do(verb, **arguments)
        assert (refusal.value.code, rules.dump(self.run)) == (code, before)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def drops(self):
        return [thing.goods["it"].kind for thing in self.run.level.things if thing.kind == "drop"]

    def meet(self, kind, **goods):
        """Puts a fixture to the hero's left, and bumps it."""
        self.world.put(kind, self.hero.cell - 1, goods)
        return self.play("left")

    def lay(self, kind, x, y, **fields):
        self.world.drop(Good(kind, **fields), at(x, y))
        return self

    def to_landing(self):
        places.rest_on_landing(self.world)
        turns.lift_fog(self.world)
        return self

    def at_the_anvil(self):
        self.to_landing().run.draft = None
        return self.play("up left")

    def marks(self):
        """The drawing again, with an x on each cell that is about to be struck."""
        level = self.run.level
        cells = {cell for telegraph in level.telegraphs for cell in telegraph.cells}
        return [
            "".join("x" if at(x, y) in cells else "." for x in range(1, level.width - 1))
            for y in range(1, level.height - 1)
        ]
