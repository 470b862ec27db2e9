"""Whom a bot suspects, and the reason that it would give."""

from msgspec import Struct

from damned.bots import beliefs, role_tactics
from damned.rules import record
from damned.rules.talk import Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

WORTH_NAMING = 0.3
ABOVE_A_GUESS = 1.3  # at a small table, even a blind guess has good odds


class Suspicion(Struct, frozen=True):
    seat: Seat
    chance: float
    why: Why


def could_accuse(view: View, me: Secrets) -> bool:
    """A cheap test that spares most speeches the working out of a belief."""
    facts = (
        view.spoiled
        or view.lockings
        or role_tactics.framed(view, me)
        or beliefs.caught_lying(view, me)
    )
    words = record.on(view.claims, Topic.ACCUSE) or beliefs.rivals_for_a_card(view.claims)
    return bool(facts or words or view.manor.moves_left <= 2)


def of(view: View, me: Secrets, people: frozenset[Seat]) -> Suspicion | None:
    framed = role_tactics.framed(view, me)
    if framed and any((c.seat, c.subject) == framed for c in record.on(view.claims, Topic.HOLD)):
        return Suspicion(framed[0], 1, Why.OTHER_CARD)
    belief = beliefs.private(view, me, people)
    suspect = belief.prime_suspect
    chance = belief.suspects[suspect]
    if chance <= max(WORTH_NAMING, ABOVE_A_GUESS / len(view.manor.pawns)):
        return None
    return Suspicion(suspect, chance, _reason(view, me, suspect))


def _reason(view: View, me: Secrets, suspect: Seat) -> Why:
    charges = beliefs.accusations(view.claims)
    grounds = {why for _, accused, why in charges if accused == suspect}
    if not me.safe and suspect in beliefs.caught_lying(view, me):
        return Why.OTHER_CARD
    if Why.FALSE_WITNESS in grounds:
        return Why.FALSE_WITNESS
    if (suspect, me.seat, Why.OTHER_CARD) in charges:
        return Why.ACCUSED_ME
    if Why.OTHER_CARD in grounds:
        return Why.CAUGHT
    if any(suspect in seats for seats in beliefs.rivals_for_a_card(view.claims)):
        return Why.SAME_CARD
    if suspect in dict(view.lockings):
        return Why.LOCKED
    if sabotages := sum(suspect in crew for crew in view.spoiled):
        return Why.SABOTAGE if sabotages == 1 else Why.SABOTAGES
    if any((c.seat, c.subject) == (suspect, me.seat) for c in record.on(view.claims, Topic.ACCUSE)):
        return Why.ACCUSED_ME
    return Why.HEARSAY if None in grounds else Why.ODD_STORY
