"""What was said that bears on this player's turn, since a phone shows two lines of the talk."""

from collections import Counter
from typing import Literal

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct, structs

from damned.display import claims
from damned.display.wording import room_name
from damned.rules import record
from damned.rules.board import Number
from damned.rules.events import Claim
from damned.rules.talk import Topic, Why
from damned.rules.views import View
from lobby.display.tags import sentence, who
from lobby.games import Face
from lobby.kit.rules import Seat

Faces = tuple[Face, ...]


class Reminder(Struct, frozen=True):
    kind: Literal["request", "merge", "card", "view", "promise", "consensus"]
    room: Number | None = None
    asker: Face | None = None
    why: Why | None = None

    @property
    def text(self) -> SafeString:
        text = {
            "request": _("%(who)s suggests %(room)s for you."),
            "merge": _("%(who)s wants to merge with you in %(room)s."),
            "card": _("%(who)s asks which card you hold."),
            "view": _("%(who)s asks what you think."),
            "promise": _("You said %(room)s."),
            "consensus": _("The table’s favourite is %(room)s."),
        }[self.kind]
        said = sentence(text, who=self.asker and who(self.asker), room=room_name(self.room or 0))
        return claims.with_request_reason(said, self.why)


def for_speaker(view: View, seat: Seat, faces: Faces) -> Reminder | None:
    """Whatever has been asked of this seat, and is still unanswered."""
    round = view.manor.round
    if seat not in record.destinations(view.claims, round) and (asked := _asked(view, seat, faces)):
        return asked
    if asker := record.asker(view.claims, seat, round):
        return Reminder("view", asker=faces[asker - 1])
    for claim in reversed(record.since(view.claims, round - 1)):
        if claim.seat == seat and (claim.round < round or claim.topic is Topic.HOLD):
            break
        if claim.topic is Topic.QUESTION and claim.subject == seat and claim.why:
            return Reminder("card", asker=faces[claim.seat - 1])
    return None


def at_the_start(view: View, seat: Seat, faces: Faces) -> Reminder | None:
    """What had been asked of the speaker when this speech began."""
    earlier = tuple(c for c in view.claims if (c.seat, c.round) != (seat, view.manor.round))
    return for_speaker(structs.replace(view, claims=earlier), seat, faces)


def for_mover(view: View, seat: Seat, faces: Faces) -> Reminder | None:
    said = goals(view)
    if view.manor.moves_left == 1:
        ranked = Counter(said.values()).most_common(2)
        is_clear = len(ranked) == 1 or (ranked and ranked[0][1] > ranked[1][1])
        return Reminder("consensus", ranked[0][0]) if is_clear else None
    return Reminder("promise", said[seat]) if seat in said else _asked(view, seat, faces)


def goals(view: View) -> dict[Seat, Number]:
    """Where each seat has said that it will end this round."""
    said = record.destinations(view.claims, view.manor.round)
    if view.manor.moves_left > 1:
        return said
    proposals = record.on(record.since(view.claims, view.manor.round), Topic.SAFE)
    return {claim.seat: int(claim.subject or 0) for claim in proposals} | said


def request_to(view: View, seat: Seat) -> Claim | None:
    """This round's latest request that a seat go somewhere."""
    today = record.on(record.since(view.claims, view.manor.round), Topic.HEADING, Topic.MERGE)
    return next((claim for claim in reversed(today) if claim.partner == seat), None)


def _asked(view: View, seat: Seat, faces: Faces) -> Reminder | None:
    if (request := request_to(view, seat)) is None:
        return None
    room, asker = int(request.subject or 0), faces[request.seat - 1]
    return Reminder(
        "merge" if request.topic is Topic.MERGE else "request", room, asker, request.why
    )
