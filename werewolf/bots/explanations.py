"""The reasons that a bot has for its view of a seat, and those that it can give aloud."""

from collections.abc import Iterator

from lobby.kit.rules import Seat
from werewolf.bots.beliefs import Reason
from werewolf.bots.mind import Mind
from werewolf.rules.card import VILLAGER
from werewolf.rules.reasons import Why

HUNCH = Reason(Why.HUNCH)
TELL_MY_CARD = frozenset({Why.CHECKED_WOLF, Why.CHECKED_GOOD, Why.SAVED, Why.MY_CARD})
NEED_A_WOLF = frozenset({Why.BACKED, Why.BACKED_BY, Why.FALSELY_CLEARED, Why.FOUGHT, Why.HOUNDED})
NEED_A_WITNESS = frozenset({Why.REPORTED, Why.CLEARED, Why.VOUCHED})
ABOUT_ME = {
    Why.BAD_REPORT: Why.CALLED_ME_WOLF,
    Why.CHECK_FITS: Why.CLEARED_ME,
    Why.RIVAL_CLAIM: Why.MY_CARD,
    Why.ATTACKED: Why.ATTACKED_ME,
    Why.VOTED_AGAINST: Why.VOTED_AGAINST_ME,
    Why.REPORTED: Why.CHECKED_WOLF,
}


def weightiest(mind: Mind, seat: Seat) -> Reason:
    """Why it wants a seat out, secrets and all."""
    return next(_held(mind, seat, against=True), None) or fallback(mind, seat)


def sayable(mind: Mind, seat: Seat, against: bool = True) -> list[Reason]:
    """The weightiest first. None gives away a card that it has not claimed."""
    is_hiding = mind.claimed in (None, VILLAGER)
    return [it for it in _held(mind, seat, against) if not (is_hiding and it.why in TELL_MY_CARD)]


def unsaid(mind: Mind, seat: Seat, against: bool = True) -> Reason | None:
    """The best point about this seat that is new today, or in a speech, not just made."""
    heard = mind.today[-3:] if mind.has_floor else mind.today
    made = {(said.why, said.about) for said in heard if said.target == seat}
    return next((it for it in sayable(mind, seat, against)[:3] if it not in made), None)


def fallback(mind: Mind, seat: Seat) -> Reason:
    for rival in mind.rivals(seat):
        if rival != mind.seat and mind.suspicion(rival) < (0.9 if mind.is_wolf else 0.6):
            return Reason(Why.RIVAL_CLAIM, rival)
    accusers = mind.accusers(seat)
    for leader in (*mind.people.intersection(accusers), *accusers[:1]):
        if leader != mind.seat and mind.suspicion(leader) < 0.6:
            return Reason(Why.FOLLOWING, leader)
    cleared = sum(mind.suspicion(other) < 0.2 for other in mind.others if other != seat)
    return Reason(Why.OTHERS_CLEARED) if cleared * 3 >= len(mind.others) else HUNCH


def _held(mind: Mind, seat: Seat, against: bool) -> Iterator[Reason]:
    for why, other in mind.beliefs.reasons(seat, against):
        if other == mind.seat:
            if why in ABOUT_ME and not (why is Why.ATTACKED and _struck_first(mind, other, seat)):
                yield Reason(ABOUT_ME[why])
        elif other and why is Why.RIVAL_CLAIM:
            if mind.is_wolf or mind.suspicion(other) < mind.suspicion(seat):
                yield Reason(_how_the_rival_won(mind, other), other)
        elif not (other and _is_unconvincing(mind, seat, why, other)):
            yield Reason(why, other)


def _how_the_rival_won(mind: Mind, rival: Seat) -> Why:
    seen = mind.view.seats[rival - 1]
    if seen.card:
        return Why.RIVAL_SHOWN
    that_dawn = [it for it in mind.view.seats if it.died_on == seen.died_on and not it.cause]
    return Why.RIVAL_DIED if not seen.alive and that_dawn == [seen] else Why.RIVAL_CLAIM


def _struck_first(mind: Mind, seat: Seat, foe: Seat) -> bool:
    quarrel = (it.seat for it in mind.view.stances if {it.seat, it.target} == {seat, foe})
    return next(quarrel, None) == seat


def _is_unconvincing(mind: Mind, seat: Seat, why: Why, other: Seat) -> bool:
    """No blame for hitting back or for what it did too, and no praise for what most did."""
    if why is Why.ATTACKED and _struck_first(mind, other, seat):
        return True
    if why in NEED_A_WOLF and mind.suspicion(other) < 0.55:
        return True
    if why in NEED_A_WITNESS:
        return mind.suspicion(other) > 0.6 and other not in mind.allies
    if why in (Why.ATTACKED, Why.VOTED_AGAINST, Why.FOUGHT):
        foes = {stance.seat for stance in mind.view.stances if stance.target == other}
        return len(foes) > len(mind.view.seats) / 2 if why is Why.FOUGHT else mind.seat in foes
    if why is Why.BACKED:
        return any(said.do == "vouch" and said.target == other for said in mind.said)
    return False
