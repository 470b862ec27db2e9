"""The seventeen cards, and the groups that the rules sort them into."""

from enum import StrEnum


class Role(StrEnum):
    VILLAGER = "villager"
    SEER = "seer"
    WITCH = "witch"
    HUNTER = "hunter"
    GUARD = "guard"
    IDIOT = "idiot"
    KNIGHT = "knight"
    CUPID = "cupid"
    GRAVEKEEPER = "gravekeeper"
    DEMON_HUNTER = "demonHunter"
    DREAM_SEER = "dreamSeer"
    WOLF = "wolf"
    WHITE_WOLF = "whiteWolf"
    WOLF_BEAUTY = "wolfBeauty"
    HIDDEN_WOLF = "hiddenWolf"
    GARGOYLE = "gargoyle"
    CURSED_FOX = "cursedFox"


class Camp(StrEnum):
    GOOD = "good"
    WOLF = "wolf"
    FOX = "fox"
    LOVERS = "lovers"


class Cause(StrEnum):
    CHECKED = "checked"
    DREAM = "dream"
    POISON = "poison"
    HUNT = "hunt"
    BACKLASH = "backlash"
    KNIFE = "knife"
    CHARM = "charm"
    HEARTBREAK = "heartbreak"
    EXILE = "exile"
    SHOT = "shot"
    WOLF_SHOT = "wolf_shot"
    EXPLODE = "explode"
    DUEL = "duel"


PACK = frozenset({Role.WOLF, Role.WHITE_WOLF, Role.WOLF_BEAUTY})
WOLF_CHAT = PACK | {Role.HIDDEN_WOLF}
WOLF_CARDS = WOLF_CHAT | {Role.GARGOYLE}
GODS = frozenset(Role) - WOLF_CARDS - {Role.VILLAGER, Role.CURSED_FOX}
EXPLODERS = frozenset({Role.WOLF, Role.WHITE_WOLF})
KNIFE_SUCCESSION = (PACK, frozenset({Role.HIDDEN_WOLF}), frozenset({Role.GARGOYLE}))


def camp_of(role: Role) -> Camp:
    if role in WOLF_CARDS:
        return Camp.WOLF
    return Camp.FOX if role is Role.CURSED_FOX else Camp.GOOD
