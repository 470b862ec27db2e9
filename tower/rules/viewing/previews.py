"""Predicts fights by running the real rules, with no luck, on a copy of what the hero has seen."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from rpgrules.engine import Dice, Gain
from rpgrules.engine.packs.shapes import Skill
from tower.rules import hooks, places
from tower.rules.events import Struck
from tower.rules.fighting import combat, turns
from tower.rules.geometry.grid import FOG, WALL, at
from tower.rules.hero import casting
from tower.rules.packs.book import Book
from tower.rules.snapshots import copied, dump, load
from tower.rules.state import Hero, Monster, Run, Tally
from tower.rules.world import World

ENDLESS_HEALTH = 10**15
LONGEST_DUEL = 60
_EMPTY_ROOM = replace(places.safe_level("floor", 7, 7), known="")
_HERO_AT, _FOE_AT = at(3, 3), at(3, 2)
# What a monster remembers of turns and cells would mean nothing in a duel.
_CARRIED_NOTES = ("split", "unwarded", "rested", "risen", "beat", "fought", "phase", "origin")


class Duel(NamedTuple):
    cost: int
    hits: int


def as_seen(world: World) -> World:
    """A copy that holds nothing that fog hides, and neither seed nor secret."""
    run, level = world.run, world.level
    seen = replace(
        level,
        tiles=level.known.replace(FOG, WALL),
        monsters=[monster for monster in level.monsters if monster.cell in world.shown],
        things=[thing for thing in level.things if thing.seen],
        glimpsed={},
    )
    return World(world.book, copied(replace(run, seed=0, dice=Dice(), level=seen)), luck=False)


def alone_with(world: World, monster: Monster) -> World:
    """A copy with one monster, which may be one that is only remembered."""
    level = world.level
    bare = replace(
        level,
        monsters=[monster],
        things=[thing for thing in level.things if thing.seen and thing.kind != "drop"],
        tiles=level.known.replace(FOG, WALL),
        telegraphs=[],
        glimpsed={},
    )
    hero = replace(world.hero, bag=[])
    run = Run(world.run.options, 0, Dice(), hero, bare, world.run.tally, world.run.floor)
    return World(world.book, copied(run), luck=False)


class Estimator:
    """Works out what a monster would cost one hero in basic attacks, with nobody else around.

    A boss's mechanics are assumed to be avoided, and so to cost nothing.
    """

    def __init__(self, world: World, hero: Hero | None = None, more: Gain | None = None) -> None:
        self.world, self.hero, self.more = world, hero or world.hero, more

    @cached_property
    def setup(self) -> bytes:
        """The duel's starting run. It keys the caches, so it holds only what affects a duel."""
        hero, run, more = self.hero, self.world.run, self.more
        fighter = replace(
            hero,
            cell=_HERO_AT,
            health=ENDLESS_HEALTH,
            pools={},
            experience=0,
            gains=(*hero.gains, more) if more else hero.gains,
            worn={slot: replace(gear, kills=0) for slot, gear in hero.worn.items()},
            bag=[],
            purse={},
            trail=[],
            heading=0,
            strides=0,
            notes={key: n for key, n in hero.notes.items() if not key.startswith(casting.CASTS)},
        )
        return dump(Run(run.options, 0, Dice(), fighter, _EMPTY_ROOM, Tally(), run.floor))

    def duel(self, monster: Monster) -> Duel:
        # Mana counts only if it can be drained, or spill over into a shield.
        counts = hooks.DREW_BLOOD.monster(monster) or hooks.OVERFLOW.hero(self.world)
        pools = tuple(self.hero.pools.items()) if counts else ()
        return _duel(self.world.book, self.setup, _as_foe(monster), pools)

    def least_damage(self, skill: Skill, monster: Monster) -> int:
        # Only a formula that reads the hero's health needs a trial for each amount of it.
        reads = skill.formula and any(use.name == "a.health" for use in skill.formula.names)
        health = self.hero.health if reads else ENDLESS_HEALTH
        return _least_damage(self.world.book, self.setup, _as_foe(monster), skill.id, health)


def _as_foe(monster: Monster) -> bytes:
    notes = {key: monster.notes[key] for key in _CARRIED_NOTES if key in monster.notes}
    moved = replace(monster, id=-1, cell=_FOE_AT, post=_FOE_AT, mood="awake", notes=notes)
    return json.encode(replace(moved, pays=False, carries=[]))


def _face_to_face(book: Book, setup: bytes, foe: bytes) -> tuple[World, Monster]:
    run = load(setup)
    run.level.monsters.append(monster := json.decode(foe, type=Monster))
    return World(book, run, luck=False), monster


@lru_cache(maxsize=4096)
def _least_damage(book: Book, setup: bytes, foe: bytes, skill: str, health: int) -> int:
    world, monster = _face_to_face(book, setup, foe)
    world.hero.health = health
    casting.release(world, book.rules.skills[skill], monster)
    return sum(e.amount for e in world.events if isinstance(e, Struck) and e.who == monster.id)


@lru_cache(maxsize=4096)
def _duel(book: Book, setup: bytes, foe: bytes, pools: tuple[tuple[str, int], ...]) -> Duel:
    world, monster = _face_to_face(book, setup, foe)
    world.hero.pools = dict(pools)
    run, hits = world.run, 0
    while hits < LONGEST_DUEL and not monster.dying:
        combat.bump(world, monster)
        hits += 1
        world.extra_action = False
        if monster.boss and monster.dying:
            break
        turns.pass_turn(world)
        if monster.boss:
            run.level.monsters, run.level.telegraphs = [monster], []
        elif monster.dying and (copy := next(world.foes(), None)):
            monster = copy
    return Duel(max(0, ENDLESS_HEALTH - run.hero.health), hits)
