"""Random builds play at random beside each boss and among each floor's monsters."""

from random import Random

import pytest

from tower import rules
from tower.bots.random_play import RandomPlay
from tower.rules import Intent, Options, places
from tower.rules.events import Died
from tower.rules.fighting import turns
from tower.rules.geometry.grid import WALL, adjacent
from tower.rules.hero import loot, vitals
from tower.rules.world import World

BOOK = rules.open_book()


def thrown_in(seed):
    chance = Random(seed)
    twists = tuple(chance.sample(list(BOOK.mutators), seed % 3))
    options = Options(chance.choice(list(BOOK.rules.archetypes)), chance.choice((0, 25)), twists)
    run = rules.start(BOOK, options, seed, seed).run
    run.floor, run.hero.level, run.hero.runes = seed % 9, 30, chance.sample(list(BOOK.runes), 12)
    run.hero.purse = {"gold": 500, "flask": 3, "brass_key": 1}
    world = World(BOOK, run)
    places.climb(world)
    run.draft = None
    items = (loot.gear(world, f"test{n}", least="set").gear for n in range(6))
    run.hero.worn = {BOOK.slot(gear.base): gear for gear in items}
    vitals.rebuild(world)
    run.hero.health = world.build.health
    for monster in run.level.monsters:
        monster.health = monster.max_health = monster.max_health * 3
    level = run.level
    beside = level.gate if seed % 2 else chance.choice(level.monsters[2:]).cell
    run.hero.cell = (
        beside if seed % 2 else next(filter(world.is_clear, adjacent(beside)), level.gate)
    )
    turns.lift_fog(world)
    if seed % 2:
        inward = next(to for to, m in rules.view(BOOK, run).moves.items() if m.caution == "arena")
        run = rules.apply(BOOK, run, Intent("move", inward)).run
    return run


@pytest.mark.parametrize("seed", range(18))
def test_every_offered_choice_is_accepted_and_leaves_the_run_sound(seed):
    run, bot, dead = thrown_in(seed), RandomPlay(BOOK, seed), []
    floor = run.floor
    for _ in range(60):
        screen = rules.screen(BOOK, run)
        assert all(map(screen.inspect, list(screen.view.monsters)[:1]))
        run, events = rules.apply(BOOK, run, bot.decide(screen))
        if run.ending or (run.level.place, run.floor) != ("floor", floor):
            break
        dead += (event.who for event in events if isinstance(event, Died))
        standing = [monster for monster in run.level.monsters if monster.mood != "aside"]
        cells = [run.hero.cell, *(monster.cell for monster in standing)]
        cells += (thing.cell for thing in run.level.things if thing.kind != "drop")
        assert len(cells) == len(set(cells))
        assert WALL not in {run.level.tiles[cell] for cell in cells}
        assert all((m.health > 0 or m.fallen) and not m.dying for m in standing)
    assert len(dead) == len(set(dead))
