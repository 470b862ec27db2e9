"""A claim as a sentence, in the reader's language."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from damned.display import phrases
from damned.display.wording import card_name, room_list, room_name
from damned.rules.cards import BLANKS
from damned.rules.events import Claim, Claimed
from damned.rules.talk import ABOUT_A_CARD, ABOUT_A_SEAT, Topic, Why
from lobby.display.tags import sentence, who
from lobby.games import Face


def words(topic: str, subject: Any = None) -> SafeString:
    """The subject of an accusation or a question is a face."""
    return sentence(_ways(Topic(topic), subject)[0], **_parts(Topic(topic), subject))


def _ways(topic: Topic, subject: Any) -> phrases.Ways:
    is_placed = subject is not None and topic in phrases.PROPOSALS
    return (phrases.PROPOSALS if is_placed else phrases.CLAIMS)[topic]


def _parts(topic: Topic, subject: Any) -> dict[str, str]:
    if subject is None:
        return {}
    if topic in ABOUT_A_SEAT:
        return {"who": who(subject)}
    if topic in (*ABOUT_A_CARD, Topic.UNSAFE):
        return {"what": card_name(subject)}
    return {"room": room_name(subject)}


def told(event: Claimed, faces: tuple[Face, ...]) -> SafeString:
    """A claim, led in by the question that it answers and the room that it takes back."""
    turn, claim = event.number, event.claim
    said = spoken(claim, faces, event.repeats, event.accepts, event.in_topic, event.again)
    if event.instead_of is not None:
        room = room_name(event.instead_of)
        said = _joined(sentence(_in_turn(phrases.TAKING_BACK, turn), room=room), said)
    if event.answers:
        asker = who(faces[event.answers - 1])
        is_accused = (claim.topic, claim.subject) == (Topic.ACCUSE, event.answers)
        ways = phrases.ANSWERING_A_SUSPECT if is_accused else phrases.ANSWERING
        said = _joined(sentence(_in_turn(ways, turn), who=asker), said)
    return said


def spoken(
    claim: Claim,
    faces: tuple[Face, ...],
    repeats: int = 0,
    accepts: bool = False,
    in_topic: int = 0,
    again: bool = False,
) -> SafeString:
    if claim.topic is Topic.NOTES:
        return sentence(
            _("My notes. Dangerous: %(dangerous)s. Suspect: %(suspect)s. Unknown: %(unknown)s."),
            dangerous=room_list(claim.dangerous),
            suspect=room_list(claim.suspect),
            unknown=room_list(claim.unknown),
        )
    is_seat = claim.topic in ABOUT_A_SEAT
    parts = _parts(claim.topic, faces[int(claim.subject or 0) - 1] if is_seat else claim.subject)
    ways, turn = _ways(claim.topic, claim.subject), repeats
    if claim.partner:
        parts["who"] = who(faces[claim.partner - 1])
        ways = phrases.ACCEPTANCES if accepts else phrases.WITH_A_PARTNER[claim.topic]
        if claim.topic is Topic.SEEN and claim.subject in BLANKS:
            ways = phrases.BLANKS_SEEN
    elif claim.why in phrases.WITH_A_REASON:
        ways = phrases.WITH_A_REASON[claim.why]
    elif claim.topic is Topic.HOLD and claim.subject in BLANKS:
        ways = phrases.BLANKS
    elif claim.topic in phrases.AGAIN:
        ways, turn = phrases.AGAIN[claim.topic] if again else ways, in_topic
    said = sentence(_in_turn(ways, turn), **parts)
    if claim.partner:
        return with_request_reason(said, claim.why)
    if claim.why not in phrases.REASONS:
        return said
    return _joined(said, _in_turn(phrases.REASONS[claim.why], repeats))


def with_request_reason(request: SafeString, why: Why | None) -> SafeString:
    return _joined(request, phrases.REQUESTS[why]) if why in phrases.REQUESTS else request


def _in_turn(ways: phrases.Ways, turn: int) -> Any:
    """The wordings take turns, so none comes twice running."""
    return ways[turn % len(ways)]


def _joined(first: str, second: str) -> SafeString:
    return sentence(_("%(claim)s %(reason)s"), claim=first, reason=second)
