"""One belief over two questions: which room is safe, and who, if anyone, is the traitor."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from damned.rules.board import Board, Number
from damned.rules.cards import Card, level_of, ruled_out_by
from damned.rules.events import Claim
from damned.rules.state import Phase
from damned.rules.talk import ABOUT_A_CARD, Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

NOBODY = 0  # as a suspect: there is no traitor
# By level: how much likelier a traitor is than a victim to name the card that hides the safe room.
A_LIE = {1: 1.6, 2: 1.0, 3: 0.6}
THE_TRUTH = 0.7  # and to name only other cards of that level
VICTIM_LIES = 0.003
COINCIDENCE = 0.03  # a spoiled merge or an eyewitness that has nothing to do with the traitor
FALSE_WITNESS, FALSE_COUNTER = 0.3, 0.6
A_HUNCH = 0.4  # what an accusation without a reason leaves of everyone else's suspicion
ROUNDS_TO_AGREE = 2
A_PERSONS_WORD = 25  # outweighs one player who rules the room out, but not two

Odds = dict[Number, float]
Crews = tuple[tuple[Seat, ...], ...]


@dataclass(frozen=True, eq=False)
class Belief:
    """Probabilities. Instances are cached, so nobody may change one."""

    joint: dict[Seat, Odds]  # by suspect, then by room
    rooms: Odds
    suspects: dict[Seat, float]

    @property
    def prime_suspect(self) -> Seat:
        return max((seat for seat in self.suspects if seat), key=self.suspects.__getitem__)


def _normalised(weights: dict[Seat, Odds]) -> Belief:
    total = sum(sum(row.values()) for row in weights.values())
    joint = {s: {room: w / total for room, w in row.items()} for s, row in weights.items()}
    rooms = {room: sum(row[room] for row in joint.values()) for room in joint[NOBODY]}
    return Belief(joint, rooms, {suspect: sum(row.values()) for suspect, row in joint.items()})


def public(view: View, people: frozenset[Seat] = frozenset(), earlier: bool = False) -> Belief:
    """What anyone could work out, so bots agree on it. `earlier` omits this round's speeches."""
    manor = view.manor
    claims = [c for c in view.claims if c.round < manor.round] if earlier else view.claims
    advice = None
    if people and manor.moves_left <= ROUNDS_TO_AGREE:
        advice = next((c for c in claims[::-1] if c.topic is Topic.SAFE and c.seat in people), None)
    evidence = tuple(c for c in claims if c.topic in _EVIDENCE)
    return _weighed(manor.board, len(manor.pawns), evidence, view.spoiled, advice)


_EVIDENCE = frozenset({*ABOUT_A_CARD, Topic.NOTES, Topic.ACCUSE})


def private(view: View, me: Secrets, people: frozenset[Seat] = frozenset()) -> Belief:
    """With one's own eyes and innocence. A traitor reasons as the victim that it plays."""
    known, liars = ((), []) if me.safe else (me.hand.known, caught_lying(view, me))
    seen = {room for card in known for room in ruled_out_by(card, view.manor.board)}
    return _narrowed(public(view, people), me.seat, frozenset(seen), tuple(liars))


@lru_cache(maxsize=256)
def _narrowed(
    table: Belief, seat: Seat, seen: frozenset[Number], liars: tuple[Seat, ...]
) -> Belief:
    weights = {}
    for suspect, row in table.joint.items():
        fit = 0 if suspect == seat else COINCIDENCE if liars and suspect not in liars else 1
        weights[suspect] = {room: 0 if room in seen else p * fit for room, p in row.items()}
    return _normalised(weights)


