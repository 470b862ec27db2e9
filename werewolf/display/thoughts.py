"""Beside a replay: whom each bot suspects at that moment, and why."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct

from lobby.display import bot_options
from lobby.display.tags import sentence, who
from lobby.games import Face, Fragment
from lobby.kit.rules import Seat, Viewer
from werewolf.bots import explanations, preferences
from werewolf.bots.beliefs import Reason
from werewolf.bots.mind import Mind
from werewolf.display import talk
from werewolf.rules import views
from werewolf.rules.card import CARDS, Camp, Role
from werewolf.rules.state import State

Faces = tuple[Face, ...]


class Thought(Struct, frozen=True):
    faces: Faces
    seat: Seat
    card: Role
    temper: str
    suspect: Seat
    percent: int | None  # None for one who is not after the wolves, and has only a pretext
    betrays: bool
    reason: Reason

    @property
    def face(self) -> Face:
        return self.faces[self.seat - 1]

    @property
    def camp(self) -> Camp:
        return CARDS[self.card].camp

    @property
    def temperament(self) -> Any:
        return bot_options.TEMPERAMENTS[self.temper]

    @property
    def verdict(self) -> SafeString:
        if self.percent is not None:
            text = _("Suspects %(whom)s (%(chance)s):")
        elif self.betrays:
            text = _("Is ready to give up %(whom)s, with the pretext:")
        else:
            text = _("Wants the blame on %(whom)s, with the pretext:")
        return sentence(text, whom=who(self.faces[self.suspect - 1]), chance=f"{self.percent}%")

    @property
    def grounds(self) -> SafeString:
        return talk.reason(self.reason.why, self.reason.about, self.faces, turn=self.seat)


class Minds(Struct, frozen=True):
    """Thinks only when shown: a replay compares the panels of all its moments as it opens."""

    seen: tuple[views.View, ...]
    faces: Faces
    people: frozenset[Seat]

    @property
    def thoughts(self) -> list[Thought]:
        return [_thought(Mind(it, it.me, self.people), self.faces) for it in self.seen if it.me]


def aside(state: State, faces: Faces, viewer: Viewer | None) -> Fragment | None:
    """A bot keeps nothing between moves, so its view gives back what it thought.

    Games from before bots talked have no talk, and show no thoughts.
    """
    if state.winner or not state.talk:
        return None
    bots = [n for n, face in enumerate(faces, 1) if face.bot or face.stand_in]
    seen = tuple(views.view(state, n) for n in bots if viewer in (None, n) and state.alive(n))
    minds = Minds(seen, faces, people=frozenset(state.seats).difference(bots))
    return Fragment("werewolf/replay/thoughts.html", minds) if seen else None


def _percent(chance: float) -> int:
    """Only a bot that knows says 100."""
    return 100 if chance > 0.99999 else min(round(100 * chance), 99)


def _thought(mind: Mind, faces: Faces) -> Thought:
    suspect = preferences.suspect(mind)
    has_turned = mind.plays_for_love or mind.tied_two_wolves
    is_honest = CARDS[mind.me.role].camp is Camp.GOOD and not has_turned
    return Thought(
        faces,
        mind.seat,
        mind.me.role,
        mind.temperament.name,
        suspect,
        percent=_percent(mind.suspicion(suspect)) if is_honest else None,
        betrays=suspect in mind.allies,
        reason=explanations.weightiest(mind, suspect),
    )
