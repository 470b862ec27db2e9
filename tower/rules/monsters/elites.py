"""The six affixes of elites."""

from tower.rules import hooks
from tower.rules.events import Lost
from tower.rules.fighting import combat, wounds
from tower.rules.geometry.grid import distance
from tower.rules.hero import vitals
from tower.rules.hooks import Blow
from tower.rules.state import Good, Monster
from tower.rules.world import World


@hooks.WOKE.of("bannered")
def wake_neighbours(world: World, elite: Monster) -> None:
    for other in world.foes(elite.cell, within=world.number("bannered", "reach")):
        wounds.wake(world, other)


@hooks.AURA.of("bannered")
def boost_neighbours(world: World, elite: Monster, blow: Blow) -> None:
    by, reach = blow.by, world.number("bannered", "reach")
    if by and by is not elite and distance(by.cell, elite.cell) <= reach:
        blow.raw += blow.raw * world.number("bannered", "more") // 100


@hooks.AFTER_CONTACT.of("barbed")
def hurt_attacker(world: World, elite: Monster) -> None:
    vitals.harm(world, world.run.floor, "barbed", elite)


@hooks.TAKES.of("warded")
def halve_damage(world: World, elite: Monster, amount: int, potent: bool) -> int:
    if potent and "unwarded" not in elite.notes:
        elite.notes["unwarded"] = 1
        world.became(elite, "unwarded")
    return amount if "unwarded" in elite.notes else -(-amount // 2)


@hooks.BEFORE_CONTACT.of("forestalling")
def strike_first(world: World, elite: Monster) -> None:
    able = not (elite.stun or elite.pause) and distance(elite.cell, world.hero.cell) == 1
    if able and elite.notes.get("attacked") != world.turn:
        wounds.wake(world, elite)
        combat.attack(world, elite)
        elite.notes["attacked"] = world.turn


@hooks.SPECIAL.of("forestalling")
def has_attacked(world: World, elite: Monster) -> bool:
    return elite.notes.get("attacked") == world.turn


@hooks.DREW_BLOOD.of("hollow")
def drain(world: World, elite: Monster) -> None:
    pools = world.hero.pools
    share = world.build.sheet[vitals.MANA] * world.number("hollow", "drain") // 100
    if drained := min(share, pools.get(vitals.MANA, 0)):
        pools[vitals.MANA] -= drained
        world.tell(Lost(Good("mana", drained), thief=elite.kind))
        wounds.heal(world, elite, drained, "hollow")


@hooks.CHEATS_DEATH.of("restless")
def revive_later(world: World, elite: Monster) -> bool:
    if "rested" in elite.notes:
        return False
    # This turn's timers take off the 1 that is added.
    elite.notes["rested"], elite.fallen = 1, world.number("restless", "turns") + 1
    wounds.cancel(world, [each for each in world.level.telegraphs if each.maker == elite.id])
    world.became(elite, "fallen")
    return True
