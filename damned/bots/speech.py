"""What a bot has still to say in its speech, the most pressing first."""

from collections.abc import Iterator

from damned.bots import aims, beliefs, intent, keys, suspicion
from damned.rules.commands import Command
from damned.rules.events import Claim
from damned.rules.talk import ABOUT_A_CARD, DESTINATIONS, Topic, Why
from damned.rules.views import Secrets, View
from lobby.kit.rules import Seat

TALKATIVE = 0.6
FAIRLY_SURE = 0.45


def remarks(view: View, me: Secrets, people: frozenset[Seat]) -> Iterator[Command]:
    manor, mine = view.manor, [claim for claim in view.claims if claim.seat == me.seat]
    said = {claim.topic for claim in mine if claim.round == manor.round}
    if Topic.QUESTION not in said and not said.intersection(DESTINATIONS):
        yield from _cards(view, me, mine, people)
        yield from _opinions(view, me, mine, people)
        if manor.moves_left > 1:
            yield intent.announcement(view, me, people)
    if Topic.QUESTION not in said:
        yield from _question(view, me, mine, people)
    if about_a_key := keys.initiative(view, me, people):
        yield about_a_key


def _cards(
    view: View, me: Secrets, mine: list[Claim], people: frozenset[Seat]
) -> Iterator[Command]:
    reported = {claim.subject for claim in mine if claim.topic in ABOUT_A_CARD}
    if framed := aims.framed(view, me):
        reported.add(framed[1])  # to confirm it would undo the accusation
    for card in me.hand.known:
        story = aims.story(view, me, card)
        if story not in reported and not aims.goes_alone(view, me, people):
            topic = Topic.HOLD if card == me.hand.card else Topic.SEEN
            yield Command("claim", topic=topic, subject=story)


def _is_asked(view: View, me: Secrets) -> bool:
    """Since this seat's last speech."""
    for claim in reversed(view.claims):
        if claim.seat == me.seat and claim.round < view.manor.round:
            break
        if claim.topic is Topic.QUESTION and claim.subject == me.seat:
            return True
    return False


def _opinions(
    view: View, me: Secrets, mine: list[Claim], people: frozenset[Seat]
) -> Iterator[Command]:
    manor, temperament = view.manor, view.cast.temperament(me.seat)
    said = {claim.topic for claim in mine if claim.round == manor.round}
    belief, is_asked = beliefs.private(view, me, people), _is_asked(view, me)
    if not said & {Topic.ACCUSE, Topic.NO_SUSPECT}:
        found = suspicion.of(view, me, belief)
        if found and (is_asked or _is_news(view, me, found)):
            yield Command("claim", topic=Topic.ACCUSE, subject=found.seat, why=found.why)
        elif is_asked:
            yield Command("claim", topic=Topic.NO_SUSPECT)
    if Topic.SAFE in said:
        return
    if is_asked or manor.moves_left == 1:
        yield intent.safe_room(view, me, people)
    elif max(belief.rooms.values()) > FAIRLY_SURE and (
        temperament.talk > TALKATIVE or manor.moves_left == 2
    ):
        proposal = intent.safe_room(view, me, people)
        if all(c.subject != proposal.subject for c in view.claims if c.topic is Topic.SAFE):
            yield proposal


def _is_news(view: View, me: Secrets, found: suspicion.Suspicion) -> bool:
    """An eyewitness always speaks. Others need to be sure enough, and not to be a mere echo."""
    made = [c for c in view.claims if c.topic is Topic.ACCUSE and c.subject == found.seat]
    if found.why is Why.OTHER_CARD:
        return all((claim.seat, claim.why) != (me.seat, found.why) for claim in made)
    is_echo = any(claim.seat == me.seat or claim.why is found.why for claim in made)
    return not is_echo and found.chance > 0.85 - 0.45 * view.cast.temperament(me.seat).boldness


def _question(
    view: View, me: Secrets, mine: list[Claim], people: frozenset[Seat]
) -> Iterator[Command]:
    """Once a game, a talkative bot draws out a person, or else its suspect, who speaks later."""
    if view.cast.temperament(me.seat).talk <= TALKATIVE or not 1 < view.manor.moves_left <= 4:
        return
    if any(claim.topic is Topic.QUESTION for claim in mine):
        return
    asked = {claim.subject for claim in view.claims if claim.topic is Topic.QUESTION}
    found = suspicion.of(view, me, beliefs.private(view, me, people))
    for seat in (*sorted(people), *([found.seat] if found else [])):
        if seat in view.queue and seat not in asked:
            yield Command("claim", topic=Topic.QUESTION, subject=seat)
