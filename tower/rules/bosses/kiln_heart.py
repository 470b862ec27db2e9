"""Never moves. Odd rows glow, then even columns; just after a burst it has no armour."""

from tower.rules.bosses.arena import arena_of, mark_attack
from tower.rules.fighting import telegraphs
from tower.rules.geometry.grid import xy
from tower.rules.hooks import ARMOUR, LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("kiln_heart")
def mark_rows_or_columns(world: World, boss: Monster) -> None:
    arena = arena_of(world)
    boss.notes["flares"] = flares = boss.notes.get("flares", 0) + 1
    odd_rows = [cell for cell in arena.cells if (xy(cell)[1] - arena.y) % 2 == 0]
    even_columns = [cell for cell in arena.cells if (xy(cell)[0] - arena.x) % 2 == 1]
    mark_attack(world, boss, "flare", odd_rows if flares % 2 else even_columns)


@LANDS.of("flare")
def strike_and_lose_armour(world: World, flare: Telegraph) -> None:
    telegraphs.strike_cells(world, flare)
    if (boss := world.monster(flare.maker)) and boss.kind == "kiln_heart":
        boss.notes["bare"] = world.turn + world.number("kiln_heart", "bare")
        world.became(boss, "bared")


@ARMOUR.of("kiln_heart")
def current_armour(world: World, boss: Monster, armour: int) -> int:
    return 0 if world.turn <= boss.notes.get("bare", -1) else armour
