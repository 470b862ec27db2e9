"""How the smart bot chooses runes, gear, purchases and forgings."""

from tower.rules.intents import Intent
from tower.rules.viewing.view_types import Card, HeroView, Inventory, Offer, Panel, View

# By how much this bot gets out of each. One that is not listed counts 1.
RUNES = {
    "last_candle": 6, "brimful": 6, "temperance": 4, "hoarfrost": 7, "tinderbox": 5,
    "third_bell": 5, "adders_kiss": 5, "residue": 4, "long_arm": 6, "riposte": 5, "run_up": 4,
    "reapers_step": 3, "crescent": 3, "vigil": 4, "scapegoat": 2, "encore": 2, "battering": 3,
    "bequest": 2, "long_fuse": 2, "cull": 2, "surveyor": 2, "hot_iron": 2, "toll": 2,
    "gauntlet": 2, "crowbar": 2,
}  # fmt: skip
STATS = {"hp": 0.6, "def": 3.0, "agi": 0.6, "luk": 0.5, "mp": 0.15}
PERKS = {
    "thirsting": 8, "opening": 6, "sundering": 5, "keen": 3, "heavy": 3, "steeped": 6, "spined": 6,
    "sheltered": 5, "frugal": 3, "refracting": 7, "unwieldy": -5, "gilded": 1, "winsome": 0,
}  # fmt: skip
POOR_AFFIXES = {"keen", "heavy", "nimble", "gilded", "winsome"}  # worth a reforging
ATTACK, ANY_PERK, WEAPON_GEM = 2.5, 2, 5
REFORGING = 150  # a poor affix is likely to gain 1.5, and worth is counted in hundredths
RICH = 150
GEMS = ("garnet", "moonstone", "citrine", "jade")


def gain(card: Card | None, hero: HeroView) -> float:
    """How much better the hero would be with the item on."""
    if not card or not (change := card.comparison):
        return 0
    weights = STATS | {"mag" if hero.attunements else "atk": ATTACK}
    stats = sum(weights.get(each.stat, 0) * (each.after - each.before) for each in change.sheet)
    perks = sum(PERKS.get(id, ANY_PERK) for id in change.won)
    perks -= sum(PERKS.get(id, ANY_PERK) for id in change.lost)
    had_gem = bool(change.replaces and change.replaces.gem)
    element = (bool(card.gear.gem) - had_gem) * WEAPON_GEM if card.slot == "weapon" else 0
    return stats + perks + element


def manage_bag(inventory: Inventory, hero: HeroView) -> Intent | None:
    """Wears what is better, uses what can be used, and salvages the rest."""
    carried = [item for item in inventory.items if not item.worn]
    if not carried:
        return None
    best = max(carried, key=lambda item: gain(item.card, hero))
    wanted = ("equip",) if gain(best.card, hero) > 0 else ("use", "salvage")
    grafts = (offer for offer in best.offers if offer.kind == "graft")
    graft = max(grafts, key=lambda offer: gain(offer.card, hero), default=None)
    if graft and gain(graft.card, hero) > max(0, gain(best.card, hero)):
        return graft.intent
    return next(o.intent for o in best.offers if o.kind in wanted and not o.refusal)


def pick(panel: Panel, view: View) -> Intent | None:
    offers = [offer for offer in panel.offers if not offer.refusal]
    if panel.kind == "draft":
        return _draft(offers, view.hero)
    worn = {card.gear.uid: card for card in panel.cards}
    best = max(offers, key=lambda offer: _worth(offer, view, worn), default=None)
    return best.intent if best and _worth(best, view, worn) > 0 else None


def _draft(offers: list[Offer], hero: HeroView) -> Intent:
    def worth(offer: Offer) -> float:
        lost = RUNES.get(offer.replaces, 1) + 1 if offer.replaces else 0
        return RUNES.get(offer.id or "", 1) + 0.5 * len(offer.works_with) - lost

    best = max((offer for offer in offers if offer.kind == "rune"), key=worth, default=None)
    others = {offer.kind: offer for offer in offers}
    reroll, gold = others.get("reroll"), hero.purse.get("gold", 0)
    if best and not best.replaces and worth(best) < 3 and reroll and reroll.price.gold * 3 < gold:
        return reroll.intent
    return best.intent if best and worth(best) > 0 else others["skip"].intent


def _worth(offer: Offer, view: View, worn: dict[str, Card]) -> float:
    hero, good = view.hero, offer.good
    gold = hero.purse.get("gold", 0)
    if offer.intent.do == "forge":
        return _forge_worth(offer, hero, worn[offer.intent.uid or ""])
    match offer.kind:
        case "haggle" | "free" | "persuade":
            return 100
        case "gem":
            return 1 + (good is not None and good.gem == "jade")
        case "ban":
            return 100 - RUNES.get(offer.id or "", 1)
        case "restore":
            return (offer.amount or 0) * (offer.id not in hero.pools)
        case "sacrifice":
            return offer.id == "vit"
        case "strike":
            return 1
        case "take" if good and good.gem:
            return 1 if any(hero.purse.get(gem) for gem in GEMS) else 4
        case "take":
            return max(0.5, gain(offer.card, hero))
        case "buy" if good and good.kind == "flask":
            return 50
        case "buy" if good and good.kind == "brass_key":
            return gold > RICH
        case "buy":
            return gain(offer.card, hero) - offer.price.gold / 20
    return 0


def _forge_worth(offer: Offer, hero: HeroView, before: Card) -> float:
    if offer.kind == "gem" and before.gear.gem:
        return 0
    if offer.kind == "reforge":
        rerolled = set(before.gear.affixes) - {offer.id}
        return REFORGING * len(rerolled) / offer.price.gold if rerolled <= POOR_AFFIXES else 0
    # Odd enhancements of an accessory show nothing yet.
    better = max(gain(offer.card, hero), 0.3 * (offer.kind == "enhance"))
    worth = better * (offer.odds or 0) / max(1, offer.price.gold)
    return worth if worth > 1 or hero.purse.get("gold", 0) > RICH else 0
