"""A plan for the whole table, from public facts alone, so that every bot arrives at the same one.

Several ways to spend this round are each played on to the last move, and the likeliest escape wins.
"""

from functools import lru_cache
from math import exp
from random import Random

from msgspec import Struct

from damned.bots import beliefs, jobs, routes
from damned.bots.sketch import MEMBERS, Sketch, mask_of, reach
from damned.rules.board import HALL, Function, Number
from damned.rules.cards import LEVELS, level_of
from damned.rules.ending import may_be_left_behind
from damned.rules.manor import LAST_FOGGY_MOVE, Manor
from damned.rules.state import Phase
from damned.rules.talk import ABOUT_A_CARD, Topic
from damned.rules.views import View
from lobby.kit.rules import Seat

EFFORT = 150  # rounds that one search plays ahead. Not a time, so that a game can be repeated
MOST_TRIES = 30
DISTRUST = 0.65  # the suspicion at which a seat is left out of the plan
A_LOOK, A_SPARE_CURE, A_KEPT_WORD = 0.008, 0.025, 0.02
ONE_SHORT = 0.08  # what an escape is worth that lacks one player, for each that it lacks
SURVIVES_LOCK_CARD = 5 / 11
WISHES = {
    Topic.NEED_CURE: Function.CURE,
    Topic.MERGE: Function.UPGRADE,
    Topic.DEFUSE: Function.DEFUSE,
}

Places = tuple[tuple[Seat, Number], ...]
Ends = tuple[Number, ...]  # by seat, from 1


class Situation(Struct, frozen=True):
    manor: Manor
    chances: tuple[tuple[Number, float], ...]
    distrusted: tuple[Seat, ...]
    spoiled: tuple[tuple[Seat, ...], ...]
    untold: tuple[int, ...]  # by level: cards that are drawn, and yet to be reported
    wishes: tuple[tuple[Seat, Topic], ...]
    effort: int


