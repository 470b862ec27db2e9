"""Damage, healing, waking and stuns of monsters. All damage goes through `wound`."""

from collections.abc import Iterable

from tower.rules import hooks
from tower.rules.events import Healed, Struck, Telegraphed
from tower.rules.geometry.grid import Cell, distance
from tower.rules.hooks import Hit
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World, is_foe

PASSED_ON = ("follow_through", "crescent", "cull")  # their amounts are damage already


def armour_of(world: World, monster: Monster) -> int:
    armour = monster.armour // 2 if monster.mark == "venom" else monster.armour
    for adjust in hooks.ARMOUR.monster(monster):
        armour = adjust(world, monster, armour)
    return armour


def wound(
    world: World,
    monster: Monster,
    amount: int,
    source: str,
    *,
    potent: bool = False,
    hit: Hit | None = None,
) -> int:
    """Gives the damage, which may be more than was left. Skills and reactions are potent."""
    if not is_foe(monster):
        return 0
    if source not in PASSED_ON:
        amount = world.damage(amount)
    for adjust in hooks.TAKES.monster(monster):
        amount = adjust(world, monster, amount, potent)
    monster.health = max(0, monster.health - amount)
    how = (True, hit.crit, hit.element) if hit else (False, False, None)
    world.tell(Struck(monster.id, monster.kind, monster.cell, amount, source, *how), monster.cell)
    if monster.health:
        wake(world, monster)
        hooks.notify_monster(hooks.WOUNDED, world, monster)
    elif not any(cheat(world, monster) for cheat in hooks.CHEATS_DEATH.monster(monster)):
        queue_death(world, monster)
        wake(world, monster)
    return amount


def indirect(
    world: World, monster: Monster, amount: int, source: str, *, potent: bool = False
) -> None:
    """Deals damage with no dodge, crit, armour or on-hit trigger."""
    if amount > 0 and is_foe(monster) and world.once(source, monster):
        wound(world, monster, amount, source, potent=potent)
        hooks.notify(hooks.INDIRECT, world, monster)


def queue_death(world: World, monster: Monster) -> None:
    """Adds a monster to the death queue, once."""
    if not monster.dying:
        monster.dying, monster.health = True, 0
        world.dying.append(monster)


def by_priority(world: World, origin: Cell, candidates: Iterable[Monster]) -> list[Monster]:
    """Sorts the targets of an indirect hit: as runes say, then the nearest, then the oldest."""
    aims = hooks.AIM.hero(world)
    return sorted(
        candidates, key=lambda m: (*(aim(m) for aim in aims), distance(origin, m.cell), m.id)
    )


def wake(world: World, monster: Monster) -> None:
    if monster.mood not in ("resting", "homing") or "fleeing" in monster.notes:
        return
    monster.mood = "awake"
    if not monster.dying:
        world.became(monster, "woke")
    hooks.notify_monster(hooks.WOKE, world, monster)
    for other in world.foes():
        for listen in hooks.OTHER_WOKE.monster(other):
            listen(world, other, monster)


def stun(world: World, monster: Monster, turns: int) -> None:
    if is_foe(monster) and not (monster.stun or monster.immune):
        monster.stun = turns
        world.became(monster, "stunned")
        cancel(world, [each for each in world.level.telegraphs if each.maker == monster.id])


def make_immune(world: World, monster: Monster) -> None:
    """Follows a stun or a Whiteout. This turn's timers will take off the 1 that is added."""
    monster.immune = world.value("boss_immunity" if monster.boss else "immunity") + 1


def cancel(world: World, telegraphs: Iterable[Telegraph]) -> None:
    for telegraph in telegraphs:
        world.level.telegraphs.remove(telegraph)
        if cells := tuple(cell for cell in telegraph.cells if cell in world.shown):
            world.tell(Telegraphed(telegraph.kind, "cancelled", cells, telegraph.maker_kind))


def heal(world: World, monster: Monster, amount: int, source: str) -> None:
    gained = min(amount, monster.max_health - monster.health)
    if gained > 0 and is_foe(monster) and monster.mark != "venom":
        monster.health += gained
        world.tell(Healed(monster.id, gained, source, monster.kind, monster.cell), monster.cell)


def can_enter(world: World, cell: Cell) -> bool:
    """No monster passes the arena's gate, either way."""
    return cell != world.level.gate and world.is_clear(cell)
