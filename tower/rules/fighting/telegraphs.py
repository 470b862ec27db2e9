"""Blows that are marked ahead. They cannot be dodged, and hit monsters too."""

from collections.abc import Iterable
from typing import Literal

from tower.rules import hooks
from tower.rules.events import Telegraphed
from tower.rules.fighting import combat, deaths, wounds
from tower.rules.geometry.grid import OFFSETS, RIME, Cell, heading, in_line
from tower.rules.hooks import Blow
from tower.rules.packs.book import through_armour
from tower.rules.state import HERO, Monster, Telegraph
from tower.rules.world import World

NOBODY = HERO  # as a maker: no stun or death cancels it
TRODDEN_OUT = ("drain", "bulb")


def mark(
    world: World, maker: Monster, kind: str, cells: Iterable[Cell], raw: int = 0, turns: int = 1
) -> Telegraph:
    cells = [cell for cell in dict.fromkeys(cells) if not world.is_solid(cell)]
    due = world.turn + turns
    telegraph = Telegraph(world.next_id(), kind, maker.id, maker.kind, cells, due, raw)
    world.level.telegraphs.append(telegraph)
    _tell(world, telegraph, "marked")
    return telegraph


def _tell(world: World, telegraph: Telegraph, stage: Literal["marked", "landed"]) -> None:
    if cells := tuple(cell for cell in telegraph.cells if cell in world.shown):
        world.tell(Telegraphed(telegraph.kind, stage, cells, telegraph.maker_kind))


def land_those_due(world: World) -> None:
    pending = world.level.telegraphs
    while not world.run.ending and (
        telegraph := next((each for each in pending if each.due <= world.turn), None)
    ):
        pending.remove(telegraph)
        _tell(world, telegraph, "landed")
        hooks.LANDS.handlers.get(telegraph.kind, strike_cells)(world, telegraph)
        deaths.settle(world)


def strike_cells(world: World, telegraph: Telegraph, *, spares_maker: bool = True) -> bool:
    """Strikes whoever stands on the marked cells, and says if anyone did."""
    maker = world.monster(telegraph.maker)
    if maker and combat.misses(world, maker):
        return False
    struck = [m for m in world.foes_on(telegraph.cells) if not (spares_maker and m is maker)]
    for monster in struck:
        amount = through_armour(world.book, telegraph.raw, wounds.armour_of(world, monster))
        wounds.wound(world, monster, amount, telegraph.kind)
    if caught := world.hero.cell in telegraph.cells:
        combat.hit_hero(world, Blow(maker, telegraph.raw, telegraph.kind, telegraphed=True))
    if maker:
        combat.burn(world, maker)
    return caught or bool(struck)


def threatened(world: World) -> set[Cell]:
    """The cells that will be struck after the hero's next action."""
    due = (each for each in world.level.telegraphs if each.raw and each.due <= world.turn)
    return {cell for telegraph in due for cell in telegraph.cells}


def step_end(world: World, offset: int) -> Cell:
    cell = world.hero.cell + offset
    if world.level.tiles[cell] == RIME and is_slippery(world):
        while world.level.tiles[cell] == RIME and world.is_clear(cell + offset):
            cell += offset
    return cell


def is_slippery(world: World) -> bool:
    """Rime is slippery only while a foe is alive that the hero can slide into."""
    return any(map(hooks.SLID_INTO.monster, world.foes()))


def has_way_out(world: World, marked: Iterable[Cell]) -> bool:
    here, danger = world.hero.cell, set(marked)
    return here not in danger or any(
        world.is_clear(here + offset) and step_end(world, offset) not in danger
        for offset in OFFSETS
    )


def keep_a_way_out(world: World) -> None:
    """Before the hero acts: if no step leads out of the marks, they spare the hero's cell."""
    if world.level.telegraphs and not has_way_out(world, threatened(world)):
        for telegraph in world.level.telegraphs:
            if telegraph.raw and telegraph.due <= world.turn:
                telegraph.cells = [cell for cell in telegraph.cells if cell != world.hero.cell]


def hero_stepped(world: World, left: Cell) -> None:
    here = world.hero.cell
    for telegraph in tuple(world.level.telegraphs):
        if telegraph not in world.level.telegraphs:
            continue
        if telegraph.kind in TRODDEN_OUT and here in telegraph.cells:
            wounds.cancel(world, [telegraph])
        escaped = telegraph.raw and left in telegraph.cells and here not in telegraph.cells
        if escaped and (maker := world.monster(telegraph.maker)):
            hooks.notify(hooks.DODGED, world, maker)


def line_at_hero(world: World, monster: Monster, reach: int) -> list[Cell]:
    """The cells of a straight shot. Empty unless it finds the hero, and the hero can step aside."""
    here, line = world.hero.cell, []
    if monster.cell not in world.lit or not in_line(monster.cell, here):
        return []
    offset = heading(monster.cell, here)
    for cell in range(monster.cell + offset, monster.cell + offset * (reach + 1), offset):
        if world.is_solid(cell) or world.fixture_at(cell):
            break
        line.append(cell)
    return line if here in line and has_way_out(world, line) else []