def destinations(view: View, people: frozenset[Seat], effort: int = EFFORT) -> Ends:
    """Where each seat should end this round, around what has been said and done so far."""
    said, manor = routes.headings(view), view.manor
    if view.phase is not Phase.MOVE:
        invitations = (c for c in view.claims if c.round == manor.round and c.partner)
        invited = {c.partner or 0: said[c.seat] for c in invitations}
        return _around(_situation(view, people, effort), tuple((invited | said).items()))
    moved = {s: manor[s].room for s in manor.seats if s not in (*view.deciders, *view.queue)}
    promised = (HALL, *(moved.get(seat, said.get(seat, HALL)) for seat in manor.seats))
    as_said = all(said.get(seat) == room for seat, room in moved.items())
    mover = view.deciders[0]
    can_keep_word = mover in said and any(move.to == said[mover] for move in view.choices)
    if as_said and can_keep_word and manor.moves_left > 2:
        return promised
    bound = {seat: room for seat, room in said.items() if seat in people} | moved
    return _search(_situation(view, people, effort // 2), tuple(bound.items()), promised)


def _situation(view: View, people: frozenset[Seat], effort: int) -> Situation:
    """Until the end is near, a card that is reported in mid-round does not reopen the plan."""
    manor = view.manor
    earlier = view.phase is not Phase.MOVE and manor.moves_left > 2
    belief = beliefs.public(view, people, earlier)
    claims = [claim for claim in view.claims if claim.round < manor.round or not earlier]
    told = {(c.seat, level_of(c.subject or 0)) for c in claims if c.topic in ABOUT_A_CARD}
    silent = [manor[seat].level for seat in manor.seats if (seat, manor[seat].level) not in told]
    wishes = (c for c in view.claims if c.round == manor.round and c.subject is None)
    return Situation(
        manor,
        tuple(belief.rooms.items()),
        tuple(seat for seat in manor.seats if belief.suspects[seat] > DISTRUST),
        view.spoiled,
        tuple(map(silent.count, LEVELS)),
        tuple((claim.seat, claim.topic) for claim in wishes if claim.topic in WISHES),
        effort,
    )


@lru_cache(maxsize=512)
def _around(situation: Situation, said: Places) -> Ends:
    """The plan stands for as long as each speaker says what it foresaw."""
    if not said:
        return _search(situation, (), None)
    first = _around(situation, ())
    if all(first[seat] == room for seat, room in said):
        return first
    return _search(
        situation, said, (HALL, *(dict(said).get(s, first[s]) for s in situation.manor.seats))
    )


def _search(situation: Situation, bound: Places, promised: Ends | None) -> Ends:
    start, brief = Sketch.of(situation.manor), _brief(situation)
    judge, options = _Judge(situation, brief), start.options()
    for seat, room in bound:
        if options[seat] >> room & 1 or room == start.at[seat]:
            options[seat] = 1 << room
    worths: dict[Ends, float] = {}
    if promised and all(options[s] >> promised[s] & 1 for s in situation.manor.seats):
        worths[promised] = judge.worth(_played_out(start, brief, promised)) + A_KEPT_WORD
    chance = Random(start.round)
    for attempt in range(max(1, min(MOST_TRIES, situation.effort // start.moves_left))):
        allowed = (
            _near_the_exit(start, brief, options, chance) if start.moves_left == 2 else options
        )
        ends = tuple(jobs.share_out(start, brief, allowed, chance if attempt else None))
        if ends not in worths:
            worths[ends] = judge.worth(_played_out(start, brief, ends))
    return max(worths, key=worths.__getitem__)


def _brief(situation: Situation) -> jobs.Brief:
    manor = situation.manor
    trusted = mask_of(seat for seat in manor.seats if seat not in situation.distrusted)
    return jobs.Brief(
        {function: manor.board.rooms_for(function) for function in Function},
        dict(sorted(situation.chances, key=lambda pair: -pair[1])),
        trusted,
        trusted.bit_count() - may_be_left_behind(len(manor.pawns)),
        frozenset(map(mask_of, situation.spoiled)),
        LAST_FOGGY_MOVE if manor.has_fog else 0,
        {f: mask_of(s for s, wish in situation.wishes if wish is t) for t, f in WISHES.items()},
    )


def _played_out(start: Sketch, brief: jobs.Brief, ends: Ends) -> Sketch:
    sketch = start.copy()
    sketch.play(list(ends), sketch.round <= brief.foggy_until)
    while sketch.moves_left > 1:
        options = sketch.options()
        if sketch.moves_left == 2 and start.moves_left <= 3:
            options = _near_the_exit(sketch, brief, options, None)
        sketch.play(jobs.share_out(sketch, brief, options), sketch.round <= brief.foggy_until)
    return sketch


def _near_the_exit(
    sketch: Sketch, brief: jobs.Brief, options: list[int], chance: Random | None
) -> list[int]:
    """Keeps those who must escape within one move of the likeliest rooms."""
    table, seats = reach(sketch.board.is_mini, sketch.shut), list(MEMBERS[brief.trusted])
    exits = list(brief.chances)[: chance.choice((1, 2, 3, 4, 6)) if chance else 2]
    if chance:
        chance.shuffle(seats)
    seats.sort(key=lambda seat: not sketch.cured >> seat & 1)
    options = options[:]
    for exit in exits:
        near = table[exit] if not sketch.shut >> exit & 1 else None
        if near is None:
            near = mask_of(room for room, rooms in enumerate(table) if rooms >> exit & 1)
        for seat in seats[: brief.needed]:
            options[seat] = options[seat] & (near | 1 << exit) or options[seat]
    return options


class _Judge:
    """Roughly, the chance that the victims will know the safe room and that enough get there."""

    def __init__(self, situation: Situation, brief: jobs.Brief) -> None:
        manor, board = situation.manor, situation.manor.board
        self.brief, self.is_near = brief, manor.moves_left <= 3
        self.unknown = [
            left + untold for left, untold in zip(manor.decks, situation.untold, strict=True)
        ]
        self.likely = [(room, p) for room, p in situation.chances if p > 0.01]
        # How many rooms rival the safe one, of its own colour and of others.
        self.alike = self.unlike = 0.0
        for safe, p in self.likely:
            for rival, q in self.likely:
                if board[rival].colour != board[safe].colour:
                    self.unlike += min(p, q)
                elif rival != safe:
                    self.alike += min(p, q)

    def worth(self, end: Sketch) -> float:
        by_number, by_colour, by_lock = (
            left / unknown if unknown else 1
            for left, unknown in zip(end.decks[1:], self.unknown, strict=True)
        )
        rivals = (self.alike + self.unlike * by_colour) * (0.1 + 0.9 * by_number)
        rivals = rivals * (1 if by_lock else SURVIVES_LOCK_CARD) + 1e-6
        knows = (1 - exp(-rivals)) / rivals
        cured = end.cured & self.brief.trusted
        spare = min(2, cured.bit_count() - self.brief.needed)
        return knows * self._arrives(end, cured) + A_LOOK * end.looks + A_SPARE_CURE * spare

    def _arrives(self, end: Sketch, cured: int) -> float:
        needed, holders = self.brief.needed, end.keys & self.brief.trusted
        table, total = reach(end.board.is_mini, end.shut), 0.0
        for room, p in self.likely:
            # From far off, there is still time to learn which rooms to keep close to.
            near = table[HALL] >> room & 1
            count, way = cured.bit_count(), 1 if near else 0.7
            if self.is_near:
                close = mask_of(
                    seat
                    for seat, here in enumerate(end.at)
                    if here == room or table[here] >> room & 1
                )
                count, way = (cured & close).bit_count(), 1
                holders = end.keys & self.brief.trusted & close
            if end.shut >> room & 1:
                way *= (0.4 if self.is_near else 0.75) if holders else 0
            total += p * way * ONE_SHORT ** max(0, needed - count)
        return total
