"""What claims, votes and deaths say about who is a wolf.

A clue is how likely something was to happen, for each way that one or two seats could be dealt.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from msgspec import Struct

from lobby.kit.rules import Seat
from werewolf.rules import dawn
from werewolf.rules.card import CARDS, EXILE, SEER, VILLAGER, Camp, Role, Stage
from werewolf.rules.cards import WOLF_CARDS
from werewolf.rules.cards.hunter import SHOT
from werewolf.rules.cards.knight import DUEL
from werewolf.rules.cards.white_wolf import WOLF_SHOT
from werewolf.rules.cards.wolf_beauty import CHARMED
from werewolf.rules.events import Said
from werewolf.rules.reasons import Why
from werewolf.rules.state import Stance
from werewolf.rules.talk import claims, is_hostile
from werewolf.rules.views import SeatView, View

# If neither is a wolf, only the other is, only the seat is, and if both are.
Odds = tuple[float, float, float, float]
Whys = tuple[Why | None, Why | None]  # to suspect, and to trust
Claims = dict[Seat, Role]
NO_WHYS: Whys = (None, None)
SURE = 1e6
LIE = 0.01  # people with good cards do lie, now and then
STRAYED = 0.03  # a check that an early card sent to another seat
KNIFED_THEIR_OWN = 0.04
SLAIN_BY_DAY = frozenset({EXILE, SHOT, WOLF_SHOT, DUEL})
MORE_NIGHT_DEATHS = frozenset(
    role for role, card in CARDS.items() if card.causes.keys() & dawn.CAUSES and not card.potions
)
EARLY = frozenset(role for role, it in CARDS.items() if it.night and it.night.stage is Stage.EARLY)
TELLING = frozenset({"claim", "report", "accuse", "vouch"})


class Record(Struct, frozen=True, cache_hash=True):
    """The part of a view that is the same for everyone, so that bots can share the work on it."""

    board: tuple[Role, ...]
    seats: tuple[SeatView, ...]
    talk: tuple[Said, ...]
    stances: tuple[Stance, ...]

    @classmethod
    def of(cls, view: View) -> "Record":
        """Leaves out the talk that is no clue, so that hearing it costs no thought."""
        voted_on = next((it.day for it in reversed(view.stances) if not it.spoken), 0)
        talk = [
            said
            for said in view.talk
            if said.do in TELLING or (said.do == "intend" and said.day <= voted_on)
        ]
        return cls(view.board, view.seats, tuple(talk), view.stances)

    @property
    def wolves(self) -> int:
        return sum(map(WOLF_CARDS.__contains__, self.board))

    @property
    def passes_for_good(self) -> float:
        """The share of the wolves whom a seer cannot see."""
        return sum(CARDS[role].seen_as is Camp.GOOD for role in self.board) / self.wolves

    @property
    def checks_may_stray(self) -> bool:
        return not EARLY.isdisjoint(self.board)


class Clue(Struct, frozen=True):
    seat: Seat
    other: Seat | None
    odds: Odds
    of_seat: Whys = NO_WHYS
    of_other: Whys = NO_WHYS


def about(seat: Seat, odds: float, why: Why | None = None) -> Clue:
    """One that makes a single seat so many times likelier to be a wolf."""
    return Clue(seat, None, (1, 1, odds, odds), (why, None) if odds > 1 else (None, why))


def public(record: Record, reads_votes: bool) -> list[Clue]:
    claimed = claims(record.talk)
    found = [*_deaths(record), *_rivals(record, claimed), *_reports(record, claimed)]
    found += _false_witches(record, claimed)
    return [*found, *_attacks(record), *_vouchers(record)] if reads_votes else found


def credence(record: Record, claimed: Claims, trust: float) -> list[Clue]:
    """A god's claim counts for its claimant, but less once the holder may have died unheard."""
    unheard = sum(not it.alive and seat not in claimed for seat, it in enumerate(record.seats, 1))
    doubt = min(0.3 - 0.2 * trust + 0.12 * unheard, 0.9)
    gods = (seat for seat, card in claimed.items() if card != VILLAGER)
    return [about(seat, doubt, Why.CREDIBLE) for seat in gods]


def _deaths(record: Record) -> Iterator[Clue]:
    dawns = defaultdict(list)
    for seat, seen in enumerate(record.seats, 1):
        if seen.card:
            yield about(seat, SURE if seen.card in WOLF_CARDS else 1 / SURE)
        elif seen.armed:
            yield about(seat, _gun_odds(record))
        elif seen.cause == DUEL:
            yield about(seat, SURE)
        elif seen.cause in (CHARMED, WOLF_SHOT):
            yield about(seat, KNIFED_THEIR_OWN)
        if seen.cause == CHARMED:
            yield from _the_beauty(record, seen.died_on)
        if seen.spared:
            yield about(seat, 1 / SURE)
        if not seen.alive and seen.cause is None:
            dawns[seen.died_on].append(seat)
    for dead in dawns.values():  # one of each dawn's dead was knifed, as a rule
        if len(dead) == 1:
            yield about(dead[0], KNIFED_THEIR_OWN)
        for one, other in combinations(dead, 2):
            yield Clue(one, other, (1, 1, 1, KNIFED_THEIR_OWN))


