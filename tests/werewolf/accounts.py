"""What each card may know, written from the rulebook. It imports nothing from the game.

A card that is not listed here gives its `ACCOUNT` in its own test file, `cards/test_<card>.py`.
"""

from typing import NamedTuple


class Account(NamedTuple):
    knife: int = 0  # its place in the knife's succession, where 1 is the pack
    sees_pack: bool = False  # without being of it
    marked_for: str = ""  # who can tell it from a plain wolf: "pack", or "all" who see the pack
    sees: str = ""  # the "victim", or the "lovers"
    recalls: tuple[str, ...] = ()  # the keys of its memory that it may know
    acts: str = ""  # "early", "before the knife" or "at any time"
    nights: range = range(1, 1000)


PLAIN, AIMS = Account(), Account(acts="at any time", recalls=("last_target",))
LISTED = {
    **dict.fromkeys(["villager", "hunter", "idiot", "knight", "gravekeeper", "cursedFox"], PLAIN),
    "seer": Account(acts="at any time"),
    "witch": AIMS._replace(sees="victim", recalls=("last_target", "antidote", "poison")),
    "guard": AIMS,
    "cupid": Account(acts="at any time", nights=range(1, 2), sees="lovers"),
    "demonHunter": Account(acts="at any time", nights=range(2, 1000)),
    "dreamSeer": AIMS,
    "wolf": Account(knife=1),
    "whiteWolf": Account(knife=1, marked_for="all"),
    "wolfBeauty": AIMS._replace(knife=1, marked_for="pack"),
    "hiddenWolf": Account(knife=2, sees_pack=True),
    "gargoyle": Account(knife=3, acts="before the knife"),
}
