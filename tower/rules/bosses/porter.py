"""Marks three cells in a line. If the blow hits nobody, the boss loses its next turn."""

from tower.rules.bosses.arena import mark_attack
from tower.rules.fighting import telegraphs
from tower.rules.geometry.grid import distance, heading
from tower.rules.hooks import LANDS, MECHANIC, SPECIAL
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("porter")
def mark_line(world: World, boss: Monster) -> None:
    here = world.hero.cell
    offset = heading(boss.cell, here)
    first = here if distance(boss.cell, here) == 1 else here - offset
    mark_attack(world, boss, "maul", (first + offset * n for n in range(3)))


@LANDS.of("maul")
def strike_line(world: World, maul: Telegraph) -> None:
    if not telegraphs.strike_cells(world, maul) and (boss := world.monster(maul.maker)):
        boss.notes["stuck"] = world.turn + 1


@SPECIAL.of("porter", "dusk_king")
def lose_turn_if_stuck(world: World, boss: Monster) -> bool:
    """In the turn after the miss, so that the hero who stepped aside gets a free blow."""
    if stuck := boss.notes.get("stuck") == world.turn:
        world.became(boss, "stuck")
    return stuck
