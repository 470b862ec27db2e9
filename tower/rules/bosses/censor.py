"""Forbids contact, skills and steps in turn, and hits a hero who does what is forbidden."""

from tower.rules.bosses.arena import blow
from tower.rules.fighting import telegraphs
from tower.rules.hooks import LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World

SEALS = {"seal_contact": "contact", "seal_skill": "skill", "seal_step": "step"}


@MECHANIC.of("censor")
def mark_seal(world: World, boss: Monster) -> None:
    seal = list(SEALS)[boss.notes.get("mechanics", 0) % len(SEALS)]
    telegraphs.mark(world, boss, seal, [boss.cell], blow(world, boss))


@LANDS.of(*SEALS)
def punish_broken_seal(world: World, seal: Telegraph) -> None:
    if boss := world.monster(seal.maker):
        boss.pause = 1  # it does not also attack, so obeying the seal is safe
        if SEALS[seal.kind] in world.deeds:
            seal.cells = [world.hero.cell]
            telegraphs.strike_cells(world, seal)
