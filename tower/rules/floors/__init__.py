"""Making a floor. It depends on the seed, the options and its number, and never on play."""

from lobby.kit.chance import stream
from rpgrules.engine import Dice
from tower.rules.floors import layout
from tower.rules.floors.builder import FloorBuilder
from tower.rules.floors.layout import DoesNotFit, Layout
from tower.rules.floors.object_placement import populate
from tower.rules.geometry.grid import FOG
from tower.rules.packs.book import Book
from tower.rules.state import Hero, Level, Options, Run, Tally
from tower.rules.world import World

TRIES = 40
DUSK_DOOR_EVERY = 3


def generate(book: Book, options: Options, seed: int, floor: int, tries: int = TRIES) -> Level:
    size = book.floors[book.theme(floor)].size
    vaults = 4 + (floor % DUSK_DOOR_EVERY == 0)
    for attempt in range(tries):
        chance = stream(seed, "world", floor, attempt)
        try:
            plan = layout.draw(size, vaults, chance)
            return populate(FloorBuilder(_empty(book, options, seed, floor, plan), plan, chance))
        except DoesNotFit:
            continue
    plan, chance = layout.plain(vaults), stream(seed, "world", floor, "plain")
    return populate(
        FloorBuilder(_empty(book, options, seed, floor, plan), plan, chance, lenient=True)
    )


def _empty(book: Book, options: Options, seed: int, floor: int, plan: Layout) -> World:
    tiles = plan.tiles()
    level = Level(
        "floor", plan.side, plan.side, tiles, FOG * len(tiles), plan.rooms[plan.first].centre
    )
    level.rooms, level.arena, level.gate = plan.rooms, plan.arena, plan.gate
    return World(book, Run(options, seed, Dice(), Hero(level.entrance), level, Tally(), floor))
