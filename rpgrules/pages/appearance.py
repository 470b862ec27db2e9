"""The names and pictures of entities. A pack's `Data` may hold anything, so it is checked."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.utils.translation import get_language

from rpgrules.engine import Rules
from rpgrules.engine.packs.shapes import Archetype, Entity, Item, Skill, Stat, Template

SPRITE = "rpgrules/icons.svg"
PORTRAITS = ("warrior", "mage", "rogue", "veteran", "wanderer")
TINTS = 6
ROLE_ICONS = {"health": "heart", "attack": "sword", "defence": "shield"}
# For the item types that modders are likely to choose, where the icon has another name.
ICON_ALIASES = {
    "armor": "armour",
    "blade": "sword",
    "cloak": "robe",
    "helm": "helmet",
    "hood": "hat",
    "knife": "dagger",
    "necklace": "amulet",
    "tome": "book",
    "wand": "staff",
}
LONGEST_ABOUT = 400


@cache
def icons() -> frozenset[str]:
    sprite = Path(str(finders.find(SPRITE))).read_text(encoding="utf-8")
    return frozenset(re.findall(r'<symbol id="([a-z]+)"', sprite))


def language() -> str:
    return get_language() or "en"


def title(entity: Entity) -> str:
    return entity.title(language())


def in_language(text: Any) -> str:
    """From a text, or from an object with `en` and `zh`."""
    if isinstance(text, dict):
        first, second = ("zh", "en") if language().startswith("zh") else ("en", "zh")
        text = text.get(first) or text.get(second)
    return text[:LONGEST_ABOUT] if isinstance(text, str) else ""


def word(rules: Rules, key: str) -> str:
    """An item type or a stat group, as the packs' `Data.Words` translate it."""
    for pack in reversed(rules.packs):
        words = pack.data.get("Words")
        if isinstance(words, dict) and (found := in_language(words.get(key))):
            return found
    return key


def icon_of(rules: Rules, entity: Entity) -> str:
    wishes = [entity.data.get("Icon")]
    match entity:
        case Item():
            wishes += entity.type, ICON_ALIASES.get(entity.type or "")
            wishes.append("potion" if entity.use else "gem" if rules.slot_for(entity) else "pouch")
        case Skill():
            wishes.append("heal" if entity.heals else "stun" if entity.stun else "spark")
        case Stat():
            wishes += ROLE_ICONS.get(entity.binds or ""), "drop" if entity.is_pool else "gem"
    return next((wish for wish in wishes if isinstance(wish, str) and wish in icons()), "scroll")


def portrait_of(rules: Rules, entity: Archetype | Template) -> tuple[str, int]:
    """Its name, and a tint that tells apart the classes that have none of their own."""
    if (wish := entity.data.get("Portrait")) in PORTRAITS:
        return str(wish), 0
    if isinstance(entity, Template) and entity.archetype:
        return portrait_of(rules, rules.archetypes[entity.archetype])
    return "wanderer", _tints(rules).get(entity.id, 0)


@lru_cache(maxsize=4)
def _tints(rules: Rules) -> dict[str, int]:
    faceless = (
        id for id, each in rules.archetypes.items() if each.data.get("Portrait") not in PORTRAITS
    )
    return {id: number % TINTS for number, id in enumerate(faceless)}


def percent(number: Fraction) -> str:
    return f"{float(number):g}%"
