"""Hunts in pairs, and bites harder while another is next to the hero."""

from tower.rules.hooks import AURA, Blow
from tower.rules.state import Monster
from tower.rules.world import World


@AURA.of("gnawer")
def pack_bonus(world: World, gnawer: Monster, blow: Blow) -> None:
    beside_hero = world.foes(world.hero.cell, within=1)
    if blow.by is gnawer and any(m.kind == "gnawer" and m is not gnawer for m in beside_hero):
        blow.raw += blow.raw * world.number("gnawer", "pack") // 100
