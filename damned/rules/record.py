"""Queries over the claims made so far, which are kept oldest first."""

from collections.abc import Iterable

from damned.rules.board import Floorplan, Function, Number
from damned.rules.events import Claim, Claimed
from damned.rules.talk import OPINIONS, Topic, Why
from lobby.kit.rules import Seat

Claims = tuple[Claim, ...]


def on(claims: Iterable[Claim], *topics: Topic) -> list[Claim]:
    return [claim for claim in claims if claim.topic in topics]


def since(claims: Claims, round: int) -> Claims:
    """Those of this round and later."""
    start = len(claims)
    while start and claims[start - 1].round >= round:
        start -= 1
    return claims[start:]


def destinations(claims: Claims, round: int) -> dict[Seat, Number]:
    said = ((c.seat, c.destination) for c in since(claims, round) if c.round == round)
    return {seat: room for seat, room in said if room is not None}


def doubts(claims: Iterable[Claim]) -> tuple[tuple[Seat, Number], ...]:
    """Who thinks which room unsafe, and has not called it safe since."""
    found: set[tuple[Seat, Number]] = set()
    for claim in claims:
        if claim.topic is Topic.UNSAFE:
            found.update((claim.seat, room) for room in claim.suspect)
        elif claim.topic is Topic.SAFE:
            found.discard((claim.seat, int(claim.subject or 0)))
    return tuple(sorted(found))


def in_context(claims: Claims, claim: Claim, board: Floorplan) -> Claimed:
    """A new claim, with what its wording needs to know of the earlier ones."""
    in_topic = on(claims, claim.topic)
    is_request = claim.partner and claim.topic is Topic.HEADING  # worded alike for every reason
    alike = in_topic if is_request else [c for c in in_topic if c.why is claim.why]
    own = [c.subject for c in in_topic if c.seat == claim.seat]
    repeats = sum([bool(c.partner) == bool(claim.partner) for c in alike])
    if claim.partner and claim.topic is Topic.MERGE:
        repeats //= 2  # an invitation and its acceptance are one turn
    if claim.partner or claim.why:
        repeats += board.rooms_for(Function.CLUE)[0]  # so that games do not all open alike
    return Claimed(
        len(claims),
        claim,
        claim.rules_out(board),
        repeats,
        answers=asker(claims, claim.seat, claim.round) if _is_opinion(claim) else None,
        accepts=_accepts(claims, claim),
        instead_of=_taken_back(claims, claim),
        in_topic=len(in_topic),
        again=claim.topic in OPINIONS and own[-1:] == [claim.subject],
    )


def _accepts(claims: Claims, claim: Claim) -> bool:
    if not claim.partner or claim.topic is not Topic.MERGE:
        return False
    invitations = on(since(claims, claim.round), Topic.MERGE)
    open_to_it = (c for c in invitations if c.partner in (None, claim.seat))
    return any((c.seat, c.subject) == (claim.partner, claim.subject) for c in open_to_it)


def asker(claims: Claims, seat: Seat, round: int) -> Seat | None:
    """Who has asked this seat for its view since its last speech, and has had no answer."""
    for claim in reversed(since(claims, round - 1)):
        if claim.seat == seat and (claim.round < round or _is_opinion(claim)):
            break
        if claim.subject == seat and claim.topic is Topic.QUESTION and claim.why is None:
            return claim.seat
    return None


def _is_opinion(claim: Claim) -> bool:
    return claim.topic in OPINIONS and claim.why is not Why.DENIAL


def _taken_back(claims: Claims, claim: Claim) -> Number | None:
    """The speaker's earlier safe room, or destination in this round, if this one differs."""
    earlier = None
    if claim.topic is Topic.SAFE and claim.why is not Why.SPLIT:
        own = (c for c in reversed(on(claims, Topic.SAFE)) if c.seat == claim.seat)
        earlier = next((int(c.subject or 0) for c in own), None)
    elif claims and claims[-1].seat == claim.seat and claim.destination is not None:
        earlier = destinations(claims, claim.round).get(claim.seat)
    return None if earlier == claim.subject else earlier
