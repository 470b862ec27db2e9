"""The player's view, built up from what the hero has seen."""

from functools import lru_cache

from rpgrules.engine.packs.shapes import Skill
from tower.rules import engine, hooks
from tower.rules.bosses.censor import SEALS
from tower.rules.events import Triggered
from tower.rules.fighting import combat, telegraphs, turns, wounds
from tower.rules.geometry.grid import FOG, STEPS, STRIDE, Cell, Direction
from tower.rules.hero import belongings, casting, drafts, moving
from tower.rules.hooks import Blow
from tower.rules.intents import Intent
from tower.rules.packs.book import Book, through_armour
from tower.rules.perks import classes
from tower.rules.results.scoring import score
from tower.rules.state import Monster, Run
from tower.rules.viewing import previews
from tower.rules.viewing.previews import Estimator
from tower.rules.viewing.view_types import (
    ArenaView,
    Caution,
    HeroView,
    MonsterView,
    MoveKind,
    MoveView,
    SkillView,
    Summary,
    TelegraphView,
    ThingView,
    View,
)
from tower.rules.world import WALKED_OVER, World

# No attack comes to more than so many times the monster's own, with every bonus.
WORST_BONUS = 3


def view(book: Book, run: Run) -> View:
    return view_of(World(book, run, luck=False))


def summary(world: World) -> Summary:
    monsters = known_monsters(world)
    stirring = any(monster.mood in ("awake", "homing") for monster in monsters)
    return Summary(
        cell=world.hero.cell,
        health=world.hero.health,
        things=sum([thing.seen for thing in world.level.things]),
        monsters=len(monsters),
        calm=not (stirring or _telegraphs(world) or world.run.draft or world.run.panel),
    )


def view_of(world: World) -> View:
    book, run = world.book, world.run
    level, estimator = world.level, Estimator(world)
    rows = _as_rows(world.shown, level.height)
    monsters, hazards = known_monsters(world), _hazards(world)
    thing = engine.open_fixture(world)
    return View(
        place=level.place,
        floor=run.floor,
        theme=book.theme(run.floor) if level.place == "floor" else level.place,
        nightmare=run.options.nightmare,
        endless=run.endless,
        turn=world.turn,
        score=score(run),
        width=level.width,
        height=level.height,
        tiles={y: level.known[y * STRIDE : y * STRIDE + level.width] for y in rows},
        lit=dict(rows),
        hero=_hero(world),
        monsters={monster.id: monster_view(world, monster, estimator) for monster in monsters},
        things={
            t.id: ThingView(t.kind, t.cell, t.kind not in WALKED_OVER, t.spent, t.goods.get("it"))
            for t in level.things
            if t.seen
        },
        telegraphs=_telegraphs(world),
        hazards=hazards,
        arena=_arena(world),
        moves={} if run.ending else {to: _move(world, to, hazards) for to in STEPS},
        skills={id: _skill(world, book.rules.skills[id], estimator) for id in world.build.skills},
        powers=tuple(deal.offer for deal in engine.power_deals(world)),
        panel="draft" if run.draft else thing.kind if thing else None,
        ending=run.ending,
    )


