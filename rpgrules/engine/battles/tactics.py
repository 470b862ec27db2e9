"""The sparring bot. It rates moves by average rolls, and never looks at the dice or a deck."""

from fractions import Fraction

from rpgrules.engine.battles import duel
from rpgrules.engine.battles.state import END_TURN, GUARD, Battle, Move
from rpgrules.engine.dice import average
from rpgrules.engine.errors import Refused
from rpgrules.engine.packs.shapes import Skill
from rpgrules.engine.packs.values import PERCENT
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import role


def choose(rules: Rules, battle: Battle) -> Move:
    ratings = {}
    for move in duel.moves(rules, battle):
        try:
            ratings[move] = _rating(rules, battle, move)
        except Refused:
            continue
    return max(ratings, key=ratings.__getitem__)


def take_turn(rules: Rules, battle: Battle) -> Battle:
    """Plays until the turn passes or the battle ends."""
    side = battle.side
    while battle.side == side and not battle.over:
        battle = duel.play(rules, battle, choose(rules, battle))
    return battle


def _rating(rules: Rules, battle: Battle, move: Move) -> tuple[bool, Fraction]:
    """Whether it wins, then what it is worth in health for each point."""
    amount = duel.foresee(rules, battle, move, average).amount
    if move == END_TURN:
        return False, Fraction(0)
    threat = Fraction(role(rules, battle.opponent.character, "attack"))
    skill = rules.get(Skill, move.skill) if move.skill else None
    worth, wins = Fraction(amount), False
    if move == GUARD:
        worth = Fraction(1, 2)  # better than nothing, and worse than any hit
    elif skill and skill.heals:
        in_danger = amount >= role(rules, battle.actor.character, "health")
        worth = worth * 2 if in_danger else worth / 2
    else:
        wins = amount >= role(rules, battle.opponent.character, "health")
    if skill and skill.stun and not (skill.heals or battle.opponent.character.stun):
        worth += threat * skill.stun.turns * skill.stun.percent / PERCENT
    return wins, worth / max(1, duel.points_for(rules, battle, move))
