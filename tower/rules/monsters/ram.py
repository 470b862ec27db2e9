"""Charges down a line, hits the first in its way, and is stunned if it meets a wall."""

from tower.rules.events import Moved
from tower.rules.fighting import elements, telegraphs, wounds
from tower.rules.geometry.grid import distance, heading
from tower.rules.hooks import LANDS, SPECIAL
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World, is_foe


@SPECIAL.of("ram")
def mark_charge(world: World, ram: Monster) -> bool:
    if ram.mood != "awake" or distance(ram.cell, world.hero.cell) == 1:
        return False
    if line := telegraphs.line_at_hero(world, ram, world.number("ram", "reach")):
        charge = telegraphs.mark(world, ram, "charge", line, ram.attack)
        charge.notes = {"from": ram.cell, "heading": heading(ram.cell, line[0])}
    return bool(line)


@LANDS.of("charge")
def charge(world: World, telegraph: Telegraph) -> None:
    ram, offset = world.monster(telegraph.maker), telegraph.notes["heading"]
    if not ram or ram.cell != telegraph.notes["from"]:
        return
    for _ in range(world.number("ram", "reach")):
        if not is_foe(ram) or ram.stun:
            return
        if not wounds.can_enter(world, ahead := ram.cell + offset):
            break
        elements.enter(world, ram, ahead, Moved(ram.id, ahead, "charge"))
    else:
        ahead = ram.cell + offset
    if world.is_solid(ahead) or world.fixture_at(ahead):
        wounds.stun(world, ram, world.number("ram", "stun"))
    telegraph.cells = [ahead] if ahead in telegraph.cells else []
    if telegraph.cells:
        telegraphs.strike_cells(world, telegraph)
    ram.pause = int(not ram.stun)  # the charge took this turn
