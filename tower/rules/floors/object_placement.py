"""What stands and lies on a floor, placed so that its guarantees hold."""

from collections.abc import Iterable

from tower.rules.fighting import spawning
from tower.rules.floors import monster_placement
from tower.rules.floors.builder import FloorBuilder
from tower.rules.geometry.grid import STEPS, TERRAIN, adjacent, flood, painted
from tower.rules.hero import loot
from tower.rules.state import Good, Level

ROLLED = (
    "fountain",
    "fountain",
    "blood_altar",
    "trial_gong",
    "deserter",
    "cartographer",
    "captive",
)
DUSK_KEY_FLOORS, ESCORT_FLOORS = (2, 5), (4, 5, 6)
TERRAIN_PATCHES = 4
LETTERS = {name: letter for letter, name in TERRAIN.items()}


def populate(builder: FloorBuilder) -> Level:
    value = builder.world.value
    useless = {"captive": not value("anvil"), "deserter": not value("brass_doors")}
    useless["cartographer"] = not value("fog")
    rolled = builder.chance.sample([kind for kind in ROLLED if not useless.get(kind)], 2)
    _arena(builder)
    _doors(builder, "captive" in rolled)
    if value("flasks"):
        builder.drop(Good("flask"), builder.free_flask)
    _fixtures(builder, [kind for kind in rolled if kind != "captive"])
    _terrain(builder)
    monster_placement.place_monsters(builder)
    _drops(builder)
    return builder.level


def _arena(builder: FloorBuilder) -> None:
    world, arena, plan = builder.world, builder.plan.arena, builder.plan
    inward = plan.gate - plan.approach[1]
    world.put("stairs", arena.centre + inward * (arena.width // 2))
    kind = builder.theme.boss.removeprefix("tower/")
    # One that never moves stands where its odd rows and even columns cross.
    cell = arena.centre + STEPS["up"] * world.book.species[kind].rooted
    boss = spawning.spawn_boss(world, kind, cell, builder.chance)
    if kind == "bellringer":
        for corner in arena.corners:
            world.put("bell", corner)
    if builder.in_cycle in ESCORT_FLOORS and world.value("escorts"):
        escort = spawning.spawn(world, "cantor", cell + inward)
        escort.mood = "sealed"
        spawning.make_helper(world, escort, boss)


def _doors(builder: FloorBuilder, captive: bool) -> None:
    world, vaults = builder.world, list(builder.plan.vaults)
    gold = Good("gold", 2 * world.value("gold_pile"))
    flask = Good("flask") if world.value("flasks") else gold
    brass: list[Good | None] = [flask, gold, Good("shard")]
    builder.chance.shuffle(brass)
    if captive:
        brass[0] = None
    prizes = [
        ("silver_door", loot.gear(world, "vault", least="rare")),
        ("dusk_door", Good("draft")),
    ]
    doors = [*(("brass_door", good) for good in brass), *prizes][: len(vaults)]
    locked = world.value("brass_doors")
    bypass = locked and len(builder.plan.loops) > 1 and builder.chance.random() < 0.5
    if bypass and _way_round_a_guard(builder):
        del doors[2]
        unused = vaults.pop()
        builder.level.tiles = painted(builder.level.tiles, unused, "#")
        builder.walkable -= set(unused)
    for vault, (door, prize) in zip(vaults, doors, strict=True):
        if locked or door != "brass_door":
            builder.put(door, vault.door)
        builder.walkable -= set(vault)
        if prize:
            builder.drop(prize, vault.prize)
        else:
            world.put("captive", vault.prize)


def _way_round_a_guard(builder: FloorBuilder) -> bool:
    """Locks the second loop, and posts a Sentry on the way that is left between its rooms."""
    loop = builder.plan.loops[1]
    door, (start, end) = loop.cells[0], (builder.plan.rooms[n].centre for n in loop.rooms)
    open_cells = builder.walkable - {door}
    for corridor in builder.plan.corridors:
        post = corridor.cells[0]
        if builder.is_quiet(post) and end not in flood(start, (open_cells - {post}).__contains__):
            builder.put("brass_door", door)
            builder.spawn("sentry", post)
            return True
    return False


def _fixtures(builder: FloorBuilder, rolled: Iterable[str]) -> None:
    world = builder.world
    for kind in ("chest", *rolled):
        if (cell := builder.out_of_the_way(builder.inner)) is not None:
            builder.put(kind, cell)
            if kind == "chest":
                goods = {"a": loot.gear(world, "chest"), "b": loot.gem(world, "chest")}
                builder.level.things[-1].goods = goods


def _terrain(builder: FloorBuilder) -> None:
    for _ in range(TERRAIN_PATCHES if builder.theme.terrain else 0):
        kind = builder.chance.choice(builder.theme.terrain)
        if kind != "brazier":
            middle = builder.chance.choice(builder.inner)
            near = [cell for cell in adjacent(middle) if cell in builder.inner]
            patch = {middle, *builder.chance.sample(near, 2)} & builder.walkable
            builder.level.tiles = painted(builder.level.tiles, patch, LETTERS[kind])
        elif builder.chance.random() < 0.7 and (cell := builder.out_of_the_way(builder.inner)):
            builder.put(kind, cell)


def _drops(builder: FloorBuilder) -> None:
    world, odd = builder.world, builder.floor % 2
    brass = world.value("brass_keys") + odd * world.value("odd_floor_keys")
    goods = [
        *[Good("brass_key")] * (brass if world.value("brass_doors") else 0),
        *[Good("silver_key")] * (not odd),
        *[Good("dusk_key")] * (builder.in_cycle in DUSK_KEY_FLOORS),
        *[Good("flask")] * (world.value("floor_flasks") - 1 if world.value("flasks") else 0),
        *[Good("gold", world.value("gold_pile"))] * world.value("gold_piles"),
        Good("shard"),
    ]
    first = builder.plan.rooms[builder.plan.first]
    cells = [cell for cell in builder.inner if cell not in builder.taken and cell not in first]
    if len(cells) < len(goods):
        builder.give_up()
    builder.chance.shuffle(cells)
    for good, cell in zip(goods, cells, strict=False):
        builder.drop(good, cell)
