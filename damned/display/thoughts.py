"""For a replay: whom each bot suspected at that moment, and why."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import Struct, structs

from damned.bots import beliefs, suspicion
from damned.display import phrases
from damned.display.wording import room_name
from damned.rules import views
from damned.rules.board import Number
from damned.rules.state import Phase, State
from damned.rules.talk import Why
from lobby.display.bot_options import TEMPERAMENTS
from lobby.display.tags import sentence, who
from lobby.games import Face, Fragment
from lobby.kit.rules import Seat, Viewer

Faces = tuple[Face, ...]


class Thought(Struct, frozen=True):
    face: Face
    temperament: str
    is_traitor: bool
    suspect: tuple[Face, int, Why] | None  # with a percentage
    room: tuple[Number, int]

    @property
    def manner(self) -> str:
        return str(TEMPERAMENTS[self.temperament])

    @property
    def text(self) -> SafeString:
        if self.suspect is None:
            return sentence(
                _("is the traitor, and lies low") if self.is_traitor else _("suspects nobody")
            )
        face, percent, why = self.suspect
        if self.is_traitor:
            return sentence(_("is the traitor, and casts doubt on %(who)s"), who=who(face))
        text = _("suspects %(who)s (%(percent)s%%): %(why)s")
        return sentence(text, who=who(face), percent=percent, why=phrases.GROUNDS[why])

    @property
    def guess(self) -> SafeString:
        text = _("Best guess: %(room)s (%(percent)s%%)")
        return sentence(text, room=room_name(self.room[0]), percent=self.room[1])


class BotViews(Struct, frozen=True):
    """A replay builds this for every moment, so the thinking waits until one is shown."""

    seen: tuple[views.View, ...]
    faces: Faces
    people: frozenset[Seat]

    @property
    def thoughts(self) -> list[Thought]:
        return [_thought(view, self.faces, self.people) for view in self.seen]


def aside(state: State, faces: Faces, viewer: Viewer | None) -> Fragment | None:
    """Until the end, one seat's viewpoint shows no other seat's mind. Guided bots doubt nobody."""
    bots = [seat for seat, face in enumerate(faces, 1) if face.bot or face.stand_in]
    people = frozenset(state.manor.seats).difference(bots)
    shown = [seat for seat in bots if viewer in (None, seat) or state.phase is Phase.OVER]
    if state.options.guided or not shown:
        return None
    seen = tuple(_evidence(state, seat) for seat in shown)
    return Fragment("damned/replay/thoughts.html", BotViews(seen, faces, people))


def _evidence(state: State, seat: Seat) -> views.View:
    """A bot's view without what cannot change its beliefs: a replay stops at every change."""
    view = views.view(state, seat)
    assert view.me is not None
    me = structs.replace(view.me, answer=None, offer=None, idle_at=None)
    return structs.replace(view, choices=(), me=me)


def _thought(view: views.View, faces: Faces, people: frozenset[Seat]) -> Thought:
    assert view.me is not None
    seat = view.me.seat
    belief = beliefs.private(view, view.me, people)
    found, room = suspicion.of(view, view.me, people), belief.likeliest[0]
    return Thought(
        faces[seat - 1],
        view.cast.temperament(seat).name,
        view.me.safe is not None,
        (faces[found.seat - 1], round(100 * found.chance), found.why) if found else None,
        (room, round(100 * belief.rooms[room])),
    )
