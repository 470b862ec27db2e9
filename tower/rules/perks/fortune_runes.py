"""Runes about doors, guards, gold and the forge."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tower.rules import hooks
from tower.rules.fighting import spawning, wounds
from tower.rules.hero import bag, belongings, vitals
from tower.rules.hooks import Deal
from tower.rules.intents import Intent
from tower.rules.state import Gear, Good, Monster, Thing
from tower.rules.viewing.view_types import Price
from tower.rules.world import World


@hooks.LOCK.of("crowbar")
def crowbar(world: World, door: Thing, price: Price) -> Price:
    if price.token == "brass_key" and not belongings.held(world, "brass_key"):
        return Price(health=vitals.share_of_health(world, world.number("crowbar", "health")))
    return price


@hooks.LOOKED.of("surveyor")
def surveyor(world: World) -> None:
    level = world.level
    if level.place != "floor":
        return
    for thing in level.things:
        thing.seen = thing.seen or thing.kind in ("drop", "chest")
    if len(level.entered) == len(level.rooms) and "surveyed" not in level.notes:
        level.notes["surveyed"] = 1
        world.triggered("surveyor")
        belongings.receive(world, Good("shard"))


def _resting_guards(world: World) -> Iterator[Monster]:
    for monster in world.foes_on(world.lit):
        species = world.book.species[monster.kind]
        if monster.mood == "resting" and monster.pays and not (species.hunts or species.rooted):
            yield monster


@hooks.POWERS.of("toll")
def toll(world: World) -> Iterator[Deal]:
    def stand_aside(guard: Monster) -> None:
        guard.mood = "aside"
        wounds.cancel(world, [each for each in world.level.telegraphs if each.maker == guard.id])
        world.became(guard, "aside")

    for guard in _resting_guards(world):
        gold = world.value("kill_gold") * (world.value("elite_reward") if guard.elite else 1)
        price = Price(gold * world.number("toll", "times"))
        intent = Intent("power", id="toll", target=guard.id)
        yield belongings.deal(world, intent, "toll", partial(stand_aside, guard), price=price)


@hooks.POWERS.of("gauntlet")
def gauntlet(world: World) -> Iterator[Deal]:
    def challenge(guard: Monster) -> None:
        world.level.notes["gauntlet"] = 1
        chance = world.stream("loot", world.run.floor, "gauntlet")
        spawning.promote(world, guard, chance, spawning.GAUNTLET)
        world.became(guard, "promoted")

    for guard in _resting_guards(world):
        if not guard.elite and "gauntlet" not in world.level.notes:
            intent = Intent("power", id="gauntlet", target=guard.id)
            yield belongings.deal(world, intent, "gauntlet", partial(challenge, guard))


@hooks.SALVAGE.of("graft")
def graft(world: World, scrap: Gear, salvage: Deal) -> Iterator[Deal]:
    def move_affix(grafted: Gear) -> None:
        salvage.effect()
        bag.swap(world, grafted)
        world.triggered("graft")

    host = world.hero.worn.get(world.book.slot(scrap.base) or "")
    if host is None:
        return
    for new in scrap.affixes:
        for old in host.affixes:
            if new not in host.affixes and old != host.awakened:
                affixes = tuple(new if affix == old else affix for affix in host.affixes)
                grafted = replace(host, affixes=affixes, revision=host.revision + 1)
                intent = replace(salvage.offer.intent, id=new, option=old)
                offer = replace(salvage.offer, intent=intent, kind="graft", id=new, replaces=old)
                yield Deal(offer, partial(move_affix, grafted), grafted)


@hooks.MISFORGED.of("hot_iron")
def hot_iron(world: World, price: Price) -> None:
    if "hot_iron" not in world.level.notes:
        world.level.notes["hot_iron"] = 1
        world.triggered("hot_iron")
        for good in belongings.goods_in(world, price):
            belongings.receive(world, good)
