"""Seals contact, skills and steps in rotation. Doing what is sealed draws the blow."""

from tower.rules.bosses.arena import blow
from tower.rules.fighting import telegraphs
from tower.rules.hooks import LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World

SEALS = {"seal_contact": "contact", "seal_skill": "skill", "seal_step": "step"}


@MECHANIC.of("censor")
def hold_up_a_seal(world: World, boss: Monster) -> None:
    seal = list(SEALS)[boss.notes.get("mechanics", 0) % len(SEALS)]
    telegraphs.mark(world, boss, seal, [boss.cell], blow(world, boss))


@LANDS.of(*SEALS)
def judge(world: World, seal: Telegraph) -> None:
    if boss := world.monster(seal.maker):
        boss.pause = 1  # judging is this turn's deed, so heeding the seal costs nothing
        if SEALS[seal.kind] in world.deeds:
            seal.cells = [world.hero.cell]
            telegraphs.fall(world, seal)
