"""A plan for the whole table, from public facts alone, so that every bot arrives at the same one.

Several ways to spend this round are each played on to the last move, and the likeliest escape wins.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from msgspec import Struct

from damned.bots import beliefs, jobs
from damned.bots.scoring import PlanScorer
from damned.bots.simple_manor import MEMBERS, WATCH, SimpleManor, approaches, mask_of
from damned.rules import record
from damned.rules.board import HALL, Function, Number
from damned.rules.cards import LEVELS, level_of
from damned.rules.ending import may_be_left_behind
from damned.rules.forecast import forecast
from damned.rules.manor import LAST_FOGGY_MOVE, Manor
from damned.rules.state import Phase
from damned.rules.talk import ABOUT_A_CARD, Topic, Why
from damned.rules.views import View
from lobby.kit.rules import Seat

# By moves left: the ways that one search tries. Not a time, so that a game can be repeated.
TRIES = {2: 18, 3: 16, 4: 14, 5: 12, 6: 10, 7: 6}
DISTRUST = 0.65  # the suspicion at which a seat is left out of the plan
SURE, A_SURE_TABLES_CURIOSITY = 0.8, 0.3
A_KEPT_WORD, A_ROOMS_USE, A_FAVOUR = 0.03, 0.06, 0.08  # each as a chance of escaping
WISHES = {
    Topic.NEED_CURE: Function.CURE,
    Topic.MERGE: Function.UPGRADE,
    Topic.DEFUSE: Function.DEFUSE,
}

Ends = tuple[Number, ...]  # by seat, from 1


class Destination(Struct, frozen=True):
    """Where a seat has promised to go, or has only been asked to."""

    seat: Seat
    room: Number
    is_promise: bool


class Situation(Struct, frozen=True, cache_hash=True):
    manor: Manor
    belief: beliefs.Belief
    spoiled: beliefs.Crews
    untold: tuple[int, ...]  # by level: cards that are drawn, and yet to be reported
    wishes: tuple[tuple[Seat, Topic], ...]
    settled: tuple[Destination, ...]  # said before the latest news
    tries: int


def destinations(view: View, people: frozenset[Seat]) -> Ends:
    """Where each seat should end this round, around what has been said so far."""
    situation = _situation(view, people)
    said = words(record.since(view.claims, view.manor.round))
    return _around(situation, tuple(word for word in said if word not in situation.settled))


def best_room(
    view: View, people: frozenset[Seat], said: dict[Seat, Number], rooms: Iterable[Number]
) -> Number:
    """For the mover, if all others end as said. It leaves its word only for a clear gain."""
    search, mover = _Search(_situation(view, people)), view.deciders[0]
    manor = view.manor
    ends = [HALL, *(said.get(seat, HALL) for seat in manor.seats)]

    def worth(room: Number) -> float:
        bonus = A_KEPT_WORD * (room == said.get(mover))
        if manor.moves_left > 2:
            users = forecast(manor.with_rooms({**said, mover: room}), room).users
            bonus += A_ROOMS_USE * (mover in users and manor.board[room].function is not WATCH)
        return bonus + search.worth((*ends[:mover], room, *ends[mover + 1 :]))

    return max(rooms, key=worth)


def untold(manor: Manor, claims: record.Claims) -> list[Seat]:
    """Who holds a card of a level that they have never reported."""
    told = {(c.seat, level_of(c.subject or 0)) for c in claims if c.topic in ABOUT_A_CARD}
    pawns = enumerate(manor.pawns, 1)
    return [seat for seat, pawn in pawns if pawn.level and (seat, pawn.level) not in told]


def expected(claims: record.Claims) -> dict[Seat, Number]:
    """Where each seat has promised to go, or failing that was asked to."""
    return {word.seat: word.room for word in words(claims)}


@lru_cache(maxsize=256)
def words(claims: record.Claims) -> tuple[Destination, ...]:
    """Of one round's claims. A later word replaces an earlier, but no request undoes a promise."""
    said: dict[tuple[Seat, bool], Destination] = {}
    for claim in claims:
        if (room := claim.destination) is not None:
            said[claim.seat, True] = Destination(claim.seat, room, True)
        if claim.partner and claim.topic is not Topic.SEEN and (claim.partner, True) not in said:
            said[claim.partner, False] = Destination(
                claim.partner, int(claim.subject or HALL), False
            )
    return tuple(said.values())


