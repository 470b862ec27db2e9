"""The deck of a card battle."""

from collections.abc import Iterable

from msgspec.structs import replace

from rpgrules.engine.battles.state import ATTACK, GUARD, Fighter, Move
from rpgrules.engine.dice import Dice

ATTACK_CARDS = 4
GUARD_CARDS = 2
CARDS_PER_SKILL = 2
HAND_SIZE = 4
BASIC_POINTS = 1  # what an attack or a guard costs


def new_deck(skills: Iterable[Move], dice: Dice) -> tuple[Move, ...]:
    return dice.shuffled(
        [ATTACK] * ATTACK_CARDS + [GUARD] * GUARD_CARDS + [*skills] * CARDS_PER_SKILL
    )


def draw_hand(fighter: Fighter, dice: Dice) -> Fighter:
    deck, discards = fighter.deck, fighter.discards
    if len(deck) < HAND_SIZE:
        deck, discards = deck + dice.shuffled(discards), ()
    return replace(fighter, hand=deck[:HAND_SIZE], deck=deck[HAND_SIZE:], discards=discards)


def discard(fighter: Fighter, *cards: Move) -> Fighter:
    hand = list(fighter.hand)
    for card in cards:
        hand.remove(card)
    return replace(fighter, hand=tuple(hand), discards=fighter.discards + cards)
