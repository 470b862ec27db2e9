"""What can be reported of one person, gathered as the form opens.

The form carries it back under a signature, so a report stands even if meanwhile the name was
changed, the game was ended or the reporter was thrown out. It holds only what they could see.
"""

from datetime import timedelta
from uuid import UUID

from django.core import signing
from msgspec import Struct, convert, to_builtins

from accounts.avatars import PHOTO_MARK
from accounts.models import User
from moderation.models import Topic
from moderation.places import Line, Place

MESSAGES_OFFERED = 3
LINES_BEFORE, LINES_AFTER = 8, 3
VALID_FOR = timedelta(hours=2)


class Reportable(Struct, frozen=True):
    topic: str
    text: str = ""
    line: Line | None = None
    context: tuple[Line, ...] = ()


class Evidence(Struct, frozen=True):
    accused: int
    exhibits: tuple[Reportable, ...]
    game: str
    room_id: int | None
    match_id: UUID | None
    run_id: UUID | None


def gather(place: Place, accused: User, mark: str = "") -> Evidence:
    """With a mark, that message is the only one on offer."""
    theirs = {line.mark: line for line in place.lines if line.user == accused.pk}
    offered = [theirs[mark]] if mark else list(theirs.values())[-MESSAGES_OFFERED:]
    exhibits = [
        Reportable(Topic.MESSAGE.value, line.text, line, _around(line, place)) for line in offered
    ]
    if place.run_id:
        exhibits.append(Reportable(Topic.RUN.value))
    exhibits.append(Reportable(Topic.NAME.value, accused.name))
    if PHOTO_MARK in accused.avatar:
        exhibits.append(Reportable(Topic.AVATAR.value, accused.avatar))
    aloud = [line for line in place.lines if line.user == accused.pk and not line.is_secret]
    exhibits.append(
        Reportable(Topic.PLAYER.value, context=_around(aloud[-1], place) if aloud else ())
    )
    game = place.game.slug if place.game else ""
    return Evidence(accused.pk, tuple(exhibits), game, place.room_id, place.match_id, place.run_id)


def _around(line: Line, place: Place) -> tuple[Line, ...]:
    """Counted among public lines for a public one, or its length would tell of the secret ones."""
    lines = [each for each in place.lines if line.is_secret or not each.is_secret]
    index = next(index for index, each in enumerate(lines) if each is line)
    return tuple(lines[max(index - LINES_BEFORE, 0) : index + LINES_AFTER + 1])


def sign(evidence: Evidence, reporter: User) -> str:
    return signing.dumps(to_builtins(evidence), salt=_salt(reporter), compress=True)


def read(signed: str, reporter: User) -> Evidence | None:
    try:
        return convert(signing.loads(signed, salt=_salt(reporter), max_age=VALID_FOR), Evidence)
    except signing.BadSignature:
        return None


def _salt(reporter: User) -> str:
    return f"moderation.evidence.{reporter.pk}"
