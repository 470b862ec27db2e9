"""Table talk as sentences, and the buttons that say them."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct, json

from lobby.games import Face, Scene
from lobby.kit.rules import Seat
from lobby.tags import sentence, who
from werewolf.display import roles
from werewolf.display.phrases import REASONS, REMARKS
from werewolf.rules.cards import Role
from werewolf.rules.commands import TALK, Command
from werewolf.rules.events import Said
from werewolf.rules.reasons import Why

Faces = tuple[Face, ...]
HEADINGS = {
    "claim": _("I am…"),
    "report wolf": _("My check found a wolf in…"),
    "report good": _("My check cleared…"),
    "accuse": _("I suspect…"),
    "vouch": _("I vouch for…"),
    "intend": _("I will vote for…"),
    "ask": _("I ask for the view of…"),
}


def _kind(do: str, answer: str) -> str:
    return f"{do} {answer}" if f"{do} {answer}" in REMARKS else do


def _one_of(wordings: tuple[Any, ...], turn: int) -> Any:
    return wordings[turn % len(wordings)]


def reason(why: Why, about: Seat | None, faces: Faces, turn: int = 0) -> SafeString:
    return sentence(_one_of(REASONS[why], turn), other=who(faces[about - 1]) if about else "")


def words(said: Said, faces: Faces) -> SafeString:
    kind = f"grave {said.answer}" if said.from_the_grave else _kind(said.do, said.answer)
    remark = sentence(
        _one_of(REMARKS[kind], said.nth),
        whom=who(faces[said.target - 1]) if said.target else "",
        card=roles.NAMES[said.answer].lower() if said.do == "claim" else "",
    )
    if said.why is None:
        return remark
    because = reason(said.why, said.about, faces, said.nth_reason)
    return sentence(gettext("%(remark)s %(reason)s"), remark=remark, reason=because)


class Chip(Struct, frozen=True):
    command: Command
    face: Face | None

    @property
    def arguments(self) -> str:
        return json.encode(self.command).decode()

    @property
    def card(self) -> Any:
        return roles.NAMES[Role(self.command.answer)]


class Topic(Struct, frozen=True):
    kind: str
    chips: tuple[Chip, ...]

    @property
    def heading(self) -> Any:
        return HEADINGS[self.kind]


def topics(scene: Scene) -> tuple[Topic, ...]:
    chips: dict[str, list[Chip]] = {kind: [] for kind in HEADINGS}
    for choice in scene.view.choices if scene.may_act else ():
        if choice.do in TALK and choice.do != "unsure":
            face = scene.faces[choice.target - 1] if choice.target else None
            kind = _kind(choice.do, choice.answer) if face else choice.do
            chips[kind].append(Chip(choice, face))
    return tuple(Topic(kind, tuple(found)) for kind, found in chips.items() if found)
