"""A claim as a sentence, in the reader's language."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from damned.display.wording import card_name, room_list, room_name
from damned.rules.commands import Topic
from damned.rules.events import Claim
from lobby.games import Face
from lobby.tags import sentence, who


def words(topic: str, subject: Any = None) -> SafeString:
    """The subject of an accusation is a face."""
    match topic:
        case Topic.HOLD:
            return sentence(_("I hold the card for %(what)s."), what=card_name(subject))
        case Topic.SEEN:
            return sentence(_("I have seen the card for %(what)s."), what=card_name(subject))
        case Topic.HEADING:
            return sentence(_("I am heading for %(room)s."), room=room_name(subject))
        case Topic.SAFE:
            return sentence(_("I think that %(room)s is safe."), room=room_name(subject))
        case Topic.ACCUSE:
            return sentence(_("I think that %(who)s is the traitor."), who=who(subject))
        case Topic.MERGE:
            return sentence(_("Let us merge."))
        case Topic.DEFUSE:
            return sentence(_("Let us defuse the bomb."))
    return sentence(_("I need a cure."))


def spoken(claim: Claim, faces: tuple[Face, ...]) -> SafeString:
    if claim.topic is Topic.NOTES:
        return sentence(
            _("My notes. Dangerous: %(dangerous)s. Suspect: %(suspect)s. Unknown: %(unknown)s."),
            dangerous=room_list(claim.dangerous),
            suspect=room_list(claim.suspect),
            unknown=room_list(claim.unknown),
        )
    is_accusation = claim.topic is Topic.ACCUSE
    return words(
        claim.topic, faces[int(claim.subject or 0) - 1] if is_accusation else claim.subject
    )
