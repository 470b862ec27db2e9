"""The `move` intent: it steps, attacks, unlocks, talks or climbs, by what the next cell holds."""

from typing import NamedTuple

from msgspec.structs import replace

from tower.rules import hooks, places
from tower.rules.events import Left, Met, Moved, Sealed, Unlocked
from tower.rules.fighting import combat, telegraphs, turns, wounds
from tower.rules.geometry.grid import RIME, WALL, Cell
from tower.rules.hero import belongings, vitals
from tower.rules.intents import Refusal, refuse
from tower.rules.state import HERO, Monster, Thing
from tower.rules.viewing.view_types import MoveKind, Price
from tower.rules.world import World

WAYS_UP = ("stairs", "gate")
TRAIL = 2


class MoveTarget(NamedTuple):
    does: MoveKind
    monster: Monster | None = None
    thing: Thing | None = None
    refusal: Refusal | None = None


def read(world: World, offset: int) -> MoveTarget:
    level, cell = world.level, world.hero.cell + offset
    if world.is_solid(cell):
        return MoveTarget("blocked", refusal="wall" if level.tiles[cell] == WALL else "arena_shut")
    thing = world.fixture_at(cell)
    if thing and thing.kind.endswith("_door"):
        return MoveTarget(
            "unlock", None, thing, belongings.shortfall(world, door_price(world, thing))
        )
    if monster := world.monster_at(cell):
        return MoveTarget("attack", monster)
    if thing and thing.kind in WAYS_UP:
        barred = any(monster.boss for monster in level.monsters)
        return MoveTarget("climb", None, thing, "boss_alive" if barred else None)
    if thing and (thing.kind in hooks.DEALS.handlers or thing.kind in hooks.BUMPED.handlers):
        return MoveTarget("meet", None, thing, "spent" if thing.spent else None)
    if thing:
        return MoveTarget("blocked", refusal="wall")
    if any(each.cell == cell for each in level.things):
        return MoveTarget("take")
    far = next(filter(None, (reach(world, offset) for reach in hooks.REACH.hero(world))), None)
    return MoveTarget("attack", far) if far else MoveTarget("step")


def move(world: World, offset: int) -> None:
    does, monster, thing, refusal = read(world, offset)
    if refusal:
        refuse(refusal)
    if monster:
        if reached := monster.cell != world.hero.cell + offset:
            monster.notes["reached"] = 1
        combat.bump(world, monster, reached)
    elif not thing:
        step(world, offset)
    elif does == "unlock":
        belongings.pay(world, door_price(world, thing), "crowbar")
        open_door(world, thing)
        hooks.notify(hooks.UNLOCKED, world, thing)
    elif does == "climb":
        places.climb(world)
        return
    elif thing.kind in hooks.BUMPED.handlers:
        hooks.BUMPED.handlers[thing.kind](world, thing)
    else:
        world.run.panel = thing.id
        world.tell(Met(thing.kind))
        return
    turns.pass_turn(world)


def door_price(world: World, door: Thing) -> Price:
    price = Price(token=door.kind.replace("_door", "_key"))
    for adjust in hooks.LOCK.hero(world):
        price = adjust(world, door, price)
    return price


def open_door(world: World, door: Thing) -> None:
    world.level.things.remove(door)
    world.run.tally.doors += 1
    world.tell(Unlocked(door.kind, door.cell), door.cell)


def step(world: World, offset: int) -> None:
    hero, left, end = world.hero, world.hero.cell, telegraphs.step_end(world, offset)
    slid = world.level.tiles[left + offset] == RIME and telegraphs.is_slippery(world)
    world.deeds.add("step")
    hero.trail = [left, *(cell for cell in hero.trail if cell not in (left, end))][:TRAIL]
    hero.strides = hero.strides + 1 if offset == hero.heading else 1
    hero.cell, hero.heading = end, offset
    world.tell(Moved(HERO, end, "slide" if slid else "step"))
    world.look()
    if slid and (struck := world.monster_at(end + offset)):
        hooks.notify_monster(hooks.SLID_INTO, world, struck)
    _pick_up(world)
    _enter_arena(world)
    telegraphs.hero_stepped(world, left)
    for monster in world.foes_on(world.lit):
        for hazard in hooks.HAZARD.monster(monster):
            if amount := hazard(world, monster).get(end):
                vitals.harm(world, amount, monster.kind, monster)


def _pick_up(world: World) -> None:
    for thing in [each for each in world.level.things if each.cell == world.hero.cell]:
        good = thing.goods["it"]
        if belongings.no_room(world, good):
            world.tell(Left(good))
            continue
        world.level.things.remove(thing)
        if "pile" in thing.notes:
            good = replace(good, amount=hooks.adjusted(hooks.GOLD, world, good.amount))
            world.run.tally.gold += good.amount
        belongings.receive(world, good)


def would_shut(world: World, cell: Cell) -> bool:
    arena = world.level.arena
    return bool(arena and cell in arena) and any(m.mood == "sealed" for m in world.level.monsters)


def _enter_arena(world: World) -> None:
    if not would_shut(world, world.hero.cell):
        return
    level = world.level
    level.shut, level.notes["untouched"] = True, 1
    wounds.cancel(world, list(level.telegraphs))
    for monster in level.monsters:
        if monster.mood == "sealed":
            monster.mood, monster.notes["born"] = "awake", world.turn
            if monster.boss:
                world.tell(Sealed(True, monster.kind))
    hooks.notify(hooks.SHUT_IN, world)
