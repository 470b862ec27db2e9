"""Warnings about packs that load, but probably do not do what their author meant."""

from collections.abc import Iterator

from rpgrules.engine.errors import Place, Problem
from rpgrules.engine.rules import Rules
from rpgrules.engine.words import _, nearest


def advice(rules: Rules) -> Iterator[Problem]:
    types = list(dict.fromkeys(type for slot in rules.slots.values() for type in slot.accepts))
    for item in rules.items.values():
        place = Place(rules.authors[item.id][-1], item.id)
        if item.modifiers and not rules.slot_for(item):
            message = _("No slot accepts this item, so its Modifiers never count.")
            yield Problem("advice", place.at("Type"), message, nearest(item.type or "", types))
        if item.use and rules.slot_for(item):
            message = _("Gear cannot be used, so its Use never counts.")
            fix = _("Give it a Type that no slot accepts.")
            yield Problem("advice", place.at("Use"), message, fix)
    for character in rules.characters.values():
        if not (character.archetype or character.stats):
            place = Place(rules.authors[character.id][-1], character.id, "Archetype")
            message = _("This character has no sheet.")
            yield Problem("advice", place, message, _("Give it an archetype, or stats of its own."))
