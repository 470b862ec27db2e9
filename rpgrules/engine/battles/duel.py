"""The rules of both battle forms. Side 0 begins."""

from copy import copy

from msgspec.structs import replace

from rpgrules.engine import skills
from rpgrules.engine.battles import cards
from rpgrules.engine.battles.state import (
    ATTACK,
    END_TURN,
    GUARD,
    Battle,
    Event,
    Fighter,
    Form,
    Move,
)
from rpgrules.engine.characters import end_turn, is_down, require_able, require_standing, skills_of
from rpgrules.engine.dice import Dice, Roll
from rpgrules.engine.errors import Refused
from rpgrules.engine.packs.shapes import Skill
from rpgrules.engine.rules import Rules
from rpgrules.engine.state import ACTION_POINTS, Character
from rpgrules.engine.words import _

LAST_ROUND = 30  # then it is a draw, so that two healers cannot go on for ever


def start(rules: Rules, form: Form, first: Character, second: Character, seed: int) -> Battle:
    dice = Dice(seed)

    def enter(character: Character) -> Fighter:
        require_standing(rules, character)
        deck = cards.new_deck(_skill_moves(rules, character), dice) if form == "cards" else ()
        return Fighter(replace(character, points=ACTION_POINTS), deck=deck)

    return _begin_turn(Battle(form, (enter(first), enter(second)), dice))


def moves(rules: Rules, battle: Battle) -> list[Move]:
    """What is on offer, allowed or not: the menu or the hand, and last the end of the turn."""
    if battle.form == "cards":
        return [*battle.actor.hand, END_TURN]
    return [ATTACK, GUARD, *_skill_moves(rules, battle.actor.character), END_TURN]


def points_for(rules: Rules, battle: Battle, move: Move) -> int:
    if battle.form == "menu" or move == END_TURN:
        return 0
    return rules.get(Skill, move.skill).points if move.do == "skill" else cards.BASIC_POINTS


def play(rules: Rules, battle: Battle, move: Move) -> Battle:
    battle = replace(battle, dice=copy(battle.dice))
    battle = resolve(rules, battle, move, battle.dice.roll)
    if is_down(rules, battle.opponent.character):
        return replace(battle, over=True, winner=battle.side)
    return _pass_turn(rules, battle) if move == END_TURN or battle.form == "menu" else battle


def foresee(rules: Rules, battle: Battle, move: Move, roll: Roll) -> Event:
    """What a move would do with such rolls. It draws nothing, and refuses what `play` would."""
    return resolve(rules, replace(battle, log=()), move, roll).log[-1]


def resolve(rules: Rules, battle: Battle, move: Move, roll: Roll) -> Battle:
    """The move itself, without what follows from it for the turn or the battle."""
    actor, opponent = battle.actor, battle.opponent
    event = Event(battle.round, battle.side, move)
    if battle.over:
        raise Refused("battle_over", _("The battle is over."))
    if move == END_TURN:
        if battle.form == "menu" and not actor.character.stun:
            raise Refused("must_act", _("Choose a move."))
        return replace(battle, log=(*battle.log, replace(event, stunned=actor.character.stun > 0)))

    require_able(rules, actor.character)
    if move not in moves(rules, battle):
        raise Refused("no_such_move", _("That move is not on offer."))
    character = skills.spend(actor.character, points_for(rules, battle, move))
    if move == GUARD:
        if actor.guarding:
            raise Refused("guarding", _("Already on guard."))
        actor = replace(actor, character=character, guarding=True)
    else:
        outcome, hits = _outcome(rules, character, move, opponent, roll)
        actor, halved = replace(actor, character=outcome.caster), hits and opponent.guarding
        if outcome.target is not outcome.caster:
            opponent = replace(
                opponent, character=outcome.target, guarding=opponent.guarding and not hits
            )
        event = replace(event, amount=outcome.amount, halved=halved, stunned=outcome.stunned)
    if battle.form == "cards":
        actor = cards.discard(actor, move)
    return replace(_with(battle, actor, opponent), log=(*battle.log, event))


def _outcome(
    rules: Rules, character: Character, move: Move, opponent: Fighter, roll: Roll
) -> tuple[skills.Outcome, bool]:
    """Also whether it counts as a hit, which a guard halves and is spent on."""
    if move == ATTACK:
        return skills.strike(rules, character, opponent.character, opponent.guarding), True
    skill = rules.get(Skill, move.skill)
    target = None if skill.heals else opponent.character
    outcome = skills.cast(
        rules, character, skill.id, target, roll, spend_points=False, guarded=opponent.guarding
    )
    return outcome, bool(skill.formula) and not skill.heals


def _skill_moves(rules: Rules, character: Character) -> list[Move]:
    return [Move("skill", id) for id in skills_of(rules, character)]


def _with(battle: Battle, actor: Fighter, opponent: Fighter) -> Battle:
    return replace(battle, fighters=(opponent, actor) if battle.side else (actor, opponent))


def _pass_turn(rules: Rules, battle: Battle) -> Battle:
    actor = cards.discard(battle.actor, *battle.actor.hand)
    actor = replace(actor, character=end_turn(rules, actor.character))
    battle = _with(battle, actor, battle.opponent)
    if battle.side and battle.round == LAST_ROUND:
        return replace(battle, over=True)
    return _begin_turn(replace(battle, side=1 - battle.side, round=battle.round + battle.side))


def _begin_turn(battle: Battle) -> Battle:
    if battle.form == "menu":
        return battle
    return _with(battle, cards.draw_hand(battle.actor, battle.dice), battle.opponent)
