"""What the hero sees of a sparring match: never the partner's hand or the order of a deck."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rpgrules import engine
from rpgrules.engine import Move, Refused, Rules, duel
from rpgrules.engine.battles.state import END_TURN, GUARD, Event
from rpgrules.engine.packs.shapes import Skill
from rpgrules.engine.skills import cost_of
from rpgrules.engine.state import ACTION_POINTS
from rpgrules.pages import appearance
from rpgrules.pages.sparring import Match


@dataclass(frozen=True)
class Bar:
    label: str
    now: int
    full: int
    lost: int
    is_health: bool

    @property
    def width(self) -> str:
        return f"{100 * self.now / max(1, self.full):.1f}"

    @property
    def width_before(self) -> str:
        return f"{min(100, 100 * (self.now + self.lost) / max(1, self.full)):.1f}"


@dataclass(frozen=True)
class Option:
    moves: str  # all moves so far, and this one
    name: str
    icon: str
    points: int
    price: str
    effect: str  # what it would do, or why it cannot be played
    allowed: bool


def scene(match: Match) -> dict[str, Any]:
    rules, battle = match.build.rules, match.battle
    hero = battle.fighters[0]
    offered = [] if battle.over else duel.moves(rules, battle)
    options = [_option(match, number, move) for number, move in enumerate(offered)]
    log = [
        {
            "round": event.round,
            "side": event.side,
            "text": _log_line(match, event),
            "new": n >= match.news,
        }
        for n, event in enumerate(battle.log)
        if event.move != END_TURN or event.stunned
    ]
    return {
        "cards": battle.form == "cards",
        "corners": [_fighter(match, side) for side in (0, 1)],
        "round": battle.round,
        "last_round": duel.LAST_ROUND,
        "points": hero.character.points,
        "pips": [n < hero.character.points for n in range(ACTION_POINTS)],
        "deck": len(hero.deck),
        "discards": len(hero.discards),
        "stunned": hero.character.stun,
        "options": options[:-1],
        "end_turn": options[-1] if options and options[-1].allowed else None,
        "stuck": not any(option.allowed for option in options[:-1]),
        "outcome": {0: "won", 1: "lost", None: "drawn"}[battle.winner] if battle.over else None,
        "log": log,
    }


def _skill(rules: Rules, move: Move) -> Skill | None:
    return rules.skills.get(move.skill or "")


def _fighter(match: Match, side: int) -> dict[str, Any]:
    rules, fighter = match.build.rules, match.battle.fighters[side]
    who, entity = fighter.character, match.partner if side else match.build.archetype
    lost = regained = 0
    for event in match.battle.log[match.news :]:
        heals = (skill := _skill(rules, event.move)) and skill.heals
        regained += event.amount if heals and event.side == side else 0
        lost += event.amount if not heals and event.side != side else 0
    sheet, health = engine.sheet_of(rules, who), rules.roles["health"]
    skills = (rules.skills[id] for id in engine.skills_of(rules, who))
    pools = dict.fromkeys([health, *(skill.cost.pool for skill in skills if skill.cost)])
    return {
        "entity": entity,
        "level": who.level,
        "bars": [
            Bar(
                appearance.title(rules.stats[pool]),
                who.current[pool],
                sheet[pool],
                lost if pool == health else 0,
                pool == health,
            )
            for pool in pools
        ],
        "stats": [
            line for line in sheet.lines.values() if line.stat.binds in ("attack", "defence")
        ],
        "guarding": fighter.guarding,
        "stunned": who.stun,
        "down": engine.is_down(rules, who),
        "lost": lost,
        "regained": regained,
    }


def _name_and_icon(rules: Rules, move: Move) -> tuple[str, str]:
    if skill := _skill(rules, move):
        return appearance.title(skill), appearance.icon_of(rules, skill)
    if move == GUARD:
        return pgettext("battle move", "Guard"), "shield"
    return pgettext("battle move", "Attack"), "sword"


def _option(match: Match, number: int, move: Move) -> Option:
    rules, battle = match.build.rules, match.battle
    skill, price = _skill(rules, move), ""
    if skill and skill.cost:
        cost = cost_of(rules, battle.actor.character, skill)
        price = f"{appearance.title(rules.stats[skill.cost.pool])} {cost}"
    try:
        low, high = sorted(duel.foresee(rules, battle, move, roll).amount for roll in (min, max))
        effect, allowed = _effect(move, skill, f"{low}–{high}" if low < high else str(low)), True
    except Refused as refusal:
        brief = {
            "no_points": _("Too few points"),
            "cannot_pay": _("Costs too much"),
            "stunned": pgettext("rpg", "Stunned"),
        }
        effect, allowed = brief.get(refusal.code) or refusal.reason.say(_), False
    moves, points = "-".join([*match.moves, str(number)]), duel.points_for(rules, battle, move)
    return Option(moves, *_name_and_icon(rules, move), points, price, effect, allowed)


def _effect(move: Move, skill: Skill | None, amount: str) -> str:
    if move == GUARD:
        return _("Halves the next hit")
    effects = []
    if not skill or skill.formula:
        wording = _("Heals %(amount)s") if skill and skill.heals else _("Deals %(amount)s")
        effects.append(wording % {"amount": amount})
    if skill and skill.stun:
        effects.append(_("%(chance)s stun") % {"chance": appearance.percent(skill.stun.percent)})
    return " · ".join(effects)


def _log_line(match: Match, event: Event) -> str:
    rules, skill = match.build.rules, _skill(match.build.rules, event.move)
    if event.move == END_TURN:
        return _("Stunned: the turn is lost.")
    if event.move == GUARD:
        return _("On guard for the next hit.")
    if skill and not skill.formula:
        wording = _("%(move)s takes hold.") if event.stunned else _("%(move)s has no effect.")
    elif skill and skill.heals:
        wording = _("%(move)s heals %(amount)s.")
    elif event.halved:
        wording = _("%(move)s meets a guard and deals %(amount)s.")
    else:
        wording = _("%(move)s deals %(amount)s.")
    text = wording % {"move": _name_and_icon(rules, event.move)[0], "amount": event.amount}
    return _("%(event)s It stuns!") % {"event": text} if event.stunned else text
