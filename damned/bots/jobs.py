"""One round's work, shared out among the seats: the most pressing job chooses first."""

from dataclasses import dataclass
from operator import itemgetter
from random import Random

from damned.bots.simple_manor import CLUE, CURE, DEFUSE, MEMBERS, UPGRADE, WATCH, SimpleManor, reach
from damned.rules.board import GRID, HALL, Function, Number
from damned.rules.cards import MERGES
from lobby.kit.rules import Seat

DRAW, DISCARD, LOOK, SPARE_CURE, FIRST_KEY, SPARE_KEY, UNLOCK = 4.0, 2.7, 1.2, 1.4, 4.5, 0.6, 1.5
MERGE = {1: 2.6, 2: 6.0, 3: 5.5}  # by the level that it makes
DEFUSAL = {2: 4.5, 1: 7.0}  # by the successes still needed
CROSSROADS = (3, 6, 7, 10)  # a lock here bars the way to other rooms too

# A set of rooms, with each room's bit in a lane of its own that is wide enough for a set of seats.
_LANE = 10
_IN_LANES = [0]
for _room in range(len(GRID)):
    _IN_LANES += [lanes | 1 << _room * _LANE for lanes in _IN_LANES]
_MERGES = [(f, *pair, level) for f, merges in MERGES.items() for pair, level in merges.items()]

Job = tuple[float, tuple[tuple[Number, int], ...]]  # its worth; each room, and who could serve


@dataclass(frozen=True, slots=True)
class PlanFacts:
    """What stays the same all through a plan."""

    rooms: dict[Function, list[Number]]
    chances: dict[Number, float]  # of being the safe room
    curiosity: float  # scales the worth of cards
    trusted: int
    needed: int  # of the trusted, cured and in the safe room
    feuds: frozenset[int]  # pairs whose merge has been sabotaged
    foggy_until: int  # the last round in which the hall poisons
    eager: dict[Function, int]  # who has asked for a cure, a merge or a defusal


def share_out(
    simple: SimpleManor,
    facts: PlanFacts,
    jobs: list[Job],
    options: list[int],
    chance: Random | None = None,
) -> list[Number]:
    """By seat: where to go. `chance` shakes up the jobs' order and who takes each."""
    able = bound = 0  # who can reach each room, and who has just one to go to
    for seat in range(1, len(options)):
        rooms = options[seat]
        able |= _IN_LANES[rooms] << seat
        if not rooms & rooms - 1:
            bound |= 1 << seat
    if chance:
        draw = chance.random
        jobs = sorted(jobs, key=lambda job: job[0] * (-0.15 - draw()))

    ends, free, taken = [HALL] * len(options), (1 << len(options)) - 2, 0
    # A level 1 card is wanted for a merge and an empty hand for a draw, so others go first.
    spare, keyless = simple.holding[2] | simple.holding[3], ~simple.keys
    for _, posts in jobs:
        left, staff = free, []
        for room, fit in posts:
            if taken >> room & 1 or not (seats := able >> room * _LANE & left & fit):
                break
            if chance:
                members = MEMBERS[seats & bound or seats]
                seat = members[int(draw() * len(members))]
            else:
                seat = MEMBERS[seats & bound or seats & spare or seats & keyless or seats][0]
            left ^= 1 << seat
            staff.append((seat, room))
        else:
            if free ^ left not in facts.feuds:
                free = left
                for seat, room in staff:
                    ends[seat], taken = room, taken | 1 << room
                if not free:
                    break
    for seat in MEMBERS[free]:
        ends[seat] = _waiting_place(simple, facts, seat, options[seat], taken)
    return ends


def open_jobs(simple: SimpleManor, facts: PlanFacts) -> list[Job]:
    """The most pressing first."""
    rooms, trusted, holding, decks = facts.rooms, facts.trusted, simple.holding, simple.decks
    rounds = simple.moves_left - 1  # in which rooms still act
    jobs: list[Job] = []
    if poisoned := trusted & ~simple.cured:
        short = facts.needed - (simple.cured & trusted).bit_count()
        worth = 1.5 + 4.5 * short / rounds if short > 0 else SPARE_CURE
        jobs += [(worth, ((room, poisoned),)) for room in rooms[CURE]]
        if eager := poisoned & facts.eager[CURE]:
            jobs += [(worth + 1, ((room, eager),)) for room in rooms[CURE]]
    if decks[1]:
        for room in rooms[CLUE]:
            jobs.append((DRAW * facts.curiosity, ((room, holding[0] & trusted),)))
            if rounds > 1:
                # A card that has been reported is of use only for a merge.
                spent = holding[3] | holding[2] | (0 if decks[2] or decks[3] else holding[1])
                jobs.append((DISCARD * facts.curiosity, ((room, spent & trusted),)))
    for function, low, high, level in _MERGES:
        if not (decks[level] and (highs := holding[high] & trusted)):
            continue
        if (lows := holding[low] & trusted) and (lows | highs).bit_count() > 1:
            for room in rooms[function]:
                jobs.append((MERGE[level] * facts.curiosity, ((room, highs), (room, lows))))
                if eager := (lows | highs) & facts.eager[UPGRADE]:
                    other = highs if eager & lows else lows
                    jobs.append((MERGE[level] + 1, ((room, eager), (room, other))))
    if 0 < simple.defusals_left <= rounds:
        worth = DEFUSAL[simple.defusals_left] + 3 * bool(facts.eager[DEFUSE])
        one, two = ((room, trusted) for room in rooms[DEFUSE])
        crew = simple.crew_needed
        jobs += [(worth, (one, two, one, two)[:crew]), (worth, (two, one, two, one)[:crew])]
    if (holding[1] | holding[2] | holding[3]) & ~simple.watched:
        jobs += [(LOOK, ((room, trusted),)) for room in rooms[WATCH]]
    if simple.shut:
        holders = simple.keys & trusted
        for room in MEMBERS[simple.floor_keys]:
            jobs.append((SPARE_KEY if holders else FIRST_KEY, ((room, trusted & ~holders),)))
        for room in MEMBERS[simple.shut] if holders else ():
            worth = UNLOCK * (1 + 2 * (room in CROSSROADS)) + 24 * facts.chances[room] / rounds
            jobs.append((worth, ((room, holders),)))
    return sorted(jobs, key=itemgetter(0), reverse=True)


def _waiting_place(
    simple: SimpleManor, facts: PlanFacts, seat: Seat, options: int, taken: int
) -> Number:
    """The hall is one move from everywhere. Failing that, somewhere out of the others' way."""
    if simple.round <= facts.foggy_until and simple.cured >> seat & 1:
        options = options & ~(1 << HALL) or options
    if options & 1 << HALL:
        return HALL
    table = reach(simple.is_mini, simple.shut)
    costly = () if simple.holding[0] >> seat & 1 else facts.rooms[CLUE]
    return max(
        MEMBERS[options & ~taken or options],
        key=lambda room: (room not in costly, table[room].bit_count()),
    )
