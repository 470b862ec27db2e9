"""One file for each kind of monster. The Sentry has none: it is what every guard does."""

from tower.rules.monsters import (
    arbalist,
    cantor,
    cutpurse,
    elites,
    gnawer,
    hexstone,
    ooze,
    powder_beetle,
    ram,
    shellback,
)

__all__ = [
    "arbalist", "cantor", "cutpurse", "elites", "gnawer", "hexstone", "ooze", "powder_beetle",
    "ram", "shellback",
]  # fmt: skip
