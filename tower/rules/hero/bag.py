"""Wearing, using and salvaging items."""

from collections.abc import Iterator
from functools import partial

from rpgrules import engine
from tower.rules import hooks
from tower.rules.events import Grew, Handled, Healed, Restored
from tower.rules.hero import belongings, vitals
from tower.rules.hero.build import worn_by
from tower.rules.hooks import Deal
from tower.rules.intents import Intent, Refusal, refuse
from tower.rules.state import HERO, Gear, Good
from tower.rules.world import World


def everything(world: World) -> list[Gear]:
    return [*worn_by(world.book, world.hero), *world.hero.bag]


def find(world: World, uid: str | None) -> Gear:
    found = next((gear for gear in everything(world) if gear.uid == uid), None)
    return found or refuse("no_such_item")


def is_worn(world: World, gear: Gear) -> bool:
    return any(gear.uid == worn.uid for worn in world.hero.worn.values())


def misfit(world: World, gear: Gear) -> Refusal | None:
    fits = world.book.rules.items[gear.base].fits(world.run.options.archetype)
    return None if fits else "cannot_wear"


def swap(world: World, changed: Gear) -> None:
    """Puts an item's new revision wherever the old one is."""
    hero = world.hero
    hero.worn = {s: changed if gear.uid == changed.uid else gear for s, gear in hero.worn.items()}
    hero.bag = [changed if gear.uid == changed.uid else gear for gear in hero.bag]
    world.meet(*changed.affixes)
    vitals.rebuild(world)


def deals(world: World, gear: Gear) -> Iterator[Deal]:
    rules, uid, hero = world.book.rules, gear.uid, world.hero
    if is_worn(world, gear):
        full = belongings.no_room(world, Good("gear", gear=gear))
        effect = partial(_unequip, world, gear)
        yield belongings.deal(world, Intent("unequip", uid=uid), "unequip", effect, refusal=full)
        return
    refusal = misfit(world, gear)
    if world.book.slot(gear.base):
        effect = partial(equip, world, gear)
        yield belongings.deal(world, Intent("equip", uid=uid), "equip", effect, refusal=refusal)
    elif rules.is_usable(rules.items[gear.base]):
        effect = partial(use, world, gear)
        yield belongings.deal(world, Intent("use", uid=uid), "use", effect, refusal=refusal)

    rarity, gold = world.book.rarities[gear.rarity], world.value("salvage_gold")
    shard = Good("shard") if rarity.socket else None

    def salvage() -> None:
        hero.bag.remove(gear)
        world.tell(Handled("salvage", gear))
        for good in filter(None, (Good("gold", gold) if gold else None, shard)):
            belongings.receive(world, good)

    plain = belongings.deal(
        world, Intent("salvage", uid=uid), "salvage", salvage, good=shard, amount=gold
    )
    yield plain
    for more in hooks.SALVAGE.hero(world):
        yield from more(world, gear, plain)


def equip(world: World, gear: Gear) -> None:
    hero, slot = world.hero, world.book.slot(gear.base) or ""
    hero.bag.remove(gear)
    if slot in hero.worn:
        hero.bag.append(hero.worn[slot])
    hero.worn[slot] = gear
    vitals.rebuild(world)
    world.tell(Handled("equip", gear))


def _unequip(world: World, gear: Gear) -> None:
    world.hero.bag.append(world.hero.worn.pop(world.book.slot(gear.base) or ""))
    vitals.rebuild(world)
    world.tell(Handled("unequip", gear))


def use(world: World, gear: Gear) -> None:
    rules, before = world.book.rules, vitals.character(world)
    after = engine.use(rules, engine.give(rules, before, gear.base), gear.base, world.roll)
    world.hero.bag.remove(gear)
    world.tell(Handled("use", gear))
    vitals.set_character(world, after)
    had = {(gain.source, gain.stat): gain.amount for gain in before.gains}
    for gain in after.gains:
        if more := gain.amount - had.get((gain.source, gain.stat), 0):
            world.tell(Grew(gain.stat, more, gear.base))
    for pool, amount in after.current.items():
        if (more := amount - before.current[pool]) > 0:
            health = pool == world.book.health
            world.tell(Healed(HERO, more, gear.base) if health else Restored(pool, more))
    if world.hero.health <= 0:
        world.run.cause = gear.base


def put_to_use(world: World, gear: Gear) -> None:
    """A gift or a starting item: worn if its slot is empty, or else used if it can be."""
    rules, slot = world.book.rules, world.book.slot(gear.base)
    if misfit(world, gear):
        return
    if slot and slot not in world.hero.worn:
        equip(world, gear)
    elif rules.is_usable(item := rules.items[gear.base]) and any(e.permanent for e in item.use):
        use(world, gear)