def _situation(view: View, people: frozenset[Seat]) -> Situation:
    """Until the end is near, only an eyewitness's charge reopens the plan in mid-round."""
    manor, claims = view.manor, view.claims
    today, settled = record.since(claims, manor.round), 0
    is_calm = manor.moves_left > 2 and all(claim.why is not Why.OTHER_CARD for claim in today)
    if earlier := is_calm and view.phase is not Phase.MOVE:
        claims = claims[: len(claims) - len(today)]
    else:
        settled = max((n for n, c in enumerate(today) if c.topic in beliefs.EVIDENCE), default=0)
    silent = [manor[seat].level for seat in untold(manor, claims)]
    return Situation(
        manor,
        beliefs.public(view, people, earlier),
        view.spoiled,
        tuple(map(silent.count, LEVELS)),
        tuple([(c.seat, c.topic) for c in today if c.subject is None and c.topic in WISHES]),
        words(today[:settled]),
        1 if view.cast.is_easy else TRIES[manor.moves_left],
    )


@lru_cache(maxsize=1024)
def _around(situation: Situation, said: tuple[Destination, ...]) -> Ends:
    """The plan, given what was said. It is made again only when a speaker departs from it."""
    standing = _around(situation, said[:-1]) if said else None
    if standing and standing[said[-1].seat] == said[-1].room:
        return standing
    return _Search(situation).best((*situation.settled, *said))


class _Search:
    def __init__(self, situation: Situation) -> None:
        self.start, self.facts = SimpleManor.of(situation.manor), _plan_facts(situation)
        self.scorer = PlanScorer(situation.manor, self.facts, situation.untold)
        self.tries = situation.tries

    def best(self, said: tuple[Destination, ...]) -> Ends:
        """The best plan that keeps promises. Half the tries grant requests too, for a bonus."""
        start, facts = self.start, self.facts
        shunned = {w.room for w in said if w.is_promise and not facts.trusted >> w.seat & 1}
        requests = [word for word in said if not word.is_promise and word.room not in shunned]
        free = _bound(start.options(), [word for word in said if word.is_promise])
        obliging = _bound(free, requests)
        ways: dict[Ends, None] = {}  # in the order found, so that the plainest wins a tie
        work, chance = jobs.open_jobs(start, facts), Random(start.round)
        for attempt in range(self.tries):
            options = free if attempt % 2 else obliging
            if start.moves_left == 2:
                options = _near_the_exit(start, facts, options, chance)
            shared = jobs.share_out(start, facts, work, options, chance if attempt else None)
            ways[tuple(shared)] = None

        def worth(ends: Ends) -> float:
            return self.worth(ends) + A_FAVOUR * sum([ends[w.seat] == w.room for w in requests])

        return max(ways, key=worth)

    def worth(self, ends: Ends) -> float:
        """Scores this round's moves by playing on to the end, with no search in later rounds."""
        simple, facts = self.start.copy(), self.facts
        simple.play(list(ends), simple.round <= facts.foggy_until)
        while simple.moves_left > 1:
            options = simple.options()
            if simple.moves_left == 2 and self.scorer.is_near:
                options = _near_the_exit(simple, facts, options, None)
            shared = jobs.share_out(simple, facts, jobs.open_jobs(simple, facts), options)
            simple.play(shared, simple.round <= facts.foggy_until)
        return self.scorer.worth(simple)


def _bound(options: list[int], said: list[Destination]) -> list[int]:
    options = options[:]
    for word in said:
        options[word.seat] = options[word.seat] & 1 << word.room or options[word.seat]
    return options


def _plan_facts(situation: Situation) -> jobs.PlanFacts:
    manor, belief = situation.manor, situation.belief
    trusted = mask_of(seat for seat in manor.seats if belief.suspects[seat] <= DISTRUST)
    return jobs.PlanFacts(
        {function: manor.board.rooms_for(function) for function in Function},
        {room: belief.rooms[room] for room in belief.likeliest},
        A_SURE_TABLES_CURIOSITY if max(belief.rooms.values()) > SURE else 1,
        trusted,
        trusted.bit_count() - may_be_left_behind(len(manor.pawns)),
        frozenset(map(mask_of, situation.spoiled)),
        LAST_FOGGY_MOVE if manor.has_fog else 0,
        {f: mask_of(s for s, wish in situation.wishes if wish is t) for t, f in WISHES.items()},
    )


def _near_the_exit(
    simple: SimpleManor, facts: jobs.PlanFacts, options: list[int], chance: Random | None
) -> list[int]:
    """Keeps those who must escape within one move of the likeliest rooms."""
    seats = list(MEMBERS[facts.trusted])
    exits = list(facts.chances)[: chance.choice((1, 2, 3, 4, 6)) if chance else 2]
    if chance:
        seats.sort(key=lambda seat: chance.random() - (simple.cured >> seat & 1))
    else:
        seats = [*MEMBERS[facts.trusted & simple.cured], *MEMBERS[facts.trusted & ~simple.cured]]
    near, options = approaches(simple.is_mini, simple.shut), options[:]
    for seat in seats[: facts.needed]:
        for exit in exits:
            options[seat] = options[seat] & near[exit] or options[seat]
    return options