@lru_cache(maxsize=256)
def _weighed(
    board: Board, players: int, claims: tuple[Claim, ...], spoiled: Crews, advice: Claim | None
) -> Belief:
    witnesses: dict[Number, set[Seat]] = {room: set() for room in board.numbers}
    held: dict[Seat, dict[int, set[Number]]] = defaultdict(lambda: defaultdict(set))
    for claim in claims:
        rooms = claim.rules_out(board)
        for room in rooms:
            witnesses[room].add(claim.seat)
        if claim.topic is Topic.HOLD and claim.subject is not None:
            held[claim.seat][level_of(claim.subject)].update(rooms)
    weights = {}
    for suspect, suspicion in _suspicions(players, claims, spoiled).items():
        row = {
            room: suspicion * VICTIM_LIES ** min(3, len(seats) - (suspect in seats))
            for room, seats in witnesses.items()
        }
        for level, named in held[suspect].items():
            for room in row:
                row[room] *= A_LIE[level] if room in named else THE_TRUTH
        # One lie is all that a traitor needs, so naming many rooms is no sign of guilt.
        hearsay = {room for room, seats in witnesses.items() if suspect in seats}
        hearsay = hearsay.difference(*held[suspect].values())
        for room in hearsay:
            row[room] /= len(hearsay)
        if advice and advice.seat != suspect:
            row[int(advice.subject or 0)] *= A_PERSONS_WORD
        weights[suspect] = row
    return _normalised(weights)


def rivals_for_a_card(claims: tuple[Claim, ...]) -> list[set[Seat]]:
    """Each card exists once and never changes hands, so of two who held it one lies."""
    holders: dict[Card | None, set[Seat]] = defaultdict(set)
    for claim in claims:
        if claim.topic is Topic.HOLD:
            holders[claim.subject].add(claim.seat)
    return [seats for seats in holders.values() if len(seats) > 1]


def _suspicions(players: int, claims: tuple[Claim, ...], spoiled: Crews) -> dict[Seat, float]:
    """An accusation that argues from public facts adds nothing: they are counted already."""
    one_of = [*spoiled, *rivals_for_a_card(claims)]
    suspicions = {
        suspect: COINCIDENCE ** min(6, sum(suspect not in seats for seats in one_of))
        for suspect in range(players + 1)
    }
    accusations = dict.fromkeys(
        (c.seat, c.subject, c.why) for c in claims if c.topic is Topic.ACCUSE
    )
    for accuser, accused, why in accusations:
        for suspect in suspicions.keys() - {accused}:
            if why is Why.OTHER_CARD:
                suspicions[suspect] *= FALSE_WITNESS if suspect == accuser else COINCIDENCE
            elif why is None:
                suspicions[suspect] *= FALSE_COUNTER if suspect == accuser else A_HUNCH
    return suspicions


def odds(view: View, me: Secrets, naive: bool, people: frozenset[Seat] = frozenset()) -> Odds:
    """The rooms that this player has seen no card for. The likeliest has 1."""
    board = view.manor.board
    seen = {room for card in me.hand.known for room in ruled_out_by(card, board)}
    rooms = [room for room in board.numbers if room not in seen]
    if naive:
        weights = _as_first_heard(view, rooms)
        advice = [c.subject for c in view.claims if c.topic is Topic.SAFE and c.seat in people]
        if advice and view.manor.moves_left <= ROUNDS_TO_AGREE and advice[-1] in weights:
            weights[int(advice[-1] or 0)] *= A_PERSONS_WORD
    else:
        chances = private(view, me, people).rooms
        weights = {room: chances[room] for room in rooms}
    best = max(weights.values())
    return {room: weight / best for room, weight in weights.items()}


def _as_first_heard(view: View, rooms: list[Number]) -> Odds:
    for claim in view.claims:
        rooms = [room for room in rooms if room not in claim.rules_out(view.manor.board)] or rooms
    return dict.fromkeys(rooms, 1.0)


def caught_lying(view: View, me: Secrets) -> list[Seat]:
    """Those who have named another card than the one that this player saw in their hand."""
    liars = []
    for seat, card, round in me.hand.sightings:
        told = [c for c in view.claims if c.seat == seat and c.topic in ABOUT_A_CARD]
        held = [c.subject or 0 for c in told if c.topic is Topic.HOLD and c.round <= round]
        is_to_speak = not view.order or seat in (*view.deciders, *view.queue)
        has_spoken = view.manor.round > round or view.phase is Phase.MOVE or not is_to_speak
        named_one = held and level_of(held[-1]) == level_of(card)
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
