"""What stands and lies on a floor, placed so that its guarantees hold."""

from collections.abc import Iterable

from tower.rules.fighting import spawning
from tower.rules.floors import monster_placement
from tower.rules.floors.site import Site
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


def furnish(site: Site) -> Level:
    value = site.world.value
    useless = {"captive": not value("anvil"), "deserter": not value("brass_doors")}
    useless["cartographer"] = not value("fog")
    rolled = site.chance.sample([kind for kind in ROLLED if not useless.get(kind)], 2)
    _arena(site)
    _doors(site, "captive" in rolled)
    if value("flasks"):
        site.drop(Good("flask"), site.free_flask)
    _fixtures(site, [kind for kind in rolled if kind != "captive"])
    _terrain(site)
    monster_placement.post_monsters(site)
    _drops(site)
    return site.level


def _arena(site: Site) -> None:
    world, arena, plan = site.world, site.plan.arena, site.plan
    inward = plan.gate - plan.approach[1]
    world.put("stairs", arena.centre + inward * (arena.width // 2))
    kind = site.theme.boss.removeprefix("tower/")
    # One that never moves stands where its odd rows and even columns cross.
    cell = arena.centre + STEPS["up"] * world.book.species[kind].rooted
    boss = spawning.crown(world, kind, cell, site.chance)
    if kind == "bellringer":
        for corner in arena.corners:
            world.put("bell", corner)
    if site.in_cycle in ESCORT_FLOORS and world.value("escorts"):
        escort = spawning.spawn(world, "cantor", cell + inward)
        escort.mood = "sealed"
        spawning.enlist(world, escort, boss)


def _doors(site: Site, captive: bool) -> None:
    world, vaults = site.world, list(site.plan.vaults)
    gold = Good("gold", 2 * world.value("gold_pile"))
    flask = Good("flask") if world.value("flasks") else gold
    brass: list[Good | None] = [flask, gold, Good("shard")]
    site.chance.shuffle(brass)
    if captive:
        brass[0] = None
    prizes = [
        ("silver_door", loot.gear(world, "vault", least="rare")),
        ("dusk_door", Good("draft")),
    ]
    doors = [*(("brass_door", good) for good in brass), *prizes][: len(vaults)]
    locked = world.value("brass_doors")
    bypass = locked and len(site.plan.loops) > 1 and site.chance.random() < 0.5
    if bypass and _way_round_a_guard(site):
        del doors[2]
        unused = vaults.pop()
        site.level.tiles = painted(site.level.tiles, unused, "#")
        site.walkable -= set(unused)
    for vault, (door, prize) in zip(vaults, doors, strict=True):
        if locked or door != "brass_door":
            site.put(door, vault.door)
        site.walkable -= set(vault)
        if prize:
            site.drop(prize, vault.prize)
        else:
            world.put("captive", vault.prize)


def _way_round_a_guard(site: Site) -> bool:
    """Locks the second loop, and posts a Sentry on the way that is left between its rooms."""
    loop = site.plan.loops[1]
    door, (start, end) = loop.cells[0], (site.plan.rooms[n].centre for n in loop.rooms)
    open_cells = site.walkable - {door}
    for corridor in site.plan.corridors:
        post = corridor.cells[0]
        if site.is_quiet(post) and end not in flood(start, (open_cells - {post}).__contains__):
            site.put("brass_door", door)
            site.spawn("sentry", post)
            return True
    return False


def _fixtures(site: Site, rolled: Iterable[str]) -> None:
    world = site.world
    for kind in ("chest", *rolled):
        if (cell := site.out_of_the_way(site.inner)) is not None:
            site.put(kind, cell)
            if kind == "chest":
                goods = {"a": loot.gear(world, "chest"), "b": loot.gem(world, "chest")}
                site.level.things[-1].goods = goods


def _terrain(site: Site) -> None:
    for _ in range(TERRAIN_PATCHES if site.theme.terrain else 0):
        kind = site.chance.choice(site.theme.terrain)
        if kind != "brazier":
            middle = site.chance.choice(site.inner)
            near = [cell for cell in adjacent(middle) if cell in site.inner]
            patch = {middle, *site.chance.sample(near, 2)} & site.walkable
            site.level.tiles = painted(site.level.tiles, patch, LETTERS[kind])
        elif site.chance.random() < 0.7 and (cell := site.out_of_the_way(site.inner)):
            site.put(kind, cell)


def _drops(site: Site) -> None:
    world, odd = site.world, site.floor % 2
    brass = world.value("brass_keys") + odd * world.value("odd_floor_keys")
    goods = [
        *[Good("brass_key")] * (brass if world.value("brass_doors") else 0),
        *[Good("silver_key")] * (not odd),
        *[Good("dusk_key")] * (site.in_cycle in DUSK_KEY_FLOORS),
        *[Good("flask")] * (world.value("floor_flasks") - 1 if world.value("flasks") else 0),
        *[Good("gold", world.value("gold_pile"))] * world.value("gold_piles"),
        Good("shard"),
    ]
    first = site.plan.rooms[site.plan.first]
    cells = [cell for cell in site.inner if cell not in site.taken and cell not in first]
    if len(cells) < len(goods):
        site.give_up()
    site.chance.shuffle(cells)
    for good, cell in zip(goods, cells, strict=False):
        site.drop(good, cell)
