"""Items and gems. Each is keyed by its floor and source, so no play changes another."""

from random import Random

from tower.rules.packs.book import Book
from tower.rules.state import Gear, Good
from tower.rules.world import World


def gear(world: World, source: str, least: str = "plain") -> Good:
    book, floor = world.book, world.run.floor
    chance = world.stream("loot", floor, source)
    by_slot: dict[str, list[str]] = {}
    for id, item in book.rules.items.items():
        if (slot := book.rules.slot_for(item)) and item.fits(world.run.options.archetype):
            by_slot.setdefault(slot, []).append(id)
    if not by_slot:
        return gem(world, source)
    base = chance.choice(chance.choice(list(by_slot.values())))
    rarity = book.rarities[name := _raised(world, _rarity(book, chance, floor, least))]
    affixes = affixes_for(book, base)
    item_gear = Gear(
        uid=f"{floor}-{source}",
        base=base,
        level=floor,
        rarity=name,
        affixes=tuple(chance.sample(affixes, min(rarity.affixes, len(affixes)))),
        set=chance.choice(list(book.sets)) if rarity.in_set else None,
        socket=rarity.socket,
    )
    return Good("gear", gear=item_gear)


def _rarity(book: Book, chance: Random, floor: int, least: str) -> str:
    """The weights move evenly from the first floor to the last."""
    names = list(book.rarities)
    names = names[names.index(least) :]
    climbed, left = min(floor, len(book.floors)) - 1, max(0, len(book.floors) - floor)
    weights = [book.rarities[n].first * left + book.rarities[n].last * climbed for n in names]
    return chance.choices(names, weights)[0]


def _raised(world: World, rarity: str) -> str:
    names = list(world.book.rarities)
    return names[min(names.index(rarity) + world.value("rarity_steps"), len(names) - 1)]


def affixes_for(book: Book, base: str) -> list[str]:
    kind = book.gear_kind(base)
    return [id for id, affix in book.affixes.items() if affix.kind == kind]


def gem(world: World, source: str) -> Good:
    chance = world.stream("loot", world.run.floor, source, "gem")
    return Good("gem", gem=chance.choice(list(world.book.gems)))


def plain(base: str, source: str) -> Good:
    return Good("gear", gear=Gear(uid=source, base=base))
