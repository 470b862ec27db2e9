"""Drafting runes. Each draft is one seeded shuffle of all runes, less those already held."""

from collections.abc import Iterator
from functools import partial

from tower.rules.events import Drafted
from tower.rules.hero import belongings, vitals
from tower.rules.hooks import Deal
from tower.rules.intents import Intent, refuse
from tower.rules.state import Draft, Good
from tower.rules.viewing.view_types import Price
from tower.rules.world import World

REROLL_STRIDE = 9  # six may be held, so each reroll finds three that were not yet shown


def slots(world: World) -> int:
    return world.value("rune_slots") - world.hero.burnt_slots


def offered(world: World, draft: Draft) -> list[str]:
    runes, gone = list(world.book.runes), (*world.hero.runes, *world.run.banned)
    if _is_open(world, draft):
        return [rune for rune in runes if rune not in gone]
    world.stream("draft", world.run.floor, draft.source).shuffle(runes)
    start = draft.rerolls * REROLL_STRIDE % len(runes)
    fresh = [rune for rune in runes[start:] + runes[:start] if rune not in gone]
    return fresh[: world.value("draft_size")]


def _is_open(world: World, draft: Draft) -> bool:
    """Whether this draft offers every rune, in exchange for the next draft."""
    return draft.source == "gate" and bool(world.value("open_gate_draft"))


def deals(world: World, draft: Draft) -> Iterator[Deal]:
    held = world.hero.runes
    for rune in offered(world, draft):
        for old in held if len(held) >= slots(world) else [None]:
            intent = Intent("choose", id=rune, option=old)
            take = partial(_take, world, draft, rune, old)
            yield belongings.deal(world, intent, "rune", take, id=rune, replaces=old)
    if draft.rerolls < world.value("rerolls") and not _is_open(world, draft):
        gold = belongings.priced(world, world.value("reroll_price", draft.rerolls + 1))
        price = Price(0 if draft.rerolls < world.value("free_rerolls") else gold)
        reroll = partial(_reroll, world, draft)
        yield belongings.deal(world, Intent("choose", id="reroll"), "reroll", reroll, price=price)
    shards = Good("shard", count) if (count := world.value("skip_shards")) else None
    skip = partial(_skip, world, draft, shards)
    yield belongings.deal(world, Intent("choose", id="skip"), "skip", skip, good=shards)


def _take(world: World, draft: Draft, rune: str, old: str | None) -> None:
    world.meet(*offered(world, draft))
    held = world.hero.runes
    if old:
        held[held.index(old)] = rune
    else:
        held.append(rune)
    vitals.rebuild(world)
    world.tell(Drafted("taken", rune, old))
    _close(world, draft)


def _reroll(world: World, draft: Draft) -> None:
    world.meet(*offered(world, draft))
    draft.rerolls += 1
    world.tell(Drafted("rerolled"))


def _skip(world: World, draft: Draft, shards: Good | None) -> None:
    world.meet(*offered(world, draft))
    world.tell(Drafted("skipped"))
    if shards:
        belongings.receive(world, shards)
    _close(world, draft)


def _close(world: World, draft: Draft) -> None:
    if _is_open(world, draft):
        world.hero.notes["forgoes_a_draft"] = 1
    belongings.offer_draft(world, *draft.then)


def reorder(world: World, intent: Intent) -> None:
    if world.level.place != "landing":
        refuse("not_here")
    if sorted(intent.order) != sorted(world.hero.runes):
        refuse("bad_intent")
    world.hero.runes = list(intent.order)
    vitals.rebuild(world)


def works_with(world: World, rune: str) -> tuple[str, ...]:
    """The hero's runes, perks, gems and skills that feed this rune, or that it feeds."""
    book, mine = world.book, world.book.perks[rune]
    weapon_gems = (g.gem for g in world.hero.worn.values() if book.gear_kind(g.base) == "weapon")
    theirs = {
        id: (book.perks[id].gives, book.perks[id].wants)
        for id in (*world.build.perks, *filter(None, weapon_gems))
    }
    for id in world.build.skills:
        skill = book.rules.skills[id]
        element = str(skill.settings.get("tower.Element", ""))
        elemental = (element, "element") if element else ()
        theirs[id] = ("healing",) if skill.heals else ("skill", *elemental), ()
    return tuple(
        id
        for id, (gives, wants) in theirs.items()
        if id != rune and (set(gives) & set(mine.wants) or set(wants) & set(mine.gives))
    )
