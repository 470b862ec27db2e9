"""The names and pictures of entities. `Data` is free, so nothing in it is trusted to fit."""

import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.translation import get_language

from rpgrules.engine import Rules
from rpgrules.engine.packs.shapes import Archetype, Entity, Item, Skill, Stat, Template

SPRITE = "rpgrules/icons.svg"
PORTRAITS = ("warrior", "mage", "rogue", "veteran", "wanderer")
ROLE_ICONS = {"health": "heart", "attack": "sword", "defence": "shield"}
# For the item types that modders are likely to choose, where the icon has another name.
KINDRED_ICONS = {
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
            wishes += entity.type, KINDRED_ICONS.get(entity.type or "")
            wishes.append("potion" if entity.use else "gem" if rules.slot_for(entity) else "pouch")
        case Skill():
            wishes.append("heal" if entity.heals else "stun" if entity.stun else "spark")
        case Stat():
            wishes += ROLE_ICONS.get(entity.binds or ""), "drop" if entity.is_pool else "gem"
    return next((wish for wish in wishes if isinstance(wish, str) and wish in icons()), "scroll")


def portrait_of(rules: Rules, entity: Archetype | Template) -> str:
    wish = entity.data.get("Portrait")
    if wish not in PORTRAITS and isinstance(entity, Template) and entity.archetype:
        return portrait_of(rules, rules.archetypes[entity.archetype])
    return static(f"rpgrules/portraits/{wish if wish in PORTRAITS else 'wanderer'}.svg")


def percent(number: Fraction) -> str:
    return f"{float(number):g}%"