@lru_cache(maxsize=512)
def _as_rows(cells: frozenset[Cell], height: int) -> dict[int, int]:
    rows = dict.fromkeys(range(height), 0)
    for cell in cells:
        rows[cell // STRIDE] |= 1 << cell % STRIDE
    return rows


def known_monsters(world: World) -> list[Monster]:
    """Those in sight, and resting ones as they were last seen."""
    level, lit = world.level, world.shown
    remembered = {id: monster for id, monster in level.glimpsed.items() if monster.cell not in lit}
    return list((remembered | {m.id: m for m in level.monsters if m.cell in lit}).values())


def monster_view(world: World, monster: Monster, estimator: Estimator) -> MonsterView:
    cost, hits = estimator.duel(monster)
    health = world.hero.health
    statuses = {
        "stunned": monster.stun,
        "dazed": monster.dazed,
        "immune": monster.immune,
        "stuck": monster.pause or monster.notes.get("stuck") == world.turn,
        "fallen": monster.fallen,
        "shielded": "warded" in monster.affixes and "unwarded" not in monster.notes,
    }
    return MonsterView(
        kind=monster.kind,
        cell=monster.cell,
        health=monster.health,
        max_health=monster.max_health,
        attack=monster.attack,
        armour=wounds.armour_of(world, monster),
        mood=monster.mood,
        mark=monster.mark,
        affixes=monster.affixes,
        elite=monster.elite,
        boss=monster.boss,
        pays=monster.pays,
        statuses=tuple(status for status, holds in statuses.items() if holds),
        lit=monster.cell in world.shown,
        cost=cost,
        hits=hits,
        danger=sum((cost > 0, cost * 5 >= health, cost * 2 >= health, cost >= health)),
    )


def _hero(world: World) -> HeroView:
    hero, build = world.hero, world.build
    return HeroView(
        archetype=world.run.options.archetype,
        cell=hero.cell,
        level=hero.level,
        experience=hero.experience,
        next_level=world.value("next_level"),
        health=hero.health,
        max_health=build.health,
        shield=hero.shield,
        pools={pool: (amount, build.sheet[pool]) for pool, amount in hero.pools.items()},
        attack=combat.basic_damage(world),
        armour=build.armour,
        power=hooks.power(world),
        purse=dict(hero.purse),
        belt=max(belongings.belt(world), belongings.held(world, "flask")),
        flask_heals=engine.flask_heals(world),
        runes=tuple(hero.runes),
        rune_slots=drafts.slots(world),
        worn={slot: gear.base for slot, gear in hero.worn.items()},
        bag=len(hero.bag),
        attuned=classes.attuned(world),
        attunements=classes.attunements(world),
    )


def _telegraphs(world: World) -> dict[int, TelegraphView]:
    shown = {}
    for each in world.level.telegraphs:
        if cells := tuple(cell for cell in each.cells if cell in world.shown):
            maker = next((m for m in world.foes_on(world.shown) if m.id == each.maker), None)
            blow = Blow(maker, each.raw, each.kind, telegraphed=True)
            damage = combat.blow_damage(world, blow) if each.raw else 0
            turns_left = each.due - world.turn + 1
            shown[each.id] = TelegraphView(
                each.kind, each.maker, cells, turns_left, world.damage(damage), each.gap
            )
    return shown


def _hazards(world: World) -> dict[Cell, int]:
    hazards = dict.fromkeys(turns.darkness(world), world.run.floor)
    for monster in known_monsters(world):
        for hazard in hooks.HAZARD.monster(monster):
            for cell, amount in hazard(world, monster).items():
                if world.level.known[cell] != FOG:
                    hazards[cell] = hazards.get(cell, 0) + amount
    return {cell: world.damage(amount) for cell, amount in hazards.items()}


def _arena(world: World) -> ArenaView | None:
    level = world.level
    if not level.arena or level.gate is None or level.known[level.gate] == FOG:
        return None
    slippery = telegraphs.is_slippery(world)
    return ArenaView(level.arena, level.gate, level.shut, level.dark, slippery)


def _move(world: World, to: Direction, hazards: dict[Cell, int]) -> MoveView:
    does, monster, thing, refusal = moving.read(world, STEPS[to])
    if refusal:
        return MoveView(does, refusal=refusal)
    caution: Caution | None = None
    walks = does in ("step", "take")
    end = telegraphs.step_end(world, STEPS[to]) if walks else world.hero.cell
    if (monster or walks) and _may_be_fatal(world, to, end, hazards.get(end, 0)):
        caution = "fatal"
    elif (walks and end in telegraphs.threatened(world)) or _breaks_a_seal(world, does):
        caution = "telegraph"
    elif walks and moving.would_shut(world, end):
        caution = "arena"
    elif does == "climb":
        caution = "stairs"
    elif does == "unlock" and thing:
        price = moving.door_price(world, thing)
        caution = "blood" if price.health else None if thing.kind == "brass_door" else "key"
    return MoveView(does, caution, monster.id if monster else None)


def _breaks_a_seal(world: World, does: MoveKind) -> bool:
    deed = {"attack": "contact", "step": "step", "take": "step"}.get(does)
    return bool(deed) and any(SEALS.get(each.kind) == deed for each in world.level.telegraphs)


def _worst_harm(world: World, end: Cell) -> int:
    """More than a turn that ends on this cell can cost, hazards apart."""
    blows = [monster.attack for monster in world.foes(end, within=1)]
    blows += (t.raw for t in world.level.telegraphs if end in t.cells or t.kind in SEALS)
    bonus = WORST_BONUS if blows and any(map(hooks.AURA.monster, world.foes())) else 1
    worst = sum(through_armour(world.book, raw * bonus, world.build.armour) for raw in blows)
    return world.damage(worst + 2 * world.run.floor)  # barbs, and the dusk as it falls


def _may_be_fatal(world: World, to: Direction, end: Cell, hazard: int) -> bool:
    if world.hero.health > _worst_harm(world, end) + hazard:
        return False
    trial = previews.as_seen(world)
    trial.run.draft = None
    engine.act(trial, Intent("move", to))
    return trial.run.ending == "death" or Triggered("last_candle", trial.hero.cell) in trial.events


def _skill(world: World, skill: Skill, estimator: Estimator) -> SkillView:
    refusal = casting.refusal_for(world, skill)
    return SkillView(
        aim=casting.aim_of(skill),
        cost=casting.cost(world, skill),
        pool=skill.cost.pool if skill.cost else None,
        uses=casting.uses_left(world, skill),
        targets={m.id: estimator.least_damage(skill, m) for m in casting.in_reach(world, skill)},
        heals=combat.skill_power(world, skill, None) if skill.heals else 0,
        refusal=refusal,
    )
