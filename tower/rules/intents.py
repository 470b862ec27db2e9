"""What a player can ask for, and why it may be refused."""

from typing import Annotated, Any, Literal, NoReturn

from msgspec import Meta, Struct, ValidationError, convert

from lobby.kit.rules import Refused
from tower.rules.geometry.grid import Direction

Word = Annotated[str, Meta(max_length=200)]
Verb = Literal[
    "move",  # to: reveals, steps, attacks, unlocks, talks, picks up or climbs
    "wait",
    "drink",
    "cast",  # id: a skill; with `to` or `target`, as the skill is aimed
    "attune",  # id: an element. Free
    "power",  # id: a rune; target. Listed in View.powers
    "set_out",  # in the camp: collects the gifts and walks up to the gate
    "choose",  # id, and perhaps option: an offer of the open panel or of the draft
    "close",  # the open panel. Any action that is not a panel's closes it too
    "equip",  # uid
    "unequip",  # uid
    "use",  # uid
    "salvage",  # uid; with Graft, `id` is the affix to move and `option` the one it replaces
    "order_runes",  # order. On a landing
    "forge",  # id: the operation; uid, revision, request, and perhaps option
    "retire",
]


class Intent(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    do: Verb
    to: Direction | None = None
    id: Word | None = None
    target: Annotated[int, Meta(ge=0, le=2**31)] | None = None  # a monster's id
    uid: Word | None = None
    revision: Annotated[int, Meta(ge=0, le=2**31)] | None = None
    option: Word | None = None
    request: Word | None = None  # a forge request that is sent again gets its first answer
    order: Annotated[tuple[Word, ...], Meta(max_length=64)] = ()


Refusal = Literal[
    "bad_intent",  # not an intent, or one that lacks an argument
    "bad_options",  # no such class, nightmare level or twist
    "run_over",
    "draft_first",  # a rune draft waits for its answer
    "not_here",  # not in this place, or not with this panel open
    "no_such_offer",
    "wall",
    "needs_brass_key",
    "needs_silver_key",
    "needs_dusk_key",
    "boss_alive",  # the stairs are barred
    "arena_shut",
    "spent",  # it has nothing more to give
    "no_flask",
    "belt_full",
    "bag_full",
    "unhurt",  # nothing to restore
    "unknown_skill",
    "no_target",
    "no_mana",
    "no_uses",  # no more of that skill on this floor
    "no_gold",
    "no_shard",
    "no_heart",
    "no_gem",
    "no_health",  # the price would take the last point
    "no_such_item",
    "stale_item",  # the item has changed since it was shown
    "cannot_wear",
    "fully_enhanced",
    "no_affix",
    "no_socket",
    "already_enchanted",
    "already_awakened",
    "not_ready",  # awakening needs more enhancement or more kills
    "not_victorious",  # only a victory goes on into the endless floors
]


def refuse(code: Refusal) -> NoReturn:
    raise Refused(code)


def read_intent(data: Any) -> Intent:
    """From JSON data."""
    try:
        return convert(data, Intent)
    except ValidationError:
        refuse("bad_intent")
