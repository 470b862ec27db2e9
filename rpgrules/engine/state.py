"""A character as a game stores it: ids and numbers, which mean something under a set of rules."""

from msgspec import Struct

ACTION_POINTS = 3


class Gain(Struct, frozen=True):
    """What one source, such as a kind of potion, has added to a base for good."""

    source: str
    stat: str
    amount: int


class Boost(Struct, frozen=True):
    """A bonus that a game grants by rules of its own: an affix, a rune, a blessing."""

    source: str
    stat: str
    flat: int = 0
    percent: int = 0


class Character(Struct, frozen=True, omit_defaults=True):
    archetype: str | None = None
    level: int = 1
    own_stats: dict[str, str] = {}  # formulas
    own_skills: tuple[str, ...] = ()
    gains: tuple[Gain, ...] = ()
    boosts: tuple[Boost, ...] = ()
    bag: tuple[str, ...] = ()
    equipped: dict[str, str] = {}  # by slot; an empty slot is left out
    current: dict[str, int] = {}  # by pool
    points: int = ACTION_POINTS
    stun: int = 0

    @property
    def has_sheet(self) -> bool:
        return bool(self.archetype or self.own_stats)
