"""Which room a player takes to be the safe one."""

from damned.rules.board import Number
from damned.rules.cards import ruled_out_by
from damned.rules.commands import Topic
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

# How much of a room's chance is left when no, one or several players rule it out. One may lie.
HEARSAY = (1.0, 0.1, 0.005)
ROUNDS_TO_AGREE = 2
A_PERSONS_WORD = 25  # outweighs one player who rules the room out, but not two

Odds = dict[Number, float]


def odds(view: View, me: Secrets, naive: bool, people: frozenset[Seat] = frozenset()) -> Odds:
    """The likeliest room has 1. A traitor reasons as the victim that it pretends to be."""
    board = view.manor.board
    seen = {room for card in me.hand.known for room in ruled_out_by(card, board)}
    witnesses: dict[Number, set[Seat]] = {n: set() for n in board.numbers if n not in seen}
    for claim in view.claims:
        named = [room for room in claim.rules_out(board) if room in witnesses]
        if naive and len(named) < len(witnesses):
            witnesses = {room: who for room, who in witnesses.items() if room not in named}
        elif not naive:
            for room in named:
                witnesses[room].add(claim.seat)
    weights = {room: HEARSAY[min(len(who), 2)] for room, who in witnesses.items()}
    advice = [c.subject for c in view.claims if c.topic is Topic.SAFE and c.seat in people]
    if advice and view.manor.moves_left <= ROUNDS_TO_AGREE:
        weights = {r: w * (A_PERSONS_WORD if r == advice[-1] else 1) for r, w in weights.items()}
    best = max(weights.values())
    return {room: weight / best for room, weight in weights.items()}


def favourites(chances: Odds) -> list[Number]:
    return [room for room, weight in chances.items() if weight > 0.5]


def best_guess(view: View, chances: Odds) -> Number:
    """Victims who scatter all lose, so a tie goes to the room that was proposed first."""
    likely, manor = favourites(chances), view.manor
    proposed = (c.subject for c in view.claims if c.topic is Topic.SAFE)
    agreed = next((room for subject in proposed for room in likely if room == subject), None)
    return agreed or min(likely, key=lambda room: room in manor.board.locked)
