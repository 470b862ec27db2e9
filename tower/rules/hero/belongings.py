"""What the hero owns: getting it, and paying with it."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from msgspec.structs import replace

from tower.rules.events import Drafted, Got, Lost
from tower.rules.hero import vitals
from tower.rules.hooks import Deal
from tower.rules.intents import Intent, Refusal, refuse
from tower.rules.state import Draft, Gear, Good
from tower.rules.viewing.view_types import Offer, Price
from tower.rules.world import World

FREE = Price()
LATE_BELT_FROM = 8


def held(world: World, id: str) -> int:
    return world.hero.purse.get(id, 0)


def add(world: World, id: str, amount: int) -> None:
    purse = world.hero.purse
    purse[id] = held(world, id) + amount
    if not purse[id]:
        del purse[id]


def belt(world: World) -> int:
    """Flasks that are carried past a narrowing of the belt are kept."""
    return world.value("belt") + world.value("late_belt") * (world.run.floor >= LATE_BELT_FROM)


def no_room(world: World, good: Good) -> Refusal | None:
    if good.kind == "flask" and held(world, "flask") >= belt(world):
        return "belt_full"
    if good.gear and len(world.hero.bag) >= world.value("bag"):
        return "bag_full"
    return None


def receive(world: World, good: Good) -> None:
    if good.kind == "draft":
        offer_draft(world, "vault")
        return
    if good.gear:
        world.hero.bag.append(good.gear)
        world.meet(*good.gear.affixes)
    else:
        add(world, good.gem or good.kind, good.amount)
    world.tell(Got(good))


def offer_draft(world: World, *sources: str) -> None:
    """One draft for each source, in turn."""
    if sources and world.hero.notes.pop("forgoes_a_draft", 0):
        world.triggered("devotee")
        sources = sources[1:]
    world.run.draft = Draft(sources[0], then=sources[1:]) if sources else None
    if sources:
        world.tell(Drafted("offered"))


def goods_in(world: World, price: Price) -> list[Good]:
    amounts = {"gold": price.gold, "shard": price.shard, "heart": price.heart}
    goods = [Good(kind, amount) for kind, amount in amounts.items() if amount]
    if token := price.token:
        goods.append(Good("gem", gem=token) if token in world.book.gems else Good(token))
    return goods


def shortfall(world: World, price: Price) -> Refusal | None:
    for good in goods_in(world, price):
        if held(world, good.gem or good.kind) < good.amount:
            return cast(Refusal, f"{'needs' if good.kind.endswith('_key') else 'no'}_{good.kind}")
    return "no_health" if price.health and price.health >= world.hero.health else None


def pay(world: World, price: Price, source: str) -> None:
    if lacking := shortfall(world, price):
        refuse(lacking)
    for good in goods_in(world, price):
        add(world, good.gem or good.kind, -good.amount)
        world.tell(Lost(good))
    if price.health:
        vitals.harm(world, price.health, source, shielded=False)


def deal(
    world: World,
    intent: Intent,
    kind: str,
    effect: Callable[[], object],
    *,
    price: Price = FREE,
    refusal: Refusal | None = None,
    good: Good | None = None,
    gear: Gear | None = None,
    **details: Any,
) -> Deal:
    """`details` are further fields of the Offer."""
    refusal = refusal or (no_room(world, good) if good else None) or shortfall(world, price)
    offer = Offer(intent, kind, price=price, refusal=refusal, good=good, **details)
    return Deal(offer, effect, gear or (good.gear if good else None))


def take_deal(world: World, deals: Iterable[Deal], intent: Intent, source: str) -> None:
    """Pays for the deal that the intent names, and takes it."""
    wanted = replace(intent, request=None)
    chosen = next((each for each in deals if each.offer.intent == wanted), None)
    if chosen is None:
        refuse("no_such_offer")
    if chosen.offer.refusal:
        refuse(chosen.offer.refusal)
    pay(world, chosen.offer.price, source)
    chosen.effect()


def priced(world: World, gold: int) -> int:
    """What a shop, a reroll or the forge asks."""
    return gold * world.value("prices") // 100
