"""A sparring match lives in its address: the build, the partner, a seed and the moves so far.

Each request plays the moves again through the rules, so nothing is stored, a reload or a double tap
changes nothing, and an edited address can only be another legal match or a refusal. Nothing is at
stake, which is why the seed may be seen.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rpgrules import engine
from rpgrules.engine import Battle, Character, Refused, Rules, duel, tactics
from rpgrules.engine.battles.cards import HAND_SIZE
from rpgrules.engine.battles.state import Form
from rpgrules.engine.packs.shapes import Archetype, Template
from rpgrules.pages.build import Build, whole_number
from rpgrules.pages.time_limit import time_limited

HIGHEST_SEED = 2**32
MOST_MOVES = duel.LAST_ROUND * (HAND_SIZE + 1)
FINGERPRINT_LENGTH = 8


class CannotSpar(Exception):
    """Carries the sentence to show."""


@dataclass(frozen=True)
class Match:
    build: Build
    partner: Archetype | Template
    battle: Battle
    news: int  # where the events of the latest move, and the answer to it, begin in the log
    moves: list[str]


def rules_key(rules: Rules) -> str:
    return rules.fingerprint[:FINGERPRINT_LENGTH]


def partners(rules: Rules) -> list[Template]:
    return [each for each in rules.characters.values() if each.archetype or each.stats]


def replay(build: Build, query: Mapping[str, str]) -> Match:
    rules = build.rules
    if query.get("rules") != rules_key(rules):
        raise CannotSpar(_("The rules have changed since this battle began."))
    if "health" not in rules.roles:
        raise CannotSpar(_("These rules have no health stat, so nobody could win."))
    broken = CannotSpar(_("This address is not that of a battle."))
    seed = whole_number(query.get("seed", ""), 0, HIGHEST_SEED)
    moves = query["moves"].split("-", MOST_MOVES) if query.get("moves") else []
    partner = rules.entities.get(query.get("partner") or next(iter(rules.characters), ""))
    if build.errors or seed is None or not isinstance(partner, Archetype | Template):
        raise broken
    form: Form = "cards" if query.get("form") == "cards" else "menu"
    try:
        battle, news = duel.start(rules, form, build.character, _enter(build, partner), seed), 0
    except Refused as refusal:
        raise CannotSpar(refusal.reason.say(_)) from None

    for typed in time_limited(moves):
        offered, news = duel.moves(rules, battle), len(battle.log)
        if (number := whole_number(typed, 0, len(offered) - 1)) is None:
            raise broken
        try:
            battle = duel.play(rules, battle, offered[number])
        except Refused:
            raise broken from None
        if battle.side:
            battle = tactics.take_turn(rules, battle)
    return Match(build, partner, battle, news, moves)


def _enter(build: Build, partner: Archetype | Template) -> Character:
    """A class spars at the hero's level, with its starting gear."""
    if isinstance(partner, Template):
        return engine.create(build.rules, partner)
    return Build(build.rules, {"class": partner.id, "level": str(build.level)}).character
