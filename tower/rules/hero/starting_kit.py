"""What a hero sets out with: the class's kit, and what talents and an heirloom make of it."""

from msgspec.structs import replace

from rpgrules.engine import new_character
from tower.rules.hero import bag, belongings, loot, vitals
from tower.rules.packs.book import Book, tuned
from tower.rules.state import Good, Options
from tower.rules.world import World


def allows(book: Book, options: Options) -> bool:
    known = options.archetype in book.rules.archetypes and set(options.twists) <= set(book.twists)
    mortal = "health" in book.rules.roles
    if not (known and mortal and 0 <= options.nightmare <= len(book.nightmares)):
        return False
    for limit, kind in (("most_talents", book.talents), ("most_mutators", book.mutators)):
        chosen = [id for id in options.twists if id in kind]
        if len(chosen) > min(len(set(chosen)), tuned(book, options, limit, 0, 1, 0)):
            return False
    return True


def equip(world: World) -> None:
    book, hero, options = world.book, world.hero, world.run.options
    vitals.set_character(world, new_character(book.rules, options.archetype))
    gold = world.value("start_gold") * max(0, world.value("start_gold_percent")) // 100
    belongings.add(world, "gold", max(0, gold + world.value("start_bonus")))
    belongings.add(world, "flask", max(0, world.value("start_flasks") * world.value("flasks")))
    belongings.add(world, "brass_key", max(0, world.value("start_keys")))

    bases = book.rules.archetypes[options.archetype].starts_with[: world.value("bag")]
    kit = [loot.plain(base, f"start{number}") for number, base in enumerate(bases)]
    heirlooms = [Good("gear", gear=options.heirloom.gear)] if options.heirloom else []
    for good in (*heirlooms, *kit):
        belongings.receive(world, good)
        if good.gear and book.slot(good.gear.base):
            bag.put_to_use(world, good.gear)
    if weapon := hero.worn.get("weapon"):
        bag.swap(world, replace(weapon, plus=world.value("start_plus")))
    hero.health = world.build.health
    hero.pools = {pool: world.build.sheet[pool] for pool in hero.pools}
