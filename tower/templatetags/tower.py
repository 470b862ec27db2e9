"""Tags for any template that has `names` in its context."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from msgspec import json, structs

from accounts.models import User
from tower import editions, services
from tower.display import art
from tower.display.names import Names
from tower.display.refusals import explain
from tower.rules.fixtures.forge import SURE
from tower.rules.intents import Intent
from tower.rules.packs.book import short
from tower.rules.state import Gear, Good
from tower.rules.viewing.view_types import CostChange, Offer, Price

register = template.Library()
register.filter("explained", explain)
register.simple_tag(services.open_run_of)

CLASSES_ON_THE_CARD = 3


@register.simple_tag(takes_context=True)
def called(context: Context, subject: str | Gear | Good | None) -> str:
    names: Names = context["names"]
    if isinstance(subject, Good):
        return names.good(subject)
    return names.gear(subject) if isinstance(subject, Gear) else names.of(subject)


@register.simple_tag(takes_context=True)
def about(context: Context, subject: str | Good | None) -> str:
    names: Names = context["names"]
    return names.about(subject.gem or subject.kind if isinstance(subject, Good) else subject)


@register.simple_tag(takes_context=True)
def picture(context: Context, *subjects: str | Gear | Good | None) -> SafeString:
    """Of the first subject that has one."""
    addresses = (context["names"].picture(subject) for subject in subjects if subject)
    address = next(filter(None, addresses), "")
    return format_html('<img class="art" src="{}" alt="">', address) if address else mark_safe("")


@register.simple_tag(takes_context=True)
def tokens(context: Context, amounts: Price | list[tuple[str, int]]) -> SafeString:
    """Gold, shards and the like, each as a picture and a number."""
    names: Names = context["names"]
    if isinstance(amounts, Price):
        parts = {"gold": amounts.gold, "shard": amounts.shard, "heart": amounts.heart}
        parts |= {names.book.rules.roles["health"]: amounts.health, amounts.token or "": 1}
        amounts = [(id, amount) for id, amount in parts.items() if id and amount]

    def sign(id: str) -> str:
        if address := art.address(id):
            return format_html(
                '<img class="art" src="{0}" alt="{1}" title="{1}">', address, names.of(id)
            )
        return f"{names.of(id)} −"

    return format_html_join(
        "", '<span class="token">{}{}</span>', ((sign(id), n) for id, n in amounts)
    )


@register.filter
def bonuses(gear: Gear, names: Names) -> list[str]:
    """What its set gives, for two pieces and for three."""
    return list(map(short, names.book.sets[gear.set].bonuses.values())) if gear.set else []


@register.filter
def chance_of_success(offer: Offer) -> int | None:
    """A gem is always set. Its odds are those of the one that it replaces."""
    return SURE if offer.kind == "gem" else offer.odds


@register.simple_tag(takes_context=True)
def awakening_needs(context: Context) -> dict[str, int]:
    names: Names = context["names"]
    return names.book.terms["awaken"].numbers


@register.filter
def distinct(costs: Iterable[CostChange]) -> list[CostChange]:
    """Like monsters are listed once."""
    return list({(cost.kind, cost.before, cost.after): cost for cost in costs}.values())


@register.simple_tag
def intends(intent: Intent) -> SafeString:
    """The attributes of a button that sends an intent. Its key lets focus outlive a refresh."""
    key = sha256(json.encode(structs.replace(intent, revision=None))).hexdigest()[:12]
    attributes = 'type="button" data-key="{}" data-intent="{}"'
    return format_html(attributes, key, json.encode(intent).decode())


@register.simple_tag
def tower_card(user: User) -> dict[str, Any]:
    """What the home page shows."""
    book = editions.current_book()
    return {
        "names": Names(book),
        "classes": list(book.rules.archetypes)[:CLASSES_ON_THE_CARD],
        "under_way": services.open_run_of(user.pk),
    }
