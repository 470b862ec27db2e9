"""What a monster does with its turn: wake, strike, chase or go home."""

from collections.abc import Callable

from tower.rules import hooks
from tower.rules.events import Moved
from tower.rules.fighting import combat, deaths, elements, spawning, wounds
from tower.rules.geometry.grid import WALL, Cell, distance, route
from tower.rules.state import Monster
from tower.rules.world import World, is_foe

PATIENCE = 3  # turns that a monster waits for its way home to clear


def monsters_act(world: World) -> None:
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
            wounds.make_immune(world, monster)
    elif monster.pause:
        monster.pause -= 1
    elif monster.mood == "homing":
        _go_home(world, monster)
    elif _special(world, monster) or _mechanic(world, monster):
        pass
    elif monster.mood == "resting":
        if spawning.hunts(world, monster.kind) and apart <= world.value("wake"):
            wounds.wake(world, monster)
    elif apart == 1:
        combat.attack(world, monster)
    else:
        _chase(world, monster)


def _special(world: World, monster: Monster) -> bool:
    """Whether a special move took its turn. An affix's is tried before its kind's."""
    return any(special(world, monster) for special in reversed(hooks.SPECIAL.monster(monster)))


def _mechanic(world: World, boss: Monster) -> bool:
    if not boss.boss:
        return False
    boss.notes["beat"] = boss.notes.get("beat", 0) + 1
    # From its second turn, so that even a short fight shows it.
    if (boss.notes["beat"] - 2) % world.value("boss_rhythm"):
        return False
    hooks.notify_monster(hooks.MECHANIC, world, boss)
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
    elif cell is None or world.turn - monster.notes.get("moved", 0) >= PATIENCE:
        monster.post = monster.cell  # its way home is gone, or barred by one that will not yield
    if monster.cell == monster.post and is_foe(monster):
        _come_home(world, monster)


def _come_home(world: World, monster: Monster) -> None:
    monster.mood, monster.health = "resting", monster.max_health
    monster.mark = monster.last_element = spawning.initial_mark(world, monster)
    monster.notes.pop("fleeing", None)
    world.became(monster, "home")


def _next_step(world: World, monster: Monster, goal: Cell) -> Cell | None:
    """The next cell toward a goal: around other monsters if possible, else behind them."""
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
        hooks.notify(hooks.APPROACHED, world, monster)
