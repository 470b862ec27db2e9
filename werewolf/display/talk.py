"""Table talk as sentences, and the buttons that say them."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lobby.display.tags import sentence, who
from lobby.games import Face
from lobby.kit.rules import Seat
from werewolf.display import roles
from werewolf.display.phrases import REASONS, REMARKS
from werewolf.rules.events import Said
from werewolf.rules.reasons import Why

Faces = tuple[Face, ...]
# The buttons that name a seat: each row's heading, command and answer.
TOPICS = (
    (_("My check found a wolf in…"), "report", "wolf"),
    (_("My check cleared…"), "report", "good"),
    (_("I suspect…"), "accuse", ""),
    (_("I vouch for…"), "vouch", ""),
    (_("I will vote for…"), "intend", ""),
    (_("I ask for the view of…"), "ask", ""),
)


def _wordings(said: Said) -> tuple[Any, ...]:
    do = "grave" if said.from_the_grave else said.do
    return REMARKS.get(f"{do} {said.manner or said.answer}") or REMARKS[do]


def _one_of(wordings: tuple[Any, ...], turn: int) -> Any:
    return wordings[turn % len(wordings)]


def reason(why: Why, about: Seat | None, faces: Faces, turn: int = 0) -> SafeString:
    return sentence(_one_of(REASONS[why], turn), other=who(faces[about - 1]) if about else "")


def words(said: Said, faces: Faces) -> SafeString:
    remark = sentence(
        _one_of(_wordings(said), said.nth),
        whom=who(faces[said.target - 1]) if said.target else "",
        card=roles.NAMES[said.answer].lower() if said.do == "claim" else "",
    )
    if said.why is None:
        return remark
    because = reason(said.why, said.about, faces, said.nth_reason)
    return sentence(gettext("%(remark)s %(reason)s"), remark=remark, reason=because)
