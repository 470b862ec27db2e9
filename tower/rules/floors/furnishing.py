"""What stands and lies on a floor, placed so that its guarantees hold."""

from collections import deque
from collections.abc import Iterable
from random import Random

from tower.rules import loot, spawning
from tower.rules.floors.layout import DoesNotFit, Plan
from tower.rules.grid import OFFSETS, STEPS, TERRAIN, Cell, adjacent, distance, flood, painted
from tower.rules.state import Good, Level, Monster
from tower.rules.world import World

ROLLED = (
    "fountain",
    "fountain",
    "blood_altar",
    "trial_gong",
    "deserter",
    "cartographer",
    "captive",
)
QUIET = 4  # no monster stands within this of the entrance
DUSK_KEY_FLOORS, ESCORT_FLOORS = (2, 5), (4, 5, 6)
TERRAIN_PATCHES = 4
LETTERS = {name: letter for letter, name in TERRAIN.items()}


class Furnisher:
    def __init__(self, world: World, plan: Plan, chance: Random, lenient: bool = False) -> None:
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

    def furnish(self) -> Level:
        rolled = self.chance.sample(ROLLED, 2)
        self._arena()
        self._doors("captive" in rolled)
        self._drop(Good("flask"), self.free_flask)
        self._fixtures(kind for kind in rolled if kind != "captive")
        self._terrain()
        self._monsters()
        self._drops()
        return self.level

    def _arena(self) -> None:
        world, arena, plan = self.world, self.plan.arena, self.plan
        inward = plan.gate - plan.approach[1]
        world.put("stairs", arena.centre + inward * (arena.width // 2))
        kind = self.theme.boss.removeprefix("tower/")
        # One that never moves stands where its odd rows and even columns cross.
        cell = arena.centre + STEPS["up"] * world.book.species[kind].rooted
        boss = spawning.crown(world, kind, cell, self.chance)
        if kind == "bellringer":
            for corner in arena.corners:
                world.put("bell", corner)
        if self.in_cycle in ESCORT_FLOORS and world.value("escorts"):
            escort = spawning.spawn(world, "cantor", cell + inward)
            escort.mood, escort.pays, escort.summoner = "sealed", False, boss.id

    def _doors(self, captive: bool) -> None:
        world, vaults = self.world, list(self.plan.vaults)
        gold = Good("gold", 2 * world.value("gold_pile"))
        brass: list[Good | None] = [Good("flask"), gold, Good("shard")]
        self.chance.shuffle(brass)
        if captive:
            brass[0] = None
        prizes = [
            ("silver_door", loot.gear(world, "vault", least="rare")),
            ("dusk_door", Good("draft")),
        ]
        doors = [*(("brass_door", good) for good in brass), *prizes][: len(vaults)]
        if len(self.plan.loops) > 1 and self.chance.random() < 0.5 and self._way_round_a_guard():
            del doors[2]
            unused = vaults.pop()
            self.level.tiles = painted(self.level.tiles, unused, "#")
            self.walkable -= set(unused)
        for vault, (door, prize) in zip(vaults, doors, strict=True):
            self._put(door, vault.door)
            self.walkable.discard(vault.prize)
            if prize:
                self._drop(prize, vault.prize)
            else:
                world.put("captive", vault.prize)

    def _way_round_a_guard(self) -> bool:
        """Locks the second loop, and posts a Sentry on the way that is left between its rooms."""
        loop = self.plan.loops[1]
        door, (start, end) = loop.cells[0], (self.plan.rooms[n].centre for n in loop.rooms)
        open_cells = self.walkable - {door}
        for corridor in self.plan.corridors:
            post = corridor.cells[0]
            if self._is_quiet(post) and end not in flood(start, (open_cells - {post}).__contains__):
                self._put("brass_door", door)
                self._spawn("sentry", post)
                return True
        return False

    def _fixtures(self, rolled: Iterable[str]) -> None:
        world = self.world
        for kind in ("chest", *rolled):
            if (cell := self._out_of_the_way(self.inner)) is not None:
                self._put(kind, cell)
                if kind == "chest":
                    goods = {"a": loot.gear(world, "chest"), "b": loot.gem(world, "chest")}
                    self.level.things[-1].goods = goods

    def _terrain(self) -> None:
        for _ in range(TERRAIN_PATCHES if self.theme.terrain else 0):
            kind = self.chance.choice(self.theme.terrain)
            if kind != "brazier":
                middle = self.chance.choice(self.inner)
                near = [cell for cell in adjacent(middle) if cell in self.inner]
                patch = {middle, *self.chance.sample(near, 2)} & self.walkable
                self.level.tiles = painted(self.level.tiles, patch, LETTERS[kind])
            elif self.chance.random() < 0.7 and (cell := self._out_of_the_way(self.inner)):
                self._put(kind, cell)

    def _monsters(self) -> None:
        world, chance = self.world, self.chance
        least, most = world.value("least_guards"), world.value("most_guards")
        wanted = max(least, chance.randint(1, 2))
        while (toll := self._cheapest_way())[0] < wanted:
            posts = [c for c in toll[1] if c in self.passages and self._can_post(c)]
            if not posts:
                break
            self._spawn("sentry", self._best_post(posts))

        arrived = self.floor + world.value("early_monsters")
        species = {id: each for id, each in world.book.monsters.items() if each.floor <= arrived}
        newcomers = [id for id, each in species.items() if each.floor == arrived and id != "sentry"]
        while (room := self.theme.monsters - len(self._outside())) > 0:
            kind = newcomers.pop() if newcomers else chance.choice(list(species))
            if not self._place(kind if species[kind].pack <= room else "sentry"):
                break
        if not (least <= self._cheapest_way()[0] <= most or self.lenient):
            raise DoesNotFit

        elites = self.theme.elites + (self.floor % 2 == 0) * world.value("even_floor_elites")
        outside = self._outside()
        for monster in chance.sample(outside, min(elites, len(outside))):
            spawning.promote(world, monster, chance, monster.id)

    def _outside(self) -> list[Monster]:
        return [monster for monster in self.level.monsters if monster.mood != "sealed"]

    def _best_post(self, posts: list[Cell]) -> Cell:
        """One that cannot be walked around, if there is any."""
        self.chance.shuffle(posts)
        entrance, gate = self.level.entrance, self.plan.gate
        cuts = (p for p in posts if gate not in flood(entrance, (self.walkable - {p}).__contains__))
        return next(cuts, posts[0])

    def _place(self, kind: str) -> bool:
        species = self.world.book.monsters[kind]
        cells = [cell for cell in self.inner if self._can_post(cell)]
        if kind != "sentry":
            first = self.plan.rooms[self.plan.first]
            reach = self.world.value("sight") + 1
            cells = [c for c in cells if c not in first and distance(c, self.free_flask) > reach]
        if kind == "sentry":
            before_prizes = {near for t in self.level.things for near in adjacent(t.cell)}
            cells = [cell for cell in cells if cell in before_prizes] or cells
        elif kind == "cantor":
            others = self._outside()
            cells = [c for c in cells if any(distance(c, m.cell) == 2 for m in others)] or cells
        if species.rooted:
            cells = list(filter(None, [self._out_of_the_way(cells)]))
            self.walkable -= set(cells)
        if len(cells) < species.pack:
            return self._give_up()
        # The emptiest of a few spots, so that no room gets them all.
        crowd = [monster.cell for monster in self._outside()]
        spots = self.chance.sample(cells, min(3, len(cells)))
        post = min(spots, key=lambda spot: sum(distance(spot, cell) <= 3 for cell in crowd))
        for cell in sorted(cells, key=lambda cell: distance(cell, post))[: species.pack]:
            self._spawn(kind, cell)
        return True

    def _drops(self) -> None:
        world, odd = self.world, self.floor % 2
        brass = world.value("brass_keys") + odd * world.value("odd_floor_keys")
        goods = [
            *[Good("brass_key")] * brass,
            *[Good("silver_key")] * (not odd),
            *[Good("dusk_key")] * (self.in_cycle in DUSK_KEY_FLOORS),
            *[Good("flask")] * (world.value("floor_flasks") - 1),
            *[Good("gold", world.value("gold_pile"))] * world.value("gold_piles"),
            Good("shard"),
        ]
        first = self.plan.rooms[self.plan.first]
        cells = [cell for cell in self.inner if cell not in self.taken and cell not in first]
        if len(cells) < len(goods):
            self._give_up()
        self.chance.shuffle(cells)
        for good, cell in zip(goods, cells, strict=False):
            self._drop(good, cell)

    def _cheapest_way(self) -> tuple[int, list[Cell]]:
        """The fewest guards between the entrance and the arena, and a way past just those."""
        start = self.level.entrance
        tolls, came_from, queue = {start: 0}, {start: start}, deque([start])
        while queue:
            cell = queue.popleft()
            for offset in OFFSETS:
                near = cell + offset
                toll = tolls[cell] + (near in self.guards)
                if near in self.walkable and toll < tolls.get(near, toll + 1):
                    tolls[near], came_from[near] = toll, cell
                    queue.append(near)
        way = [self.plan.gate]
        while way[-1] != start:
            way.append(came_from[way[-1]])
        return tolls[self.plan.gate], way

    def _out_of_the_way(self, cells: list[Cell]) -> Cell | None:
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
        self._give_up()
        return None

    def _give_up(self) -> bool:
        if not self.lenient:
            raise DoesNotFit
        return False

    def _is_quiet(self, cell: Cell) -> bool:
        return distance(cell, self.level.entrance) > QUIET

    def _can_post(self, cell: Cell) -> bool:
        return cell not in self.taken and cell != self.plan.gate and self._is_quiet(cell)

    def _put(self, kind: str, cell: Cell) -> None:
        self.world.put(kind, cell)
        self.taken.add(cell)
        self.walkable.discard(cell)

    def _drop(self, good: Good, cell: Cell) -> None:
        self.world.drop(good, cell)
        self.taken.add(cell)
        if good.kind == "gold":
            self.level.things[-1].notes["pile"] = 1

    def _spawn(self, kind: str, cell: Cell) -> None:
        spawning.spawn(self.world, kind, cell)
        self.taken.add(cell)
        if not self.world.book.monsters[kind].hunts:
            self.guards.add(cell)
