"""Builds the camp and the landings, and moves the hero between them and the floors."""

from tower.rules import floors, hooks
from tower.rules.events import Arrived, Met
from tower.rules.fighting import turns
from tower.rules.geometry.grid import FOG, GROUND, STRIDE, WALL, Rect, at, painted
from tower.rules.hero import belongings, loot, vitals
from tower.rules.hero.casting import CASTS
from tower.rules.state import Good, Level, Place
from tower.rules.world import World

MERCHANT = "classic/merchant"
ORACLES_GIFT, DRILLMASTERS_GIFT = "classic/clover_amulet", "classic/strength_potion"
CHOICES = ("gem_tray", "rune_pyre")


def safe_level(place: Place, width: int, height: int) -> Level:
    room = Rect(1, 1, width - 2, height - 2)
    tiles = painted(WALL * STRIDE * height, room.cells, GROUND)
    return Level(place, width, height, tiles, FOG * len(tiles), at(width // 2, height - 2), [room])


def _arrive(world: World, level: Level) -> None:
    hero = world.hero
    world.run.level = world.level = level
    hero.cell, hero.trail, hero.strides, hero.shield = level.entrance, [], 0, 0
    world.look()
    world.tell(Arrived(level.place, world.run.floor))


def make_camp(world: World) -> None:
    _arrive(world, safe_level("camp", 9, 8))
    stock = (world.book.rules.shops[MERCHANT]).stock
    wares = {str(n): loot.plain(base, f"merchant{n}") for n, base in enumerate(stock)}
    world.put("gate", at(4, 1))
    world.put("merchant", at(2, 3), wares)
    clover = {"gift": loot.plain(ORACLES_GIFT, "oracle")}
    potion = {"gift": loot.plain(DRILLMASTERS_GIFT, "training")}
    world.put("oracle", at(6, 3), clover if world.value("oracle_gift") else {})
    world.put("training_ground", at(6, 5), potion if world.value("training_gift") else {})
    world.put("brazier", at(2, 5))
    if world.value("start_gem") and "weapon" in world.hero.worn:
        world.put("gem_tray", at(2, 1))
    if world.value("bans"):
        world.put("rune_pyre", at(6, 1))
    open_pending_choice(world)


def open_pending_choice(world: World) -> bool:
    """Opens the panel of a talent's choice, if one is yet to be made."""
    things = world.level.things
    if thing := next((t for t in things if t.kind in CHOICES and not t.spent), None):
        world.run.panel = thing.id
        world.tell(Met(thing.kind))
    return bool(thing)


def climb(world: World) -> None:
    run, place = world.run, world.level.place
    if place == "floor":
        hooks.notify(hooks.CLIMBED, world)
        rest_on_landing(world)
        return
    if open_pending_choice(world):
        return
    run.floor += 1
    world.hero.notes = {k: n for k, n in world.hero.notes.items() if not k.startswith(CASTS)}
    _arrive(world, floors.generate(world.book, run.options, run.seed, run.floor))
    if world.value("arena_shown") and (arena := world.level.arena):
        turns.scout(world, arena.grown(1).cells)
    if place == "camp":
        further = (f"gate{n}" for n in range(1, world.value("gate_drafts")))
        belongings.offer_draft(world, "gate", *further)


def rest_on_landing(world: World) -> None:
    _arrive(world, safe_level("landing", 7, 6))
    world.put("stairs", at(3, 1))
    if world.value("anvil"):
        world.put("anvil", at(2, 3))
    if world.run.floor % 2 == 0:
        world.put("pedlar", at(4, 3), _pedlar_stock(world))
    hero, share = world.hero, world.value("landing_rest")
    vitals.heal(world, (world.build.health - hero.health) * share // 100, "landing")
    for pool, amount in hero.pools.items():
        vitals.restore(world, (world.build.sheet[pool] - amount) * share // 100, pool)
    belongings.offer_draft(world, "landing")


def _pedlar_stock(world: World) -> dict[str, Good]:
    rules, floor = world.book.rules, world.run.floor
    count = world.number("pedlar", "items")
    wares = {str(n): loot.gear(world, f"pedlar{n}", least="fine") for n in range(count)}
    if world.value("flasks"):
        wares["flask"] = Good("flask")
    if world.value("anvil"):
        wares["gem"] = loot.gem(world, "pedlar")
    if world.value("brass_doors"):
        wares["key"] = Good("brass_key")
    # What a site's own packs add to be eaten, drunk or read.
    if curios := [
        id
        for id, item in rules.items.items()
        if rules.is_usable(item) and item.fits(world.run.options.archetype)
        if id != DRILLMASTERS_GIFT
    ]:
        curio = world.stream("loot", floor, "curio").choice(curios)
        wares["curio"] = loot.plain(curio, f"{floor}-curio")
    return wares
