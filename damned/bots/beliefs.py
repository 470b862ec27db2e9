"""Which room a player takes to be the safe one, and whom they take to be lying about it."""

from collections import defaultdict

from damned.rules.board import Number
from damned.rules.cards import ruled_out_by
from damned.rules.commands import Topic
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

NOBODY = 0  # as a suspect: there is no traitor
# How well it fits a traitor to have ruled out the safe room, and to have ruled out only others.
A_LIE, THE_TRUTH = 4.0, 0.4
VICTIM_LIES = 0.003
COINCIDENCE = 0.05  # a spoiled merge or an accusation that has nothing to do with the traitor
FALSE_ACCUSATION = 0.3
ROUNDS_TO_AGREE = 2
A_PERSONS_WORD = 25  # outweighs one player who rules the room out, but not two

Odds = dict[Number, float]


def odds(view: View, me: Secrets, naive: bool, people: frozenset[Seat] = frozenset()) -> Odds:
    """The likeliest room has 1. A traitor reasons as the victim that it pretends to be."""
    board = view.manor.board
    seen = {room for card in me.hand.known for room in ruled_out_by(card, board)}
    rooms = [room for room in board.numbers if room not in seen]
    weights = _as_first_heard(view, rooms) if naive else _weighed(view, rooms)
    advice = [c.subject for c in view.claims if c.topic is Topic.SAFE and c.seat in people]
    if advice and view.manor.moves_left <= ROUNDS_TO_AGREE:
        weights = {r: w * (A_PERSONS_WORD if r == advice[-1] else 1) for r, w in weights.items()}
    best = max(weights.values())
    return {room: weight / best for room, weight in weights.items()}


def _as_first_heard(view: View, rooms: list[Number]) -> Odds:
    for claim in view.claims:
        rooms = [room for room in rooms if room not in claim.rules_out(view.manor.board)] or rooms
    return dict.fromkeys(rooms, 1.0)


def _weighed(view: View, rooms: list[Number]) -> Odds:
    """Summed over who the traitor may be. It uses public facts alone, so that victims agree."""
    board = view.manor.board
    named: dict[Seat, set[Number]] = defaultdict(set)
    for claim in view.claims:
        named[claim.seat].update(claim.rules_out(board))
    witnesses = {room: {seat for seat in named if room in named[seat]} for room in rooms}
    weights = dict.fromkeys(rooms, 0.0)
    for suspect, suspicion in _suspicions(view).items():
        for room, seats in witnesses.items():
            if suspect in seats:
                fit = A_LIE / (1 + len(named[suspect]))
            else:
                fit = THE_TRUTH if named.get(suspect) else 1
            weights[room] += suspicion * fit * VICTIM_LIES ** len(seats - {suspect})
    return weights


def _suspicions(view: View) -> dict[Seat, float]:
    holders: dict[object, set[Seat]] = defaultdict(set)
    for claim in view.claims:
        if claim.topic is Topic.HOLD:
            holders[claim.subject].add(claim.seat)
    one_of = [*view.spoiled, *(seats for seats in holders.values() if len(seats) > 1)]
    accusations = {(c.seat, c.subject) for c in view.claims if c.topic is Topic.ACCUSE}
    suspicions = {}
    for suspect in (NOBODY, *view.manor.seats):
        suspicions[suspect] = COINCIDENCE ** sum(suspect not in seats for seats in one_of)
        for accuser, accused in accusations:
            if suspect != accused:
                suspicions[suspect] *= FALSE_ACCUSATION if suspect == accuser else COINCIDENCE
    return suspicions


def caught_lying(view: View, me: Secrets) -> list[Seat]:
    """Those who have named another card than the one that this player saw in their hand."""
    liars = []
    for seat, card, round in me.hand.sightings:
        told = [c for c in view.claims if c.seat == seat and c.topic in (Topic.HOLD, Topic.SEEN)]
        has_spoken = view.manor.round > round or seat not in view.queue
        named_one = any(c.topic is Topic.HOLD and c.round <= round for c in told)
        if has_spoken and named_one and all(c.subject != card for c in told):
            liars.append(seat)
    return liars


def favourites(chances: Odds) -> list[Number]:
    return [room for room, weight in chances.items() if weight > 0.7]


def best_guess(view: View, chances: Odds) -> Number:
    """Victims who scatter all lose, so a tie goes to the room that was proposed first."""
    likely, manor = favourites(chances), view.manor
    proposed = (c.subject for c in view.claims if c.topic is Topic.SAFE)
    agreed = next((room for subject in proposed for room in likely if room == subject), None)
    return agreed or min(likely, key=lambda room: room in manor.board.locked)
