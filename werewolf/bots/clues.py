"""What claims, votes and deaths say about who is a wolf.

A clue is how likely something was to happen, for each way that one or two seats could be dealt.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from lobby.kit.rules import Seat
from werewolf.rules.cards import WOLF_CARDS, Cause, Role
from werewolf.rules.reasons import Why
from werewolf.rules.talk import claims
from werewolf.rules.views import View

# If neither is a wolf, only the other is, only the seat is, and if both are.
Odds = tuple[float, float, float, float]
Whys = tuple[Why | None, Why | None]  # to suspect, and to trust
NO_WHYS: Whys = (None, None)
SURE = 1e6
LIE = 0.01  # people with good cards do lie, now and then


class Clue(NamedTuple):
    seat: Seat
    other: Seat | None
    odds: Odds
    of_seat: Whys = NO_WHYS
    of_other: Whys = NO_WHYS


def about(seat: Seat, odds: float, why: Why | None = None) -> Clue:
    """One that makes a single seat so many times likelier to be a wolf."""
    return Clue(seat, None, (1, 1, odds, odds), (why, None) if odds > 1 else (None, why))


def passes_for_good(view: View) -> float:
    """The share of the wolves whom a seer cannot see."""
    return view.board.count(Role.HIDDEN_WOLF) / sum(card in WOLF_CARDS for card in view.board)


def public(view: View, trust: float, reads_votes: bool) -> Iterator[Clue]:
    yield from _deaths(view)
    yield from _claims(view, trust)
    yield from _reports(view)
    if reads_votes:
        yield from _stances(view)


def _deaths(view: View) -> Iterator[Clue]:
    dawns = defaultdict(list)
    for seat, seen in enumerate(view.seats, 1):
        if seen.card:
            yield about(seat, SURE if seen.card in WOLF_CARDS else 1 / SURE)
        elif seen.cause is Cause.DUEL:
            yield about(seat, SURE)
        if seen.spared:
            yield about(seat, 1 / SURE)
        if not seen.alive and seen.cause is None:
            dawns[seen.died_on].append(seat)
    for dead in dawns.values():  # one of each dawn's dead was knifed, as a rule
        if len(dead) == 1:
            yield about(dead[0], 0.04)
        yield from (Clue(one, other, (1, 1, 1, 0.04)) for one, other in combinations(dead, 2))


def _claims(view: View, trust: float) -> Iterator[Clue]:
    claimed = claims(view.talk)
    shown = {seat: seen.card for seat, seen in enumerate(view.seats, 1) if seen.card}
    holders = defaultdict(list)
    for seat, card in (claimed | shown).items():
        if card is not Role.VILLAGER and card not in WOLF_CARDS:
            holders[card].append(seat)
    for card, seats in holders.items():
        # A false claim is safe once the card's holder may have died without a word.
        unheard = sum(not it.alive and s not in claimed for s, it in enumerate(view.seats, 1))
        doubt = min(0.3 - 0.2 * trust + 0.12 * unheard, 0.9)
        yield from (about(seat, doubt, Why.CREDIBLE) for seat in seats)
        if view.board.count(card) == 1:
            whys = (Why.RIVAL_CLAIM, None)
            for one, other in combinations(seats, 2):
                yield Clue(one, other, (LIE / 5, 1, 1, 0.4), whys, whys)
    boasts = Counter(s.seat for s in view.talk if s.do == "claim" and s.answer != Role.VILLAGER)
    for seat, count in boasts.items():
        if count > 1 or claimed[seat] is Role.VILLAGER:
            yield about(seat, 8, Why.CHANGED_STORY)


def _reports(view: View) -> Iterator[Clue]:
    claimed, unseen = claims(view.talk), passes_for_good(view)
    told = {(s.seat, s.target, s.answer): s.day for s in view.talk if s.do == "report"}
    counts: Counter[Seat] = Counter()
    for (seat, target, answer), day in told.items():
        counts[seat] += 1
        if counts[seat] > day or (answer == "wolf" and (seat, target, "good") in told):
            yield about(seat, 10, Why.CHANGED_STORY)
        if answer == "wolf":
            odds: Odds = (LIE, 1, 0.6, 0.2)
            yield Clue(seat, target, odds, (Why.BAD_REPORT, Why.FOUGHT), (Why.REPORTED, None))
        else:
            missed = unseen if claimed[seat] is Role.SEER else 0
            odds = (1, missed + LIE, 0.55, 0.8)
            yield Clue(seat, target, odds, (Why.BACKED, None), (Why.BACKED_BY, Why.CLEARED))


def _stances(view: View) -> Iterator[Clue]:
    for _day, seat, target in dict.fromkeys((s.day, s.seat, s.target) for s in view.stances):
        yield Clue(seat, target, (1, 1.1, 1.3, 0.55), (Why.ATTACKED, Why.FOUGHT))
    named = {(s.day, s.target) for s in view.talk if s.do != "vouch" and s.answer != "good"}
    named |= {(s.day, s.seat) for s in view.talk if s.do == "report"}
    debated = {s.day for s in view.talk if s.do in ("accuse", "intend")}
    for day, seat in dict.fromkeys(
        (s.day, s.seat) for s in view.stances if not s.spoken and (s.day, s.target) not in named
    ):
        if day in debated:
            yield about(seat, 2.5, Why.STRAY_VOTE)
    for seat, friend, why in dict.fromkeys(
        (s.seat, s.target, s.why) for s in view.talk if s.do == "vouch"
    ):
        odds = (1, 0.1, 1, 1) if why is Why.SAVED else (1, 0.8, 0.9, 1.2)
        yield Clue(seat, friend, odds, (Why.BACKED, None), (Why.BACKED_BY, Why.CLEARED))
