"""By thirds of health: the line, the rows, the rings. Each change darkens the arena's rim."""

from tower.rules.bosses import bellringer, kiln_heart, porter
from tower.rules.bosses.arena import arena_of
from tower.rules.fighting import telegraphs
from tower.rules.geometry.grid import ring_of
from tower.rules.hooks import CHEATS_DEATH, LANDS, MECHANIC, WOUNDED
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World

PHASES = (porter.raise_the_maul, kiln_heart.glow, bellringer.toll)


@MECHANIC.of("dusk_king")
def decree(world: World, king: Monster) -> None:
    phase = king.notes.get("mechanics" if "risen" in king.notes else "phase", 0)
    PHASES[phase % len(PHASES)](world, king)


@WOUNDED.of("dusk_king")
def call_the_dusk(world: World, king: Monster) -> None:
    arena = arena_of(world)
    thirds_lost = (king.max_health - king.health) * len(PHASES) // king.max_health
    for phase in range(king.notes.get("phase", 0), thirds_lost):
        king.notes["phase"] = phase + 1
        world.became(king, "phase")
        rim = (c for c in arena.cells if ring_of(arena.centre, c) == arena.width // 2 - phase)
        dusk = telegraphs.mark(world, king, "dusk", rim, turns=world.number("dusk_king", "warning"))
        dusk.maker = telegraphs.NOBODY


@LANDS.of("dusk")
def darken(world: World, dusk: Telegraph) -> None:
    world.level.dark += 1


@CHEATS_DEATH.of("dusk_king")
def rise(world: World, king: Monster) -> bool:
    """Last Light."""
    if "risen" in king.notes or not world.value("king_rises"):
        return False
    king.notes["risen"] = 1
    king.health = king.max_health * world.number("dusk_king", "rise") // 100
    world.became(king, "risen")
    return True
