"""The rules on the hero's side: classes, gear, mutators, and the runes in four groups."""

from tower.rules.perks import (
    classes,
    contact_runes,
    element_runes,
    fortune_runes,
    gear,
    mutators,
    survival_runes,
)

__all__ = [
    "classes", "contact_runes", "element_runes", "fortune_runes", "gear", "mutators",
    "survival_runes",
]  # fmt: skip
