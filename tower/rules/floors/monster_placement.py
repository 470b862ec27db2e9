"""A floor's monsters: the guards on the way to the boss, then the rest, then the elites."""

from collections import deque

from tower.rules.fighting import spawning
from tower.rules.floors.builder import FloorBuilder
from tower.rules.floors.layout import DoesNotFit
from tower.rules.geometry.grid import OFFSETS, Cell, adjacent, distance, flood
from tower.rules.state import Monster


def place_monsters(builder: FloorBuilder) -> None:
    world, chance = builder.world, builder.chance
    least, most = world.value("least_guards"), world.value("most_guards")
    wanted = max(least, chance.randint(1, 2))
    while (toll := _cheapest_way(builder))[0] < wanted:
        posts = [c for c in toll[1] if c in builder.passages and builder.can_post(c)]
        if not posts:
            break
        builder.spawn("sentry", _best_post(builder, posts))

    arrived = builder.floor + world.value("early_monsters")
    species = {id: each for id, each in world.book.monsters.items() if each.floor <= arrived}
    newcomers = [id for id, each in species.items() if each.floor == arrived and id != "sentry"]
    while (room := builder.theme.monsters - len(_outside(builder))) > 0:
        kind = newcomers.pop() if newcomers else chance.choice(list(species))
        if not _place(builder, kind if species[kind].pack <= room else "sentry"):
            break
    if not (least <= _cheapest_way(builder)[0] <= most or builder.lenient):
        raise DoesNotFit

    elites = builder.theme.elites + world.value("more_elites")
    elites += (builder.floor % 2 == 0) * world.value("even_floor_elites")
    outside = _outside(builder)
    for monster in chance.sample(outside, min(elites, len(outside))):
        spawning.promote(world, monster, chance, monster.id)


def _outside(builder: FloorBuilder) -> list[Monster]:
    return [monster for monster in builder.level.monsters if monster.mood != "sealed"]


def _best_post(builder: FloorBuilder, posts: list[Cell]) -> Cell:
    """One that cannot be walked around, if there is any."""
    builder.chance.shuffle(posts)
    entrance, gate = builder.level.entrance, builder.plan.gate
    cuts = (p for p in posts if gate not in flood(entrance, (builder.walkable - {p}).__contains__))
    return next(cuts, posts[0])


def _place(builder: FloorBuilder, kind: str) -> bool:
    species = builder.world.book.monsters[kind]
    cells = [cell for cell in builder.inner if builder.can_post(cell)]
    if kind != "sentry":
        first = builder.plan.rooms[builder.plan.first]
        cells = [c for c in cells if c not in first and builder.spares_the_flask(c)]
    if kind == "sentry":
        before_prizes = {near for t in builder.level.things for near in adjacent(t.cell)}
        cells = [cell for cell in cells if cell in before_prizes] or cells
    elif kind == "cantor":
        others = _outside(builder)
        cells = [c for c in cells if any(distance(c, m.cell) == 2 for m in others)] or cells
    if species.rooted:
        cells = list(filter(None, [builder.out_of_the_way(cells)]))
        builder.walkable -= set(cells)
    if len(cells) < species.pack:
        return builder.give_up()
    # The emptiest of a few spots, so that no room gets them all.
    crowd = [monster.cell for monster in _outside(builder)]
    spots = builder.chance.sample(cells, min(3, len(cells)))
    post = min(spots, key=lambda spot: sum(distance(spot, cell) <= 3 for cell in crowd))
    for cell in sorted(cells, key=lambda cell: distance(cell, post))[: species.pack]:
        builder.spawn(kind, cell)
    return True


def _cheapest_way(builder: FloorBuilder) -> tuple[int, list[Cell]]:
    """The fewest guards between the entrance and the arena, and a way past just those."""
    start = builder.level.entrance
    tolls, came_from, queue = {start: 0}, {start: start}, deque([start])
    while queue:
        cell = queue.popleft()
        for offset in OFFSETS:
            near = cell + offset
            toll = tolls[cell] + (near in builder.guards)
            if near in builder.walkable and toll < tolls.get(near, toll + 1):
                tolls[near], came_from[near] = toll, cell
                queue.append(near)
    way = [builder.plan.gate]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return tolls[builder.plan.gate], way
