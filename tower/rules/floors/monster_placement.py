"""A floor's monsters: the guards on the way to the boss, then the rest, then the elites."""

from collections import deque

from tower.rules.fighting import spawning
from tower.rules.floors.layout import DoesNotFit
from tower.rules.floors.site import Site
from tower.rules.geometry.grid import OFFSETS, Cell, adjacent, distance, flood
from tower.rules.state import Monster


def post_monsters(site: Site) -> None:
    world, chance = site.world, site.chance
    least, most = world.value("least_guards"), world.value("most_guards")
    wanted = max(least, chance.randint(1, 2))
    while (toll := _cheapest_way(site))[0] < wanted:
        posts = [c for c in toll[1] if c in site.passages and site.can_post(c)]
        if not posts:
            break
        site.spawn("sentry", _best_post(site, posts))

    arrived = site.floor + world.value("early_monsters")
    species = {id: each for id, each in world.book.monsters.items() if each.floor <= arrived}
    newcomers = [id for id, each in species.items() if each.floor == arrived and id != "sentry"]
    while (room := site.theme.monsters - len(_outside(site))) > 0:
        kind = newcomers.pop() if newcomers else chance.choice(list(species))
        if not _place(site, kind if species[kind].pack <= room else "sentry"):
            break
    if not (least <= _cheapest_way(site)[0] <= most or site.lenient):
        raise DoesNotFit

    elites = site.theme.elites + world.value("more_elites")
    elites += (site.floor % 2 == 0) * world.value("even_floor_elites")
    outside = _outside(site)
    for monster in chance.sample(outside, min(elites, len(outside))):
        spawning.promote(world, monster, chance, monster.id)


def _outside(site: Site) -> list[Monster]:
    return [monster for monster in site.level.monsters if monster.mood != "sealed"]


def _best_post(site: Site, posts: list[Cell]) -> Cell:
    """One that cannot be walked around, if there is any."""
    site.chance.shuffle(posts)
    entrance, gate = site.level.entrance, site.plan.gate
    cuts = (p for p in posts if gate not in flood(entrance, (site.walkable - {p}).__contains__))
    return next(cuts, posts[0])


def _place(site: Site, kind: str) -> bool:
    species = site.world.book.monsters[kind]
    cells = [cell for cell in site.inner if site.can_post(cell)]
    if kind != "sentry":
        first = site.plan.rooms[site.plan.first]
        cells = [c for c in cells if c not in first and site.spares_the_flask(c)]
    if kind == "sentry":
        before_prizes = {near for t in site.level.things for near in adjacent(t.cell)}
        cells = [cell for cell in cells if cell in before_prizes] or cells
    elif kind == "cantor":
        others = _outside(site)
        cells = [c for c in cells if any(distance(c, m.cell) == 2 for m in others)] or cells
    if species.rooted:
        cells = list(filter(None, [site.out_of_the_way(cells)]))
        site.walkable -= set(cells)
    if len(cells) < species.pack:
        return site.give_up()
    # The emptiest of a few spots, so that no room gets them all.
    crowd = [monster.cell for monster in _outside(site)]
    spots = site.chance.sample(cells, min(3, len(cells)))
    post = min(spots, key=lambda spot: sum(distance(spot, cell) <= 3 for cell in crowd))
    for cell in sorted(cells, key=lambda cell: distance(cell, post))[: species.pack]:
        site.spawn(kind, cell)
    return True


def _cheapest_way(site: Site) -> tuple[int, list[Cell]]:
    """The fewest guards between the entrance and the arena, and a way past just those."""
    start = site.level.entrance
    tolls, came_from, queue = {start: 0}, {start: start}, deque([start])
    while queue:
        cell = queue.popleft()
        for offset in OFFSETS:
            near = cell + offset
            toll = tolls[cell] + (near in site.guards)
            if near in site.walkable and toll < tolls.get(near, toll + 1):
                tolls[near], came_from[near] = toll, cell
                queue.append(near)
    way = [site.plan.gate]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return tolls[site.plan.gate], way
