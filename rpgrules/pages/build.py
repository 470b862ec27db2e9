"""The character that an address describes: `class`, `level`, `wear.SLOT` and `dose.ITEM`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from msgspec.structs import replace

from rpgrules import engine
from rpgrules.engine import Character, Rules, limits
from rpgrules.engine.dice import average
from rpgrules.engine.formulas.syntax import plain
from rpgrules.engine.packs.shapes import Item, Slot
from rpgrules.pages.appearance import title
from rpgrules.pages.time_limit import time_limited

MOST_DOSES = 99  # a potion counts once for each of its effects
POTIONS_OFFERED = 12  # the gear page leads to the others


@dataclass(frozen=True)
class SlotChoice:
    slot: Slot
    choices: list[Item]
    worn: Item | None


@dataclass(frozen=True)
class Dose:
    potion: Item
    typed: str
    count: int


def whole_number(typed: str, lowest: int, highest: int) -> int | None:
    digits = plain(typed).strip()
    fits = digits.isdecimal() and len(digits) <= limits.TEXT_LENGTH
    return int(digits) if fits and lowest <= int(digits) <= highest else None


def is_potion(rules: Rules, item: Item) -> bool:
    """Whether using it shows on a sheet whose pools are full."""
    return rules.is_usable(item) and any(effect.permanent for effect in item.use)


class Build:
    """What was typed wrongly goes into `errors`. What these rules lack is replaced, with a note."""

    def __init__(self, rules: Rules, query: Mapping[str, str]) -> None:
        self.rules, self.query = rules, query
        self.errors: dict[str, str] = {}
        self.notes: list[str] = []

        first = next(iter(rules.archetypes.values()))
        self.archetype = rules.archetypes.get(query.get("class", first.id), first)
        if self.archetype.id != query.get("class", first.id):
            self.notes.append(_("That class is not in the rulebook."))
        # A fair fight with the first sparring partner, unless another level is asked for.
        usual_level = next((partner.level for partner in rules.characters.values()), 1)
        self.typed_level = query.get("level", str(usual_level))
        level = whole_number(self.typed_level, 1, limits.HIGHEST_LEVEL)
        if level is None:
            message = _("A level is a whole number from 1 to %(high)s.")
            self.errors["level"] = message % {"high": limits.HIGHEST_LEVEL}
        self.level = level or 1
        self.slots = [self._slot_choice(slot) for slot in rules.slots.values()]
        self.doses = self._doses()

    @cached_property
    def character(self) -> Character:
        """The built character, with full pools. A potion with a roll gives its average."""
        rules = self.rules
        hero = engine.new_character(rules, self.archetype.id, self.level)
        for id in time_limited(
            dose.potion.id for dose in self.doses for _each in range(dose.count)
        ):
            hero = engine.filled(
                rules, engine.use(rules, engine.give(rules, hero, id), id, average)
            )
        worn = {choice.slot.id: choice.worn.id for choice in self.slots if choice.worn}
        return engine.filled(rules, replace(hero, equipped=worn))

    def parameters(self) -> dict[str, str]:
        return {
            "class": self.archetype.id,
            "level": str(self.level),
            **{
                f"wear.{choice.slot.id}": choice.worn.id if choice.worn else ""
                for choice in self.slots
            },
            **{f"dose.{dose.potion.id}": str(dose.count) for dose in self.doses if dose.count},
        }

    def _slot_choice(self, slot: Slot) -> SlotChoice:
        choices = {
            id: item
            for id, item in self.rules.items.items()
            if self.rules.slot_for(item) == slot.id and item.fits(self.archetype.id)
        }
        starting = next((id for id in self.archetype.starts_with if id in choices), "")
        wanted = self.query.get(f"wear.{slot.id}", starting)
        if wanted and wanted not in choices:
            self._note_misfit(self.rules.items.get(wanted))
            wanted = starting
        return SlotChoice(slot, list(choices.values()), choices.get(wanted))

    def _doses(self) -> list[Dose]:
        doses, room = [], MOST_DOSES
        potions = (item for item in self.rules.items.values() if is_potion(self.rules, item))
        for number, potion in enumerate(potions):
            typed = self.query.get(f"dose.{potion.id}")
            if typed is None and number >= POTIONS_OFFERED:
                continue
            count = whole_number((typed or "").strip() or "0", 0, room // len(potion.use))
            if count is None:
                message = _("%(item)s: enter a whole number from 0 to %(high)s.")
                parts = {"item": title(potion), "high": room // len(potion.use)}
                self.errors.setdefault("doses", message % parts)
            elif count and not potion.fits(self.archetype.id):
                self._note_misfit(potion)
                count = 0
            room -= (count or 0) * len(potion.use)
            doses.append(Dose(potion, typed or "0", count or 0))
        return doses

    def _note_misfit(self, item: Item | None) -> None:
        if item:
            message = _("%(item)s does not suit this class, so it was put aside.")
            self.notes.append(message % {"item": title(item)})
        else:
            self.notes.append(_("That item is not in the rulebook."))
