"""The bag, the slots, and using things up."""

from msgspec.structs import replace

from rpgrules.engine.characters import clamped, require_able, require_fit, restore, slot_to_wear
from rpgrules.engine.dice import Roll
from rpgrules.engine.errors import Refused
from rpgrules.engine.formulas.arithmetic import clamp
from rpgrules.engine.packs.shapes import Item, Slot, Stat
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import sheet_of
from rpgrules.engine.state import Character, Gain
from rpgrules.engine.words import _


def give(rules: Rules, character: Character, *items: str) -> Character:
    return replace(character, bag=(*character.bag, *(rules.get(Item, id).id for id in items)))


def take(character: Character, item: str) -> Character:
    if item not in character.bag:
        raise Refused("not_in_bag", _("“%(item)s” is not in the bag.", item=item))
    bag = list(character.bag)
    bag.remove(item)
    return replace(character, bag=tuple(bag))


def equip(rules: Rules, character: Character, item: str) -> Character:
    require_able(rules, character)
    slot = slot_to_wear(rules, character.archetype, rules.get(Item, item))
    character = take(character, item)
    if slot in character.equipped:
        character = give(rules, character, character.equipped[slot])
    return clamped(rules, replace(character, equipped=character.equipped | {slot: item}))


def unequip(rules: Rules, character: Character, slot: str) -> Character:
    require_able(rules, character)
    equipped = dict(character.equipped)
    if not (item := equipped.pop(rules.get(Slot, slot).id, None)):
        raise Refused("empty_slot", _("That slot is empty."))
    return clamped(rules, replace(give(rules, character, item), equipped=equipped))


def use(rules: Rules, character: Character, item: str, roll: Roll) -> Character:
    require_able(rules, character)
    thing = rules.get(Item, item)
    if not rules.is_usable(thing):
        raise Refused("not_usable", _("“%(item)s” cannot be used.", item=item))
    require_fit(character.archetype, thing)
    character = take(character, item)
    for effect in thing.use:
        if effect.permanent:
            amount = effect.permanent.rounded_down(sheet_of(rules, character).names, roll)
            character = gain(rules, character, Gain(item, effect.stat, amount))
        if effect.restore:
            amount = effect.restore.rounded_down(sheet_of(rules, character).names, roll)
            character = restore(rules, character, effect.stat, amount)
    return character


def gain(rules: Rules, character: Character, new: Gain) -> Character:
    """Adds to a base for good."""
    rules.get(Stat, new.stat)
    totals = {(old.source, old.stat): old.amount for old in character.gains}
    totals[new.source, new.stat] = clamp(totals.get((new.source, new.stat), 0) + new.amount)
    gains = tuple(Gain(source, stat, amount) for (source, stat), amount in totals.items())
    return clamped(rules, replace(character, gains=gains))
