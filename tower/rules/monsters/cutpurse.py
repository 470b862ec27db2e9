"""Dodges, steals with its first hit, and runs home. What it carries drops when it dies."""

from tower.rules.events import Lost
from tower.rules.hero import belongings
from tower.rules.hooks import DREW_BLOOD, EVASION
from tower.rules.state import Good, Monster
from tower.rules.world import World

KEYS = ("brass_key", "silver_key", "dusk_key")


@EVASION.of("cutpurse")
def dodge_chance(world: World, cutpurse: Monster) -> int:
    return world.number("cutpurse", "dodge")


@DREW_BLOOD.of("cutpurse")
def steal(world: World, cutpurse: Monster) -> None:
    if "stole" in cutpurse.notes:
        return
    cutpurse.notes["stole"] = 1
    gold = Good("gold", belongings.held(world, "gold") * world.number("cutpurse", "gold") // 100)
    prize = next((Good(key) for key in KEYS if belongings.held(world, key)), gold)
    if prize.amount:
        belongings.add(world, prize.kind, -prize.amount)
        cutpurse.carries.append(prize)
        world.tell(Lost(prize, thief="cutpurse"))
    if cutpurse.cell != cutpurse.post:
        cutpurse.mood, cutpurse.notes["fleeing"] = "homing", 1
        world.became(cutpurse, "homing")
