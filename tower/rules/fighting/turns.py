"""A turn after the hero's action: telegraphs, monsters, timers, fog."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from tower.rules import hooks
from tower.rules.fighting import deaths, monster_turn, spawning, telegraphs
from tower.rules.geometry.grid import Cell, ring_of
from tower.rules.hero import vitals
from tower.rules.state import Monster
from tower.rules.world import World

FURY_EVERY = 10


def pass_turn(world: World) -> None:
    deaths.settle(world)
    if world.level.place != "floor" or world.extra_action:
        return
    for phase in (telegraphs.land_those_due, monster_turn.monsters_act, _timers):
        if not world.run.ending:
            phase(world)
    world.run.tally.turns += 1
    telegraphs.keep_a_way_out(world)


def _timers(world: World) -> None:
    for monster in world.level.monsters:
        monster.immune = max(0, monster.immune - 1)
        if monster.fallen:
            _count_down_revival(world, monster)
        elif monster.boss and monster.mood == "awake":
            _enrage(world, monster)
    if world.hero.cell in darkness(world):
        vitals.harm(world, world.run.floor, "dusk")
    deaths.settle(world)


def _count_down_revival(world: World, monster: Monster) -> None:
    monster.fallen -= 1
    if not monster.fallen:
        monster.health, monster.mood = max(1, monster.max_health // 2), "awake"
        world.became(monster, "risen")


def _enrage(world: World, boss: Monster) -> None:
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
    level, lit = world.level, world.shown
    if news := [cell for cell in lit if level.known[cell] != level.tiles[cell]]:
        learn(world, news)
    for thing in level.things:
        thing.seen = thing.seen or thing.cell in lit
    level.glimpsed = {id: m for id, m in level.glimpsed.items() if m.cell not in lit}
    for monster in level.monsters:
        if monster.cell in lit:
            world.meet(monster.kind, *monster.affixes)
            level.glimpsed.pop(monster.id, None)
            if monster.mood in ("resting", "sealed", "aside"):
                _remember(world, monster)
            elif world.book.species[monster.kind].rooted:  # awake or not, it will be there
                _remember(world, replace(monster, mood="resting"))
    for number, room in enumerate(level.rooms):
        if world.hero.cell in room and number not in level.entered:
            level.entered.append(number)
    hooks.notify(hooks.LOOKED, world)


def _remember(world: World, monster: Monster) -> None:
    world.level.glimpsed[monster.id] = replace(monster, notes=dict(monster.notes))


def learn(world: World, cells: Iterable[Cell]) -> None:
    level = world.level
    known = list(level.known)
    for cell in cells:
        known[cell] = level.tiles[cell]
    level.known = "".join(known)


def scout(world: World, cells: Collection[Cell]) -> None:
    """The hero knows these cells and all that is on them, as if seen and left."""
    learn(world, cells)
    for thing in world.level.things:
        thing.seen = thing.seen or thing.cell in cells
    for monster in world.level.monsters:
        if monster.cell in cells:
            world.meet(monster.kind, *monster.affixes)
            _remember(world, monster)