def _gun_odds(record: Record) -> float:
    """How much likelier a wolf is than another player to have a gun that an exile would fire."""
    guns = [role in WOLF_CARDS for role in record.board if CARDS[role].shoots_after(EXILE)]
    of_others = guns.count(False) / (len(record.board) - record.wolves)
    return guns.count(True) / record.wolves / of_others if of_others else SURE


def _the_beauty(record: Record, day: int | None) -> Iterator[Clue]:
    """A charmed player's death by day shows that the table has just killed her."""
    slain = [
        seat
        for seat, seen in enumerate(record.seats, 1)
        if seen.died_on == day and seen.cause in SLAIN_BY_DAY and not (seen.card or seen.armed)
    ]
    if len(slain) == 1:
        yield about(slain[0], SURE)


def _false_witches(record: Record, claimed: Claims) -> Iterator[Clue]:
    """Where only poison can add a death to the knife's, a second shows that the witch lived."""
    if not MORE_NIGHT_DEATHS.isdisjoint(record.board):
        return
    dawns = Counter(it.died_on for it in record.seats if it.died_on and it.cause is None)
    poisoned_on = max((day for day, dead in dawns.items() if dead > 1), default=0)
    for seat, card in claimed.items():
        if CARDS[card].potions and 0 < (record.seats[seat - 1].died_on or 0) < poisoned_on:
            yield about(seat, 1 / LIE)


def _rivals(record: Record, claimed: Claims) -> Iterator[Clue]:
    shown = {seat: seen.card for seat, seen in enumerate(record.seats, 1) if seen.card}
    for (one, card), (other, its_card) in combinations((claimed | shown).items(), 2):
        if card == its_card and card != VILLAGER and record.board.count(card) == 1:
            whys = (Why.RIVAL_CLAIM, None)
            yield Clue(one, other, (LIE / 5, 1, 1, 0.4), whys, whys)
    for seat, card in claimed.items():  # exile would have shown these cards
        seen, shows = record.seats[seat - 1], CARDS[card].survives_exile or CARDS[card].gun
        if shows and seen.cause == EXILE and not (seen.card or seen.armed):
            yield about(seat, 10 / LIE)
    # A god may hide behind a villager's claim, but has no reason to take its own back.
    boasts = [s.seat for s in record.talk if s.do == "claim" and s.answer != VILLAGER]
    for seat in dict.fromkeys(boasts):
        if boasts.count(seat) > 1 or claimed[seat] == VILLAGER:
            yield about(seat, 8, Why.CHANGED_STORY)


def _reports(record: Record, claimed: Claims) -> Iterator[Clue]:
    told = {(s.seat, s.target, s.answer): s.day for s in record.talk if s.do == "report"}
    unseen = record.passes_for_good
    counts: Counter[Seat] = Counter()
    for (seat, target, answer), day in told.items():
        counts[seat] += 1
        if counts[seat] > day or (answer == "wolf" and (seat, target, "good") in told):
            yield about(seat, 10, Why.CHANGED_STORY)
        if answer == "wolf":
            odds: Odds = (LIE, 1, 0.6, 0.2)
            yield Clue(seat, target, odds, (Why.BAD_REPORT, Why.FOUGHT), (Why.REPORTED, None))
        else:
            odds = (1, LIE + (unseen if claimed[seat] == SEER else 0), 0.55, 0.8)
            whys = (Why.BACKED, Why.CHECK_FITS), (Why.FALSELY_CLEARED, Why.CLEARED)
            yield Clue(seat, target, odds, *whys)


def _attacks(record: Record) -> list[Clue]:
    """Wolves spare each other, and good players vote for somebody who has been discussed."""
    once_a_day = {(it.day, it.seat, it.target): it.spoken for it in record.stances}
    found = [_attack(seat, target, spoken) for (_, seat, target), spoken in once_a_day.items()]
    named = {(said.day, said.target) for said in record.talk if is_hostile(said)}
    debated = {day for day, _ in named}
    named |= {(said.day, said.seat) for said in record.talk if said.do == "report"}
    strays = {
        (day, seat): about(seat, 2.5, Why.STRAY_VOTE)
        for day, seat, target in once_a_day
        if day in debated and (day, target) not in named
    }
    return [*found, *strays.values()]


@cache
def _attack(seat: Seat, target: Seat, spoken: bool) -> Clue:
    whys = (Why.ATTACKED if spoken else Why.VOTED_AGAINST, Why.FOUGHT), (None, Why.HOUNDED)
    return Clue(seat, target, (1, 1.1, 1.3, 0.55), *whys)


def _vouchers(record: Record) -> Iterator[Clue]:
    given = {(s.seat, s.target, s.why is Why.SAVED): None for s in record.talk if s.do == "vouch"}
    for seat, friend, saved in given:
        odds = (1, 0.1, 1, 1) if saved else (1, 0.8, 0.9, 1.2)
        yield Clue(seat, friend, odds, (Why.BACKED, None), (Why.BACKED_BY, Why.VOUCHED))
