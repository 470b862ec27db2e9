"""One run while an intent is being worked out: its state, its packs and what has happened."""

from collections.abc import Container, Iterator
from random import Random

from lobby.kit.chance import stream
from tower.rules.events import Became, Change, Event, Triggered
from tower.rules.geometry import sight
from tower.rules.geometry.grid import WALL, Cell, distance
from tower.rules.hero.build import build_of
from tower.rules.packs.book import Book, constants, tuned
from tower.rules.state import Good, Monster, Run, Thing

WALKED_OVER = ("drop", "stairs")


class World:
    def __init__(self, book: Book, run: Run, *, luck: bool = True) -> None:
        """Without luck, as in a preview, no chance comes up and every die is at its lowest."""
        self.book, self.run, self.hero, self.luck = book, run, run.hero, luck
        self.build = build_of(book, run.options.archetype, run.hero)
        self.level, self.constants = run.level, constants(book, run.options)
        self.events: list[Event] = []
        self.dying: list[Monster] = []  # the death queue
        self.deeds: set[str] = set()  # of the hero in this turn: contact, skill, step, wait
        self.extra_action = False
        self.fired: set[tuple[str, int]] = set()
        self.lit: frozenset[Cell] = frozenset()  # in the hero's sight, and so in sight of the hero
        self.shown = self.lit  # to the player: the same, unless there is no fog
        self.look()

    # Numbers and chance

    def value(self, name: str, n: int = 0) -> int:
        if (constant := self.constants.get(name)) is not None:
            return constant
        return tuned(self.book, self.run.options, name, self.run.floor, self.hero.level, n)

    def number(self, id: str, name: str) -> int:
        """One of the Numbers of a piece of content. Those of an awakened affix count double."""
        return self.book.terms[id].numbers[name] * self.build.perks.get(id, 1)

    def damage(self, amount: int) -> int:
        """What any harm comes to, on either side."""
        return amount * self.value("damage_percent") // 100

    def stream(self, *purpose: str | int) -> Random:
        return stream(self.run.seed, *purpose)

    def roll(self, low: int, high: int) -> int:
        return self.run.dice.roll(low, high) if self.luck else low

    def chance(self, percent: float) -> bool:
        if percent <= 0 or percent >= 100:
            return percent > 0
        return self.luck and self.roll(1, 100) <= percent

    def once(self, trigger: str, target: Monster) -> bool:
        """Each trigger fires once for each target in an action, which is why chains end."""
        fresh = (trigger, target.id) not in self.fired
        self.fired.add((trigger, target.id))
        return fresh

    @property
    def turn(self) -> int:
        return self.run.tally.turns

    # The map

    def look(self) -> None:
        self.lit = sight.lit(self.level, self.hero.cell, self.value("sight"))
        self.shown = self.lit if self.value("fog") else sight.unfogged(self.level.tiles) | self.lit

    def is_solid(self, cell: Cell) -> bool:
        level = self.level
        return level.tiles[cell] == WALL or (level.shut and cell == level.gate)

    def fixture_at(self, cell: Cell) -> Thing | None:
        for thing in self.level.things:
            if thing.cell == cell and thing.kind != "drop":
                return thing
        return None

    def monster_at(self, cell: Cell) -> Monster | None:
        for monster in self.level.monsters:
            if monster.cell == cell and monster.mood != "aside":
                return monster
        return None

    def monster(self, id: int | None) -> Monster | None:
        return next((monster for monster in self.level.monsters if monster.id == id), None)

    def is_clear(self, cell: Cell) -> bool:
        """Nobody and nothing stands there."""
        taken = self.is_solid(cell) or cell == self.hero.cell
        return not (taken or self.fixture_at(cell) or self.monster_at(cell))

    def foes(self, near: Cell | None = None, within: int = 0) -> Iterator[Monster]:
        """The monsters that can act and be hit, in order of spawning."""
        for monster in tuple(self.level.monsters):
            if (near is None or distance(near, monster.cell) <= within) and is_foe(monster):
                yield monster

    def foes_on(self, cells: Container[Cell]) -> list[Monster]:
        return [m for m in self.level.monsters if m.cell in cells and is_foe(m)]

    def next_id(self) -> int:
        self.level.last_id += 1
        return self.level.last_id

    def put(self, kind: str, cell: Cell, goods: dict[str, Good] | None = None) -> Thing:
        self.level.things.append(thing := Thing(self.next_id(), kind, cell, goods or {}))
        return thing

    def drop(self, good: Good, cell: Cell) -> None:
        self.put("drop", cell, {"it": good})

    # Telling

    def tell(self, event: Event, at: Cell | None = None) -> None:
        """What happens at a cell is told only if the player sees that cell."""
        if at is None or at in self.shown:
            self.events.append(event)

    def meet(self, *ids: str) -> None:
        for id in ids:
            if id not in self.run.met:
                self.run.met.append(id)

    def achieve(self, feat: str) -> None:
        if feat not in self.run.tally.feats:
            self.run.tally.feats.append(feat)

    def became(self, monster: Monster, change: Change) -> None:
        self.tell(Became(monster.id, monster.kind, monster.cell, change), monster.cell)

    def triggered(self, id: str, cell: Cell | None = None) -> None:
        self.tell(Triggered(id, self.hero.cell if cell is None else cell), cell)


def is_foe(monster: Monster) -> bool:
    return not (monster.dying or monster.fallen or monster.mood in ("sealed", "aside"))
