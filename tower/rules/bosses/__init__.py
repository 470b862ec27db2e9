"""One file for each boss. Its mechanic takes the place of every third turn."""

from tower.rules.bosses import (
    bellringer,
    censor,
    cistern_matron,
    dusk_king,
    grafter,
    kiln_heart,
    porter,
    rime_duchess,
    understudy,
)

__all__ = [
    "bellringer", "censor", "cistern_matron", "dusk_king", "grafter", "kiln_heart", "porter",
    "rime_duchess", "understudy",
]  # fmt: skip
