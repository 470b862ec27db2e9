"""One belief over two questions: which room is safe, and who, if anyone, is the traitor."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, product

from damned.rules import record
from damned.rules.board import GRID, Floorplan, Number
from damned.rules.cards import Card, level_of, ruled_out_by
from damned.rules.events import Claim
from damned.rules.talk import ABOUT_A_CARD, Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

# By level: how much likelier a traitor is than a victim to name the card that hides the safe room.
A_LIE = {1: 1.6, 2: 1.0, 3: 0.6}
THE_TRUTH = 0.7  # and to name only other cards of that level
VICTIM_LIES = 0.003
COINCIDENCE = 0.03  # a spoiled merge or an eyewitness that has nothing to do with the traitor
# How much likelier a traitor is than a victim to lock a room, and then that it is the safe one.
LOCKS_A_ROOM, LOCKS_THE_SAFE_ROOM = 2, 6
# By an accusation's reason: what it leaves of the suspicion on the accuser, and on bystanders.
_LEFT_BY = {
    Why.OTHER_CARD: (0.3, COINCIDENCE),
    Why.FALSE_WITNESS: (COINCIDENCE, COINCIDENCE),
    None: (0.6, 0.4),
}
ROUNDS_TO_AGREE = 2
A_PERSONS_WORD = 3  # for a room or against: less than a trusted player's card
TAKEN_ON_TRUST = 25  # a word for a room, to a naive bot
EVIDENCE = frozenset({*ABOUT_A_CARD, Topic.NOTES, Topic.ACCUSE})

Odds = dict[Number, float]
Crews = tuple[tuple[Seat, ...], ...]


@dataclass(frozen=True, eq=False)
class Belief:
    """Probabilities. Instances are cached, so nobody may change one."""

    joint: list[list[float]]  # by suspect, of whom 0 is nobody, then by room
    rooms: Odds
    suspects: dict[Seat, float]

    @cached_property
    def likeliest(self) -> list[Number]:
        return sorted(self.rooms, key=lambda room: -round(self.rooms[room], 9))

    @cached_property
    def prime_suspect(self) -> Seat:
        return max((seat for seat in self.suspects if seat), key=self.suspects.__getitem__)


def _normalised(rows: list[list[float]], weights: list[float], rooms: Iterable[Number]) -> Belief:
    """Each suspect's row counts by that suspect's weight."""
    masses = [weight * sum(row) for weight, row in zip(weights, rows, strict=True)]
    total = sum(masses)
    shares = [weight / total for weight in weights]
    joint = [[share * p for p in row] for share, row in zip(shares, rows, strict=True)]
    by_room = list(map(sum, zip(*joint, strict=True)))
    suspects = {suspect: mass / total for suspect, mass in enumerate(masses)}
    return Belief(joint, {room: by_room[room] for room in rooms}, suspects)


def public(view: View, people: frozenset[Seat] = frozenset(), earlier: bool = False) -> Belief:
    """What anyone could work out, so bots agree on it. `earlier` omits this round's speeches."""
    manor, claims = view.manor, view.claims
    if earlier:
        claims = claims[: len(claims) - len(record.since(claims, manor.round))]
    advice = None
    if people and manor.moves_left <= ROUNDS_TO_AGREE:
        advice = next((c for c in record.on(claims[::-1], Topic.SAFE) if c.seat in people), None)
    evidence = tuple([c for c in claims if c.topic in EVIDENCE])
    doubted = frozenset(room for _seat, room in record.doubts(claims))
    return _weighed(
        manor.board, len(manor.pawns), evidence, view.spoiled, view.lockings, advice, doubted
    )


def private(view: View, me: Secrets, people: frozenset[Seat] = frozenset()) -> Belief:
    """The public belief, plus the cards that this seat saw. A traitor reasons as a victim."""
    known, liars = ((), []) if me.safe else (me.hand.known, caught_lying(view, me))
    seen = {room for card in known for room in ruled_out_by(card, view.manor.board)}
    return _narrowed(public(view, people), me.seat, frozenset(seen), tuple(liars))


@lru_cache(maxsize=256)
def _narrowed(
    table: Belief, seat: Seat, seen: frozenset[Number], liars: tuple[Seat, ...]
) -> Belief:
    rows = [row[:] for row in table.joint]
    for row, room in product(rows, seen):
        row[room] = 0
    fits = [COINCIDENCE if liars and suspect not in liars else 1.0 for suspect in table.suspects]
    fits[seat] = 0
    return _normalised(rows, fits, table.rooms)


@lru_cache(maxsize=256)
def _weighed(
    board: Floorplan,
    players: int,
    claims: tuple[Claim, ...],
    spoiled: Crews,
    lockings: tuple[tuple[Seat, Number], ...],
    advice: Claim | None,
    doubted: frozenset[Number],
) -> Belief:
    named: list[set[Number]] = [set() for _ in range(players + 1)]  # by seat, as is the next
    held: list[dict[int, set[Number]]] = [{} for _ in named]  # then by level
    for claim in claims:
        named[claim.seat].update(claim.rules_out(board))
    for claim in record.on(claims, Topic.HOLD):
        level = level_of(claim.subject or 0)
        held[claim.seat].setdefault(level, set()).update(claim.rules_out(board))
    witnesses = Counter(chain(*named))
    if_all_are_honest = [0.0] * len(GRID)
    for room in board.numbers:
        if_all_are_honest[room] = _all_lie(witnesses.get(room, 0))

    rows, weights = [], _suspicions(players, claims, spoiled)
    for suspect, by_level in enumerate(held):
        row = if_all_are_honest[:]
        for room in named[suspect]:
            row[room] = _all_lie(witnesses[room] - 1)
        weights[suspect] *= THE_TRUTH ** len(by_level)
        for level, rooms_held in by_level.items():
            for room in rooms_held:
                row[room] *= A_LIE[level] / THE_TRUTH
        # One lie is all that a traitor needs, so naming many rooms is no sign of guilt.
        hearsay = named[suspect].difference(*by_level.values())
        for room in hearsay:
            row[room] /= len(hearsay)
        if advice and advice.seat != suspect:
            row[int(advice.subject or 0)] *= A_PERSONS_WORD
        for room in doubted:  # an opinion may be wrong, so it says nothing of its speaker
            row[room] /= A_PERSONS_WORD
        rows.append(row)
    for seat, room in dict.fromkeys(lockings):
        weights[seat] *= LOCKS_A_ROOM
        rows[seat][room] *= LOCKS_THE_SAFE_ROOM
    return _normalised(rows, weights, board.numbers)


