"""Arranges what the rules show for the panels' templates."""

from collections import defaultdict
from typing import Any

from msgspec.structs import replace

from tower.rules.intents import Intent
from tower.rules.viewing.view_types import Inspection, Inventory, Offer, Panel, View

Context = dict[str, Any]
PAID_IN_POOLS = ("fountain", "blood_altar")
TOKENS = ("gold", "flask", "shard", "heart", "brass_key", "silver_key", "dusk_key")


def meeting(panel: Panel, view: View) -> tuple[str, Context]:
    """The template for an NPC, an object or a draft, and its context."""
    # A haggle is worth nothing after the purchase, so it comes first.
    panel = replace(panel, offers=tuple(sorted(panel.offers, key=lambda o: o.kind != "haggle")))
    context: Context = {"panel": panel, "purse": _purse(view, "gold", "shard")}
    if panel.kind == "draft":
        runes = _grouped([o for o in panel.offers if o.kind == "rune"], "id")
        others = [offer for offer in panel.offers if offer.kind != "rune"]
        return "draft", context | {"runes": list(runes.values()), "others": others}
    if panel.kind == "anvil":
        benches = [(card, *_operations(panel, card.gear.uid)) for card in panel.cards]
        return "anvil", context | {"benches": benches}
    if panel.kind in PAID_IN_POOLS:
        return "meeting", {"panel": panel, "pools": list(view.hero.pools.items())}
    return "meeting", context


def bag(inventory: Inventory, view: View) -> Context:
    order = view.hero.runes
    may_order = view.place == "landing"
    runes = [
        (
            id,
            inventory.runes.get(id, ()),
            _move_up_intent(order, slot) if slot and may_order else None,
        )
        for slot, id in enumerate(order)
    ]
    return {
        "inventory": inventory,
        "worn": [holding for holding in inventory.items if holding.worn],
        "carried": [holding for holding in inventory.items if not holding.worn],
        "runes": runes,
        "sheet": list(inventory.sheet.items()),
        "standing": [line for line in inventory.sheet.items() if "/" not in line[1]],  # no pools
        "skills": list(view.skills),
        "perks": [perk for perk in inventory.perks if perk not in order],
        "purse": _purse(view, *TOKENS),
    }


def monster(inspection: Inspection, view: View, id: int) -> Context:
    return {
        "inspection": inspection,
        "monster": inspection.monster,
        "reaches": [view.monsters[other] for other in inspection.reaches if other in view.monsters],
        "powers": [offer for offer in view.powers if offer.intent.target == id],
    }


def _purse(view: View, *always: str) -> list[tuple[str, int]]:
    """Those asked for, then any heart and gems."""
    purse = view.hero.purse
    rare = [id for id, count in purse.items() if count and (id == "heart" or id not in TOKENS)]
    return [(id, purse.get(id, 0)) for id in dict.fromkeys([*always, *rare])]


def _grouped(offers: list[Offer], field: str) -> dict[str, list[Offer]]:
    groups = defaultdict(list)
    for offer in offers:
        groups[getattr(offer, field)].append(offer)
    return groups


def _operations(panel: Panel, uid: str) -> tuple[list[list[Offer]], list[Offer]]:
    """Those that the item allows, by kind; and those that it rules out, which have no odds."""
    offers = [offer for offer in panel.offers if offer.intent.uid == uid]
    possible = _grouped([offer for offer in offers if offer.odds is not None], "kind")
    return list(possible.values()), [offer for offer in offers if offer.odds is None]


def _move_up_intent(order: tuple[str, ...], slot: int) -> Intent:
    swapped = (*order[: slot - 1], order[slot], order[slot - 1], *order[slot + 1 :])
    return Intent("order_runes", order=swapped)
