"""What a player sees on asking: an open panel, the bag, a monster, an item on the ground."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from rpgrules.engine import Boost, Gain
from tower.rules import engine
from tower.rules.events import Hurt, Marked, Reacted, Struck
from tower.rules.fighting import combat, deaths
from tower.rules.geometry.grid import OFFSETS, distance
from tower.rules.hero import bag, drafts, moving, vitals
from tower.rules.hero.build import boosts_of, build_of, element_of
from tower.rules.hooks import Blow, Deal, Hit
from tower.rules.packs.book import Book
from tower.rules.state import Gear, Hero, Monster, Run
from tower.rules.viewing import previews, views
from tower.rules.viewing.previews import Estimator
from tower.rules.viewing.view_types import (
    Card,
    Comparison,
    CostChange,
    Inspection,
    Inventory,
    Offer,
    OwnedItem,
    Panel,
    Screen,
    StatChange,
)
from tower.rules.world import World

MOST_ATTACK_SUGGESTED = 6


def panel(book: Book, run: Run) -> Panel | None:
    world = World(book, run, luck=False)
    thing = engine.open_fixture(world)
    if not (kind := "draft" if run.draft else thing and thing.kind):
        return None
    offers = tuple(_offer(world, deal) for deal in engine.panel_deals(world))
    forgeable = (gear for gear in bag.everything(world) if kind == "anvil" and book.slot(gear.base))
    cards = tuple(_card(world, gear) for gear in forgeable)
    return Panel(kind, offers, cards, run.omens if kind == "oracle" else ())


def inventory(book: Book, run: Run) -> Inventory:
    world = World(book, run, luck=False)
    current = vitals.character(world).current
    return Inventory(
        items=tuple(
            OwnedItem(
                _card(world, gear),
                bag.is_worn(world, gear),
                tuple(_offer(world, deal) for deal in bag.deals(world, gear)),
            )
            for gear in bag.everything(world)
        ),
        bag_size=world.value("bag"),
        sheet={stat: line.text(current) for stat, line in world.build.sheet.lines.items()},
        perks=(*world.build.perks, *run.options.twists),
        runes={rune: drafts.works_with(world, rune) for rune in run.hero.runes},
        omens=run.omens,
    )


def inspect_item(book: Book, run: Run, thing_id: int) -> Card | None:
    """An item that the hero has seen on the ground."""
    seen = (t.goods.get("it") for t in run.level.things if t.id == thing_id and t.seen)
    good = next(seen, None)
    return _card(World(book, run, luck=False), good.gear) if good and good.gear else None


def inspect(book: Book, run: Run, monster_id: int) -> Inspection | None:
    world = World(book, run, luck=False)
    monster = next((m for m in views.known_monsters(world) if m.id == monster_id), None)
    if monster is None:
        return None
    shown = views.monster_view(world, monster, Estimator(world))

    def trial() -> tuple[World, Monster]:
        copy = previews.as_seen(world) if shown.lit else previews.alone_with(world, monster)
        target = copy.monster(monster_id) or monster
        target.mood, copy.hero.health, copy.hero.shield = "awake", previews.ENDLESS_HEALTH, 0
        copy.lit, copy.shown = copy.lit | {target.cell}, copy.shown | {target.cell}
        return copy, target

    mine, target = trial()
    afar = any(moving.read(world, step).monster is monster for step in OFFSETS)
    reached = afar and distance(monster.cell, world.hero.cell) > 1
    hit = combat.strike(mine, Hit(target, reached=reached))
    deaths.settle(mine)
    theirs, attacker = trial()
    combat.hit_hero(theirs, Blow(attacker, attacker.attack))
    touched = [e for e in mine.events if isinstance(e, Struck | Marked | Reacted)]
    dazed = (m.id for m in mine.level.monsters if m.dazed and not _is_dazed(world, m.id))
    others = dict.fromkeys((*(event.who for event in touched), *dazed))
    return Inspection(
        shown,
        dealt=sum(e.amount for e in touched if isinstance(e, Struck) and e.who == monster_id),
        taken=sum(event.amount for event in theirs.events if isinstance(event, Hurt)),
        element=hit.element,
        reaction=next((event.id for event in touched if isinstance(event, Reacted)), None),
        reaches=tuple(id for id in others if id != monster_id),
        saves_a_hit=_attack_that_saves_a_hit(world, monster, shown.hits),
        experience=(rewards := deaths.rewards(world, monster))[0],
        gold=rewards[1],
    )


def _is_dazed(world: World, id: int) -> bool:
    return bool((monster := world.monster(id)) and monster.dazed)


def _attack_that_saves_a_hit(world: World, monster: Monster, hits: int) -> int | None:
    stat = "mag" if "attunement" in world.build.perks else world.book.attack
    for more in range(1, MOST_ATTACK_SUGGESTED + 1):
        if Estimator(world, more=Gain("preview", stat, more)).duel(monster).hits < hits:
            return more
    return None


def _offer(world: World, deal: Deal) -> Offer:
    if deal.offer.kind == "rune" and deal.offer.id:
        return replace(deal.offer, works_with=drafts.works_with(world, deal.offer.id))
    if deal.gear and deal.offer.intent.do == "forge":
        return _forging(world, deal.offer, deal.gear)
    return replace(deal.offer, card=_card(world, deal.gear)) if deal.gear else deal.offer


def _forging(world: World, offer: Offer, made: Gear) -> Offer:
    """Compared with the same item as it is, even if that lies in the bag."""
    now = bag.find(world, made.uid)
    offer = replace(offer, card=_card(world, made, now))
    if offer.kind == "enhance" and _boosts(world, made) == _boosts(world, now):
        further = replace(made, plus=min(made.plus + 1, world.value("most_plus")))
        if _boosts(world, further) != _boosts(world, now):
            return replace(offer, leads_to=_card(world, further, now))
    return offer


def _boosts(world: World, gear: Gear) -> list[Boost]:
    return list(boosts_of(world.book, gear))


def _card(world: World, gear: Gear, instead_of: Gear | None = None) -> Card:
    book, names = world.book, world.build.sheet.names
    slot, boosts = book.slot(gear.base), []
    for each in book.rules.items[gear.base].modifiers if slot else ():
        amounts = (part.rounded_down(names) if part else 0 for part in (each.flat, each.percent))
        boosts.append(Boost(gear.base, each.stat, *amounts))
    flat: Counter[str] = Counter()
    percent: Counter[str] = Counter()
    for boost in (*boosts, *boosts_of(book, gear)) if slot else ():
        flat[boost.stat] += boost.flat
        percent[boost.stat] += boost.percent
    comparable = slot and not bag.misfit(world, gear) and world.hero.worn.get(slot) != gear
    return Card(
        gear,
        slot,
        flat={stat: amount for stat, amount in flat.items() if amount},
        percent={stat: amount for stat, amount in percent.items() if amount},
        perk=book.perk_of(gear.base),
        element=element_of(book, gear),
        comparison=_compare(world, gear, slot, instead_of) if slot and comparable else None,
        worn=bag.is_worn(world, gear),
    )


def _compare(world: World, gear: Gear, slot: str, instead_of: Gear | None) -> Comparison:
    def wearing(item: Gear) -> Hero:
        return replace(world.hero, worn=world.hero.worn | {slot: item})

    heroes = wearing(instead_of) if instead_of else world.hero, wearing(gear)
    old, new = (build_of(world.book, world.run.options.archetype, hero) for hero in heroes)
    before, after = (Estimator(world, hero) for hero in heroes)
    return Comparison(
        replaces=heroes[0].worn.get(slot),
        sheet=tuple(StatChange(id, old.sheet[id], new.sheet[id]) for id in old.sheet.lines),
        won=tuple(id for id, count in new.perks.items() if count > old.perks.get(id, 0)),
        lost=tuple(id for id, count in old.perks.items() if count > new.perks.get(id, 0)),
        costs=tuple(
            CostChange(m.id, m.kind, before.duel(m).cost, after.duel(m).cost)
            for m in views.known_monsters(world)
        ),
    )


def screen(book: Book, run: Run) -> Screen:
    world = World(book, run, luck=False)
    return Screen(
        partial(views.view_of, world),
        partial(panel, book, run),
        partial(inventory, book, run),
        partial(inspect, book, run),
        partial(inspect_item, book, run),
        views.summary(world),
    )
