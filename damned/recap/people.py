"""The people of a story, and sentences about them."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from damned.display import wording
from damned.recap.content import Person, Sentence
from damned.recap.trails import COLOURS
from damned.rules.cards import Role
from lobby.display.plain_text import label
from lobby.display.tags import everyone, name, sentence, who
from lobby.games import Face
from lobby.kit.rules import Seat


class People:
    def __init__(self, faces: tuple[Face, ...], roles: tuple[Role, ...]) -> None:
        self.people = tuple(
            Person(
                seat,
                face,
                name(face),
                label(seat, face),
                role,
                str(wording.ROLES[role]),
                COLOURS[seat - 1],
            )
            for seat, (face, role) in enumerate(zip(faces, roles, strict=True), 1)
        )

    def __call__(self, *seats: Seat) -> tuple[Person, ...]:
        return tuple(self.people[seat - 1] for seat in seats)

    def holding(self, role: Role) -> tuple[Seat, ...]:
        return tuple(person.seat for person in self.people if person.role is role)


def say(text: str, **parts: tuple[Person, ...] | str | int) -> Sentence:
    groups = {key: _named(part) for key, part in parts.items() if isinstance(part, tuple)}
    plain = parts | {key: named.text for key, named in groups.items()}
    markup = parts | {key: named.html for key, named in groups.items()}
    return Sentence(text % plain, sentence(text, **markup))


def _named(people: tuple[Person, ...]) -> Sentence:
    if len(people) < 2:
        return Sentence("".join(p.label for p in people), everyone(p.face for p in people))
    *others, last = people
    text, comma = _("%(others)s and %(last)s"), pgettext("between names", ", ")
    return Sentence(
        text % {"others": comma.join(person.label for person in others), "last": last.label},
        sentence(text, others=everyone(person.face for person in others), last=who(last.face)),
    )


def then(first: str, second: str) -> str:
    """Joins two sentences, which may still hold placeholders."""
    return _("%(first)s %(second)s") % {"first": first, "second": second}
