"""Uses another boss's mechanic for each third of its health. Each change darkens the rim."""

from tower.rules.bosses import bellringer, kiln_heart, porter
from tower.rules.bosses.arena import arena_of
from tower.rules.fighting import telegraphs
from tower.rules.geometry.grid import ring_of
from tower.rules.hooks import CHEATS_DEATH, LANDS, MECHANIC, WOUNDED
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World

PHASES = (porter.mark_line, kiln_heart.mark_rows_or_columns, bellringer.start_ring)


@MECHANIC.of("dusk_king")
def use_phase_mechanic(world: World, king: Monster) -> None:
    phase = king.notes.get("mechanics" if "risen" in king.notes else "phase", 0)
    PHASES[phase % len(PHASES)](world, king)


@WOUNDED.of("dusk_king")
def advance_phase(world: World, king: Monster) -> None:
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
    """At the nightmare level Last Light, he comes back to life once."""
    if "risen" in king.notes or not world.value("king_rises"):
        return False
    king.notes["risen"] = 1
    king.health = king.max_health * world.number("dusk_king", "rise") // 100
    world.became(king, "risen")
    return True
