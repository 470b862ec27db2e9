"""The rules of bases, affixes and sets. Those that only add to a stat are Boosts in the pack."""

from fractions import Fraction

from tower.rules import hooks
from tower.rules.fighting import wounds
from tower.rules.hero import vitals
from tower.rules.hooks import Blow, Hit, power
from tower.rules.state import Element, Monster, Thing
from tower.rules.viewing.view_types import Price
from tower.rules.world import World

# Bases


@hooks.BRACE.of("unwieldy")
def unwieldy(world: World, blow: Blow) -> None:
    blow.dodge = 0


@hooks.COMPOSE.of("piercing")
def piercing(world: World, hit: Hit) -> None:
    if hit.contact:
        hit.pierce = max(hit.pierce, min(Fraction(1), _share(world, "piercing", "pierce")))


@hooks.POWER.of("refracting")
def refracting(world: World, amount: int) -> int:
    return amount + amount * world.number("refracting", "power") // 100


@hooks.BRACE.of("ashen")
def ashen(world: World, blow: Blow) -> None:
    if blow.telegraphed:
        blow.share *= max(Fraction(0), 1 - _share(world, "ashen", "less"))


def _share(world: World, id: str, name: str) -> Fraction:
    return Fraction(world.number(id, name), 100)


# Weapon affixes


@hooks.COMPOSE.of("keen")
def keen(world: World, hit: Hit) -> None:
    hit.crit_chance += world.number("keen", "crit")


@hooks.COMPOSE.of("sundering")
def sundering(world: World, hit: Hit) -> None:
    hit.ignores += world.run.floor * world.number("sundering", "floors")


@hooks.KILL.of("thirsting")
def thirsting(world: World, dead: Monster) -> None:
    if dead.pays:
        amount = vitals.share_of_health(world, world.number("thirsting", "heal"))
        vitals.heal(world, max(1, amount), "thirsting")


@hooks.COMPOSE.of("opening")
def opening(world: World, hit: Hit) -> None:
    if hit.target.health == hit.target.max_health:
        hit.raw += power(world, "opening")


@hooks.COMPOSE.of("heavy")
def heavy(world: World, hit: Hit) -> None:
    if hit.skill:
        hit.raw += power(world, "heavy")


# Body affixes


@hooks.HURT.of("spined")
def spined(world: World, attacker: Monster) -> None:
    wounds.indirect(world, attacker, power(world, "spined"), "spined")


@hooks.SHUT_IN.of("sheltered")
def sheltered(world: World) -> None:
    amount = power(world, "sheltered")
    vitals.shield(world, amount, world.hero.shield + amount)


@hooks.FLASK.of("steeped")
def steeped(world: World, percent: int) -> int:
    return percent + world.number("steeped", "heal")


# Accessory affixes


@hooks.SKILL_COST.of("frugal")
def frugal(world: World, cost: int) -> int:
    return cost * max(0, 100 - world.number("frugal", "less")) // 100


@hooks.GOLD.of("gilded")
def gilded(world: World, gold: int) -> int:
    return gold + gold * world.number("gilded", "gold") // 100


@hooks.REACTED.of("catalytic")
def catalytic(world: World, monster: Monster, incoming: Element) -> None:
    vitals.restore(world, world.number("catalytic", "mana"))


# Sets


@hooks.WAITED.of("nightwatch_pair")
def brace(world: World) -> None:
    world.hero.notes["braced"] = 1


@hooks.BRACE.of("nightwatch_pair")
def nightwatch_pair(world: World, blow: Blow) -> None:
    if "braced" in world.hero.notes:
        blow.share *= Fraction(1, 2)


@hooks.WAITED.of("nightwatch_full")
def take_aim(world: World) -> None:
    world.hero.notes["aimed"] = 1


@hooks.COMPOSE.of("nightwatch_full")
def nightwatch_full(world: World, hit: Hit) -> None:
    hit.sure_crit |= bool(world.hero.notes.pop("aimed", 0))


@hooks.REACTED.of("stormglass_pair")
def stormglass_pair(world: World, monster: Monster, incoming: Element) -> None:
    vitals.shield(world, power(world, "stormglass_pair"), cap=power(world))


@hooks.OVERLOAD_REACH.of("stormglass_full")
def stormglass_full(world: World, reach: int) -> int:
    return reach + world.number("stormglass_full", "reach")


@hooks.UNLOCKED.of("magpie_pair")
def magpie_pair(world: World, door: Thing) -> None:
    amount = vitals.share_of_health(world, world.number("magpie_pair", "heal"))
    vitals.heal(world, amount, "magpie_pair")


@hooks.LOCK.of("magpie_full")
def magpie_full(world: World, door: Thing, price: Price) -> Price:
    return Price() if door.kind == "brass_door" and "magpie" not in world.level.notes else price


@hooks.UNLOCKED.of("magpie_full")
def count_the_door(world: World, door: Thing) -> None:
    if door.kind == "brass_door":
        world.level.notes["magpie"] = 1
