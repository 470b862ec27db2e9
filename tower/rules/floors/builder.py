"""A floor while it is being filled: which cells are taken, and which must stay open."""

from random import Random

from tower.rules.fighting import spawning
from tower.rules.floors.layout import DoesNotFit, Layout
from tower.rules.geometry.grid import Cell, adjacent, distance, flood
from tower.rules.state import Good
from tower.rules.world import World

QUIET = 4  # no monster stands within this of the entrance


class FloorBuilder:
    def __init__(self, world: World, plan: Layout, chance: Random, lenient: bool = False) -> None:
        """If lenient, it leaves out what finds no place, where it would otherwise give up."""
        self.world, self.plan, self.chance, self.lenient = world, plan, chance, lenient
        self.level, self.floor = world.level, world.run.floor
        self.theme = world.book.floors[world.book.theme(self.floor)]
        self.in_cycle = (self.floor - 1) % len(world.book.floors) + 1
        self.taken = {self.level.entrance}
        self.walkable = plan.dug - set(plan.arena.cells)  # with no key, and past any monster
        self.inner = [cell for room in plan.rooms for cell in room.cells]
        self.passages = self.walkable - set(self.inner)
        self.free_flask = self.chance.choice(adjacent(self.level.entrance))
        self.guards: set[Cell] = set()

    def out_of_the_way(self, cells: list[Cell]) -> Cell | None:
        """A cell where something can stand for good, and cut off no way and no other thing."""
        fixed = [t.cell for t in self.level.things if t.kind != "drop" and t.cell in self.inner]
        for cell in self.chance.sample(cells, len(cells)):
            if cell in self.taken or not self.passages.isdisjoint(adjacent(cell)):
                continue
            left = self.walkable - {cell}
            if any(left.isdisjoint(adjacent(other)) for other in (*fixed, cell)):
                continue
            # Its room stays in one piece, so that no loop through the room is broken either.
            floor = left.intersection(next(r for r in self.plan.rooms if cell in r).cells)
            if len(flood(min(floor), floor.__contains__)) == len(floor):
                return cell
        self.give_up()
        return None

    def give_up(self) -> bool:
        if not self.lenient:
            raise DoesNotFit
        return False

    def is_quiet(self, cell: Cell) -> bool:
        """Where all are hunters, even a guard must leave the free flask alone."""
        wakes = self.world.value("all_hunt") and not self.spares_the_flask(cell)
        return distance(cell, self.level.entrance) > QUIET and not wakes

    def spares_the_flask(self, cell: Cell) -> bool:
        return distance(cell, self.free_flask) > self.world.value("sight") + 1

    def can_post(self, cell: Cell) -> bool:
        return cell not in self.taken and cell != self.plan.gate and self.is_quiet(cell)

    def put(self, kind: str, cell: Cell) -> None:
        self.world.put(kind, cell)
        self.taken.add(cell)
        self.walkable.discard(cell)

    def drop(self, good: Good, cell: Cell) -> None:
        self.world.drop(good, cell)
        self.taken.add(cell)
        if good.kind == "gold":
            self.level.things[-1].notes["pile"] = 1

    def spawn(self, kind: str, cell: Cell) -> None:
        spawning.spawn(self.world, kind, cell)
        self.taken.add(cell)
        if not self.world.book.monsters[kind].hunts:
            self.guards.add(cell)
