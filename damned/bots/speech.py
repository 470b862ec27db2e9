"""What a bot has still to say in its speech. Its past claims are its only memory."""

from collections.abc import Iterator

from damned.bots import beliefs, intent, keys, planning, role_tactics, safe_room, suspicion
from damned.rules import record
from damned.rules.commands import Command
from damned.rules.events import Claim
from damned.rules.talk import ABOUT_A_CARD, Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

TALKATIVE = 0.6
FAIRLY_SURE = 0.45


def remarks(view: View, me: Secrets, people: frozenset[Seat]) -> Iterator[Command]:
    """An excuse, cards, opinions, its destination, what it wants of others, and then keys."""
    today = record.since(view.claims, view.manor.round)
    said = [claim for claim in today if claim.seat == me.seat]
    if not any(claim.destination is not None or claim.topic is Topic.QUESTION for claim in said):
        if not said and (excuse := intent.excuse(view, me)):
            yield excuse
        yield from _cards(view, me, people)
        yield from _opinions(view, me, said, people)
        if view.manor.moves_left > 1:
            yield intent.announcement(view, me, people)
    if people and view.manor.moves_left > 1 and (request := intent.request(view, people)):
        yield request
    if all(claim.topic is not Topic.QUESTION for claim in said):
        yield from _question(view, me, people)
    if about_a_key := keys.initiative(view, me, people):
        yield about_a_key


def _cards(view: View, me: Secrets, people: frozenset[Seat]) -> Iterator[Command]:
    if not me.hand.known:
        return
    reported = {c.subject for c in view.claims if c.seat == me.seat and c.topic in ABOUT_A_CARD}
    if framed := role_tactics.framed(view, me):
        reported.add(framed[1])  # to confirm it would undo the accusation
    for card in me.hand.known:
        story = card if card in reported else role_tactics.card_to_claim(view, me, card)
        if story in reported or role_tactics.goes_alone(view, me, people):
            continue
        if card == me.hand.card:
            yield Command("claim", topic=Topic.HOLD, subject=story)
        else:
            holder = next((seen.seat for seen in me.hand.sightings if seen.card == card), None)
            yield Command("claim", topic=Topic.SEEN, subject=story, partner=holder)


def _opinions(
    view: View, me: Secrets, said: list[Claim], people: frozenset[Seat]
) -> Iterator[Command]:
    manor, topics = view.manor, {claim.topic for claim in said if claim.why is not Why.DENIAL}
    heard = _heard_since_last_speech(view, me)
    is_asked = any(c.topic is Topic.QUESTION and c.why is None for c in heard)
    accusers = [claim.seat for claim in heard if claim.topic is Topic.ACCUSE]
    if accusers and _is_worth_denying(view, me, said, accusers, people):
        yield Command("claim", topic=Topic.NO_SUSPECT, why=Why.DENIAL)

    if not topics & {Topic.ACCUSE, Topic.NO_SUSPECT}:
        has_cause = is_asked or suspicion.could_accuse(view, me)
        found = suspicion.of(view, me, people) if has_cause else None
        if found and (is_asked or _is_news(view, me, found)):
            yield Command("claim", topic=Topic.ACCUSE, subject=found.seat, why=found.why)
        elif is_asked:
            yield Command("claim", topic=Topic.NO_SUSPECT)

    if Topic.SAFE in topics:
        return
    if is_asked or manor.moves_left == 1:
        yield safe_room.proposal(view, me, people)
        return
    proposals = record.on(view.claims, Topic.SAFE)
    own = [int(claim.subject or 0) for claim in proposals if claim.seat == me.seat]
    is_keen = manor.moves_left == 2 or view.cast.temperament(me.seat).talk > TALKATIVE
    if own or (is_keen and manor.round > 2):
        belief = beliefs.private(view, me, people)
        room = safe_room.favourite(view, me, belief)
        must_take_back = own and belief.rooms[own[-1]] < belief.rooms[room] / 2
        is_new = all(claim.subject != room for claim in proposals)
        if must_take_back or (is_new and belief.rooms[room] > FAIRLY_SURE):
            yield safe_room.proposal(view, me, people)


def _heard_since_last_speech(view: View, me: Secrets) -> list[Claim]:
    """Whatever had this seat's number for its subject."""
    heard, round = [], view.manor.round
    for claim in reversed(record.since(view.claims, round - 1)):
        if claim.seat == me.seat and claim.round < round:
            break
        if claim.subject == me.seat:
            heard.append(claim)
    return heard


def _is_worth_denying(
    view: View, me: Secrets, said: list[Claim], accusers: list[Seat], people: frozenset[Seat]
) -> bool:
    """A person always gets a reply. Among bots, once is enough."""
    earlier = said if people.intersection(accusers) else view.claims
    return all(claim.seat != me.seat or claim.why is not Why.DENIAL for claim in earlier)


def _is_news(view: View, me: Secrets, found: suspicion.Suspicion) -> bool:
    """Whether to accuse. An eyewitness does; others if sure enough, and not repeating anyone."""
    charges = record.on(view.claims, Topic.ACCUSE)
    made = [claim for claim in charges if claim.subject == found.seat]
    if found.why is Why.OTHER_CARD:
        return all((claim.seat, claim.why) != (me.seat, found.why) for claim in made)
    if any((claim.seat, claim.subject) == (found.seat, me.seat) for claim in charges):
        made = [claim for claim in made if claim.seat == me.seat]  # to hit back is no echo
    is_echo = any(claim.seat == me.seat or claim.why is found.why for claim in made)
    return not is_echo and found.chance > 0.85 - 0.45 * view.cast.temperament(me.seat).boldness


def _question(view: View, me: Secrets, people: frozenset[Seat]) -> Iterator[Command]:
    """A person who keeps a card quiet is asked for it. A talkative bot draws out one more seat."""
    manor = view.manor
    is_curious = 1 < manor.moves_left <= 4 and view.cast.temperament(me.seat).talk > TALKATIVE
    if not (people or is_curious):
        return
    questions = record.on(view.claims, Topic.QUESTION)
    for seat in sorted(people.intersection(planning.untold(manor, view.claims))):
        # Early on, only once they have let a speech pass. At the end, only while they can answer.
        is_due = (seat in view.queue) == (manor.moves_left <= 2)
        lately = (c for c in questions if c.why and c.round >= manor.round - 1)
        if is_due and all(claim.subject != seat for claim in lately):
            yield Command("claim", topic=Topic.QUESTION, subject=seat, why=Why.WHICH_CARD)
    if is_curious and all(claim.seat != me.seat or claim.why for claim in questions):
        asked = {claim.subject for claim in questions if claim.why is None}
        found = suspicion.of(view, me, people)
        for seat in (*sorted(people), *([found.seat] if found else [])):
            if seat in view.queue and seat not in asked:
                yield Command("claim", topic=Topic.QUESTION, subject=seat)