def _all_lie(victims: int) -> float:
    return VICTIM_LIES ** min(victims, 3)


def rivals_for_a_card(claims: tuple[Claim, ...]) -> list[set[Seat]]:
    """Each card exists once and never changes hands, so of two who held it one lies."""
    holders: dict[Card | None, set[Seat]] = defaultdict(set)
    for claim in record.on(claims, Topic.HOLD):
        holders[claim.subject].add(claim.seat)
    return [seats for seats in holders.values() if len(seats) > 1]


def accusations(claims: tuple[Claim, ...]) -> list[tuple[Seat, Seat, Why | None]]:
    """Who accuses whom, and why. If a second watcher confirms the card, the accuser is accused."""
    found: list[tuple[Seat, Seat, Why | None]] = []
    for claim in record.on(claims, Topic.ACCUSE):
        accused = int(claim.subject or 0)
        if claim.why is Why.OTHER_CARD and (witness := _witness_for(accused, claim, claims)):
            found.append((witness, claim.seat, Why.FALSE_WITNESS))
        elif claim.why is not Why.FALSE_WITNESS:  # which only repeats the above
            found.append((claim.seat, accused, claim.why))
    return list(dict.fromkeys(found))


def _witness_for(accused: Seat, charge: Claim, claims: tuple[Claim, ...]) -> Seat | None:
    before = record.on(claims[: claims.index(charge)], Topic.HOLD)
    named = [claim.subject for claim in before if claim.seat == accused][-1:]
    seen = (c for c in record.on(claims, Topic.SEEN) if c.partner == accused and c.subject in named)
    return next((claim.seat for claim in seen if claim.seat != charge.seat), None)


def _suspicions(players: int, claims: tuple[Claim, ...], spoiled: Crews) -> list[float]:
    """An accusation that argues from public facts adds nothing: they are counted already."""
    suspects = range(players + 1)
    suspicions = [1.0] * len(suspects)
    if one_of := [*spoiled, *rivals_for_a_card(claims)]:
        suspicions = [COINCIDENCE ** min(6, sum(s not in of for of in one_of)) for s in suspects]
    for accuser, accused, why in accusations(claims):
        if why in _LEFT_BY:
            of_accuser, of_others = _LEFT_BY[why]
            for suspect in suspects:
                if suspect != accused:
                    suspicions[suspect] *= of_accuser if suspect == accuser else of_others
    return suspicions


def odds(view: View, me: Secrets, naive: bool, people: frozenset[Seat] = frozenset()) -> Odds:
    """The rooms that this player has seen no card for. The likeliest has 1."""
    board = view.manor.board
    seen = {room for card in me.hand.known for room in ruled_out_by(card, board)}
    rooms = [room for room in board.numbers if room not in seen]
    if naive:
        weights = _as_first_heard(view, rooms)
        for room in weights.keys() & {room for _seat, room in record.doubts(view.claims)}:
            weights[room] /= A_PERSONS_WORD
        advice = [c.subject for c in record.on(view.claims, Topic.SAFE) if c.seat in people]
        if advice and view.manor.moves_left <= ROUNDS_TO_AGREE and advice[-1] in weights:
            weights[int(advice[-1] or 0)] *= TAKEN_ON_TRUST
    else:
        chances = private(view, me, people).rooms
        weights = {room: chances[room] for room in rooms}
    best = max(weights.values())
    return {room: weight / best for room, weight in weights.items()}


def _as_first_heard(view: View, rooms: list[Number]) -> Odds:
    for claim in view.claims:
        if named := claim.rules_out(view.manor.board):
            rooms = [room for room in rooms if room not in named] or rooms
    return dict.fromkeys(rooms, 1.0)


def caught_lying(view: View, me: Secrets) -> list[Seat]:
    """Those who have named another card than the one that this player saw in their hand."""
    liars = []
    for seat, card, round, drawn_in in me.hand.sightings:
        told = [c for c in view.claims if c.seat == seat and c.topic in ABOUT_A_CARD]
        held = (c.subject or 0 for c in record.on(told, Topic.HOLD) if drawn_in <= c.round <= round)
        if all(claim.subject != card for claim in told) and level_of(card) in map(level_of, held):
            liars.append(seat)
    return liars


def favourites(chances: Odds) -> list[Number]:
    return [room for room, weight in chances.items() if weight > 0.7]


def best_guess(view: View, chances: Odds) -> Number:
    """Victims who scatter all lose, so a tie goes to the room that was proposed first."""
    likely, manor = favourites(chances), view.manor
    proposed = (claim.subject for claim in record.on(view.claims, Topic.SAFE))
    agreed = next((room for subject in proposed for room in likely if room == subject), None)
    return agreed or min(likely, key=lambda room: room in manor.board.locked)
