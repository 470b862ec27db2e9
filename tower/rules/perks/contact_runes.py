"""Runes about where the hero stands and strikes, and whom a chain picks."""

from tower.rules import hooks
from tower.rules.events import Moved
from tower.rules.fighting import combat, elements, wounds
from tower.rules.geometry.grid import around, heading, ring_of
from tower.rules.hooks import Hit
from tower.rules.state import Monster
from tower.rules.world import World, is_foe


@hooks.REACH.of("long_arm")
def long_arm(world: World, offset: int) -> Monster | None:
    """It lets the hero step out of a telegraph, and leaves to a plain step what it cannot see."""
    here = world.hero.cell
    if any(here in telegraph.cells for telegraph in world.level.telegraphs):
        return None
    far = world.foes_on({here + 2 * offset} & world.lit)
    return next((monster for monster in far if "reached" not in monster.notes), None)


@hooks.COMPOSE.of("long_arm")
def long_arm_damage(world: World, hit: Hit) -> None:
    if hit.reached:
        hit.raw = hit.raw * world.number("long_arm", "share") // 100


@hooks.HIT.of("battering")
def battering(world: World, hit: Hit) -> None:
    target = hit.target
    if not hit.skill or world.book.species[target.kind].rooted:
        return
    offset = heading(world.hero.cell, target.cell)
    for _ in range(world.number("battering", "push")):
        if not is_foe(target):
            return
        if not wounds.can_enter(world, ahead := target.cell + offset):
            for each in (target, *world.foes_on([ahead])):
                wounds.indirect(world, each, hooks.power(world), "battering")
            return
        elements.enter(world, target, ahead, Moved(target.id, ahead, "push"))


@hooks.HIT.of("reapers_step")
def reapers_step(world: World, hit: Hit) -> None:
    if hit.contact and hit.target.dying and world.level.notes.get("reaped") != world.turn:
        world.level.notes["reaped"], world.extra_action = world.turn, True
        world.triggered("reapers_step")


@hooks.DODGED.of("riposte")
def riposte(world: World, attacker: Monster) -> None:
    if ring_of(world.hero.cell, attacker.cell) == 1:
        wounds.indirect(world, attacker, combat.basic_damage(world) // 2, "riposte")


@hooks.COMPOSE.of("run_up")
def run_up(world: World, hit: Hit) -> None:
    hero, target = world.hero, hit.target
    ahead = hero.heading == heading(hero.cell, target.cell)
    ran = hit.contact and ahead and hero.strides >= world.number("run_up", "steps")
    if ran and "run_up" not in target.notes:
        target.notes["run_up"], hit.ignores = 1, target.armour
        hit.stun = world.number("run_up", "stun")
        world.triggered("run_up")


@hooks.HIT.of("crescent")
def crescent(world: World, hit: Hit) -> None:
    share = hit.dealt * world.number("crescent", "share") // 100
    for other in world.foes_on(around(world.hero.cell)):
        if hit.contact and other is not hit.target:
            wounds.indirect(world, other, share, "crescent")


@hooks.WAITED.of("vigil")
def start_vigil(world: World) -> None:
    world.level.notes["vigil"] = world.turn


@hooks.APPROACHED.of("vigil")
def vigil(world: World, monster: Monster) -> None:
    if world.level.notes.get("vigil") == world.turn:
        del world.level.notes["vigil"]
        wounds.indirect(world, monster, combat.basic_damage(world), "vigil")


@hooks.AIM.of("cull")
def lowest_health_first(monster: Monster) -> int:
    return monster.health


@hooks.INDIRECT.of("cull")
def cull(world: World, monster: Monster) -> None:
    is_weak = monster.health * 100 < monster.max_health * world.number("cull", "under")
    if is_weak and not monster.boss:
        wounds.wound(world, monster, monster.health, "cull", potent=True)


@hooks.AIM.of("regicide")
def highest_rank_first(monster: Monster) -> int:
    return 0 if monster.boss else 1 if monster.elite else 2


@hooks.KILL.of("regicide")
def regicide(world: World, dead: Monster) -> None:
    if dead.elite:
        world.triggered("regicide")
        for monster in world.foes_on(world.lit):
            wounds.stun(world, monster, world.number("regicide", "stun"))
