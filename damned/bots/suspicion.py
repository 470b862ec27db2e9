"""Whom a bot suspects, and the reason that it would give."""

from msgspec import Struct

from damned.bots import aims, beliefs
from damned.rules.talk import Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

WORTH_NAMING = 0.3


class Suspicion(Struct, frozen=True):
    seat: Seat
    chance: float
    why: Why


def of(view: View, me: Secrets, belief: beliefs.Belief) -> Suspicion | None:
    framed = aims.framed(view, me)
    if framed and any((c.seat, c.subject) == framed for c in view.claims if c.topic is Topic.HOLD):
        return Suspicion(framed[0], 1, Why.OTHER_CARD)
    suspect = belief.prime_suspect
    chance = belief.suspects[suspect]
    return Suspicion(suspect, chance, _reason(view, me, suspect)) if chance > WORTH_NAMING else None


def _reason(view: View, me: Secrets, suspect: Seat) -> Why:
    accusations = [claim for claim in view.claims if claim.topic is Topic.ACCUSE]
    if not me.safe and suspect in beliefs.caught_lying(view, me):
        return Why.OTHER_CARD
    if any(c.subject == suspect and c.why is Why.OTHER_CARD for c in accusations):
        return Why.CAUGHT
    if any(suspect in seats for seats in beliefs.rivals_for_a_card(view.claims)):
        return Why.SAME_CARD
    if any(suspect in crew for crew in view.spoiled):
        return Why.SABOTAGE
    if any((c.seat, c.subject) == (suspect, me.seat) for c in accusations):
        return Why.ACCUSED_ME
    if any(c.subject == suspect and c.why is None for c in accusations):
        return Why.HEARSAY
    return Why.ODD_STORY
