"""A turn after the hero's action: telegraphs, monsters, timers, fog."""

from collections.abc import Callable

from msgspec.structs import replace

from tower.rules import combat, deaths, elements, hooks, spawning, telegraphs, vitals, wounds
from tower.rules.events import Moved
from tower.rules.grid import WALL, Cell, distance, ring_of, route
from tower.rules.state import Monster
from tower.rules.world import World, is_foe

FURY_EVERY = 10


def pass_turn(world: World) -> None:
    deaths.settle(world)
    if world.level.place != "floor" or world.extra_action:
        return
    for phase in (telegraphs.land_those_due, _monsters_act, _timers):
        if not world.run.ending:
            phase(world)
    world.run.tally.turns += 1
    telegraphs.keep_a_way_out(world)


def _monsters_act(world: World) -> None:
    for monster in tuple(world.level.monsters):
        busy = monster.mood != "resting" or monster.stun or monster.pause
        idle = not busy and monster.cell not in world.lit
        if not idle and is_foe(monster) and not world.run.ending:
            _act(world, monster)
            deaths.settle(world)


def _act(world: World, monster: Monster) -> None:
    """One thing: its special, else an attack, else a step."""
    apart = distance(monster.cell, world.hero.cell)
    if monster.notes.get("born") == world.turn:
        return
    if monster.stun:
        monster.stun -= 1
        if not monster.stun:
            wounds.steady(world, monster)
    elif monster.pause:
        monster.pause -= 1
    elif monster.mood == "homing":
        _go_home(world, monster)
    elif _special(world, monster) or _mechanic(world, monster):
        pass
    elif monster.mood == "resting":
        if world.book.species[monster.kind].hunts and apart <= world.value("wake"):
            wounds.wake(world, monster)
    elif apart == 1:
        combat.attack(world, monster)
    else:
        _chase(world, monster)


def _special(world: World, monster: Monster) -> bool:
    """An affix's comes before its kind's."""
    return any(special(world, monster) for special in reversed(hooks.SPECIAL.monster(monster)))


def _mechanic(world: World, boss: Monster) -> bool:
    if not boss.boss:
        return False
    boss.notes["beat"] = boss.notes.get("beat", 0) + 1
    # From its second turn, so that even a short fight shows it.
    if (boss.notes["beat"] - 2) % world.value("boss_rhythm"):
        return False
    for mechanic in hooks.MECHANIC.monster(boss):
        mechanic(world, boss)
    boss.notes["mechanics"] = boss.notes.get("mechanics", 0) + 1
    return boss.kind in hooks.MECHANIC.handlers


def _chase(world: World, monster: Monster) -> None:
    arena, leash = world.level.arena, world.value("chase")
    penned = bool(arena and monster.cell in arena)
    if world.book.species[monster.kind].rooted:
        if not penned and distance(monster.post, world.hero.cell) > leash:
            _come_home(world, monster)
        return
    cell = _next_step(world, monster, world.hero.cell)
    if not penned and (cell is None or distance(monster.post, cell) > leash):
        monster.mood = "homing"
        world.became(monster, "homing")
    elif cell is not None and wounds.can_enter(world, cell):
        _step(world, monster, cell)


def _go_home(world: World, monster: Monster) -> None:
    cell = _next_step(world, monster, monster.post)
    if cell == world.hero.cell:
        combat.attack(world, monster)
    elif cell is not None and wounds.can_enter(world, cell):
        _step(world, monster, cell)
    elif cell is None or ((other := world.monster_at(cell)) and other.mood == "resting"):
        monster.post = monster.cell  # its way home is gone
    if monster.cell == monster.post and is_foe(monster):
        _come_home(world, monster)


def _come_home(world: World, monster: Monster) -> None:
    monster.mood, monster.health = "resting", monster.max_health
    monster.mark = monster.last_element = world.book.species[monster.kind].born
    monster.notes.pop("fleeing", None)
    world.became(monster, "home")


def _next_step(world: World, monster: Monster, goal: Cell) -> Cell | None:
    """Around other monsters if it can; if not, it queues behind them."""
    level, start = world.level, monster.cell
    reach = distance(start, goal) + 2 * world.value("chase")
    fixed = {thing.cell for thing in level.things if thing.kind != "drop"} | {level.gate}
    bodies = {other.cell for other in level.monsters if other.mood != "aside"} | {world.hero.cell}

    def is_open(blocked: set[Cell | None]) -> Callable[[Cell], bool]:
        return lambda cell: (
            level.tiles[cell] != WALL
            and cell not in blocked
            and distance(start, cell) + distance(cell, goal) <= reach
        )

    way = route(start, goal, is_open(fixed | bodies)) or route(start, goal, is_open(fixed))
    return way[0] if way else None


def _step(world: World, monster: Monster, cell: Cell) -> None:
    monster.notes["moved"] = world.turn
    elements.enter(world, monster, cell, Moved(monster.id, cell))
    if distance(cell, world.hero.cell) == 1:
        for handler in hooks.APPROACHED.hero(world):
            handler(world, monster)


def _timers(world: World) -> None:
    for monster in world.level.monsters:
        monster.immune = max(0, monster.immune - 1)
        if monster.fallen:
            _stir(world, monster)
        elif monster.boss and monster.mood == "awake":
            _grow_furious(world, monster)
    if world.hero.cell in darkness(world):
        vitals.harm(world, world.run.floor, "dusk")
    deaths.settle(world)


def _stir(world: World, monster: Monster) -> None:
    monster.fallen -= 1
    if not monster.fallen:
        monster.health, monster.mood = max(1, monster.max_health // 2), "awake"
        world.became(monster, "risen")


def _grow_furious(world: World, boss: Monster) -> None:
    boss.notes["fought"] = fought = boss.notes.get("fought", 0) + 1
    overdue = fought - world.value("boss_patience")
    if overdue > 0 and overdue % FURY_EVERY == 0:
        more = max(1, boss.attack * world.value("boss_fury") // 100)
        boss.attack = min(spawning.STRONGEST, boss.attack + more)
        world.became(boss, "enraged")


def darkness(world: World) -> list[Cell]:
    arena, dark = world.level.arena, world.level.dark
    if not (arena and dark):
        return []
    return [cell for cell in arena.cells if ring_of(arena.centre, cell) > arena.width // 2 - dark]


def lift_fog(world: World) -> None:
    world.look()
    level, lit = world.level, world.lit
    if news := [cell for cell in lit if level.known[cell] != level.tiles[cell]]:
        learn(world, news)
    for thing in level.things:
        thing.seen = thing.seen or thing.cell in lit
    level.glimpsed = {id: m for id, m in level.glimpsed.items() if m.cell not in lit}
    for monster in level.monsters:
        if monster.cell in lit:
            level.glimpsed.pop(monster.id, None)
            if monster.mood in ("resting", "sealed", "aside"):
                level.glimpsed[monster.id] = replace(monster, notes=dict(monster.notes))
    for number, room in enumerate(level.rooms):
        if world.hero.cell in room and number not in level.entered:
            level.entered.append(number)
    for handler in hooks.LOOKED.hero(world):
        handler(world)


def learn(world: World, cells: list[Cell]) -> None:
    level = world.level
    known = list(level.known)
    for cell in cells:
        known[cell] = level.tiles[cell]
    level.known = "".join(known)
