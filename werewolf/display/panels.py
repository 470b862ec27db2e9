"""A view as panels. Each holds no more than it shows, so that few change at a time."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct, structs

from lobby.games import Face, Fragment, Options, Panels, Scene, SmallChange
from lobby.kit.rules import SPECTATOR, Seat
from werewolf.display import wording
from werewolf.display.dock import dock, host_buttons
from werewolf.rules import talk
from werewolf.rules.card import CARDS, Role
from werewolf.rules.cards import WOLF_CARDS
from werewolf.rules.commands import TALK, Command
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import Phase
from werewolf.rules.views import SeatView, View
from werewolf.setups import cards_for

Faces = tuple[Face, ...]
SMALL_MOVES = TALK | {"ready", "vote", "abstain"}  # they leave the others' choices as they were
SHOWN_OTHERWISE = ("check", "link")  # a finding or a heart marks the chosen seat


class Centre(Struct, frozen=True):
    phase: Phase
    day: int
    pk: bool
    has_clock: bool
    floor: Face | None
    last_count: int | None


class Place(Struct, frozen=True):
    """Without its face, it is the same at many tables."""

    alive: bool
    sheriff: bool
    contends: bool  # a candidate, or in a PK
    has_floor: bool
    voted: bool
    votes_for: Seat | None  # where ballots are open
    ready: bool
    accusers: int
    claims: Role | None


class Marks(Struct, frozen=True):
    """What the viewer alone knows about a seat."""

    card: Role | None = None
    answer: str = ""
    lover: bool = False
    knives: int = 0
    knifed: bool = False
    chosen: bool = False

    @property
    def is_wolf(self) -> bool:
        return (self.card or self.answer) in WOLF_CARDS


class OwnCard(Struct, frozen=True):
    role: Role
    camp: str
    total_kill: bool
    pack: tuple[tuple[Face, Role], ...]
    lovers: Faces
    findings: tuple[tuple[Face, str], ...]
    potions: tuple[str, ...]
    memory: tuple[tuple[str, Faces], ...]

    @property
    def has_potions(self) -> bool:
        return bool(CARDS[self.role].potions)

    @property
    def remembered(self) -> list[tuple[Any, Faces]]:
        return [(wording.lazy(CARDS[self.role].memory[key]), faces) for key, faces in self.memory]


class Fate(Struct, frozen=True):
    face: Face
    seen: SeatView
    won: bool
    lover: bool
    changed_camp: bool


class BoardPreview(Struct, frozen=True):
    players: int
    cards: tuple[tuple[Role, int], ...]
    editable: bool


def panels(scene: Scene) -> Panels:
    view: View = scene.view
    me, faces = view.me, scene.faces
    if view.over:
        won = me and view.seats[int(view.viewer) - 1].camp == view.winner
        verdict = "" if me is None or view.winner == "draw" else "won" if won else "lost"
        return {"stage": Fragment("werewolf/end.html", verdict), "reveal": reveal(view, faces)}

    stage = range(1, len(faces) + 1), me and me.role, view.options.one_room
    shown = {
        "stage": Fragment("werewolf/stage.html", stage),
        **_ring(_as_all_see_it(view), faces),
        "actions": dock(scene),
    }
    if not view.timed:
        shown["pace"] = host_buttons(scene)
    if me:
        shown |= _private(me, view.options.win == "total", faces)
    return shown


def small_change(scene: Scene, commands: Sequence[Command]) -> SmallChange | None:
    if not all(command.do in SMALL_MOVES for command in commands):
        return None
    asked = frozenset([seat for it in commands if it.do == "ask" for seat in it.seats])
    return SmallChange(_ring(_as_all_see_it(scene.view), scene.faces), asked)


def _as_all_see_it(view: View) -> View:
    """Of the talk, the seats show only the claims."""
    said = tuple([it for it in view.talk if it.do == "claim"])
    return structs.replace(view, viewer=SPECTATOR, choices=(), channels=(), me=None, talk=said)


@lru_cache(maxsize=1)  # a table's viewers ask one after another
def _ring(view: View, faces: Faces) -> Panels:
    accusers = Counter(target for _, target in view.accusations)
    claimed, panels = talk.claims(view.talk), {"centre": _centre(view, faces)}
    for seat, face in enumerate(faces, 1):
        place = _place(view, seat, accusers.get(seat, 0), claimed.get(seat))
        panels[f"face-{seat}"] = _seat(face, view.seats[seat - 1].card, place)
    return panels


@lru_cache(maxsize=8192)  # a screen knows an unchanged seat at once, by its identity
def _seat(face: Face, card: Role | None, place: Place) -> Fragment:
    sitter = Fragment("werewolf/sitter.html", (face, card)) if card else face.portrait
    return Fragment("werewolf/seat.html", place, (sitter,))


def _centre(view: View, faces: Faces) -> Fragment:
    if view.phase in (Phase.VOTE, Phase.ELECTION):
        done, out_of = len(view.voted), len(view.voted) + len(view.unvoted)
    else:
        living = view.living
        done, out_of = len(set(view.ready).intersection(living)), len(living)
    centre = Centre(
        view.phase,
        view.day,
        pk=bool(view.pk),
        has_clock=view.deadline is not None,
        floor=faces[view.floor - 1] if view.floor else None,
        last_count=view.last_count,
    )
    fills = f"{view.deadline or 0:.2f}", str(done), str(out_of)
    return Fragment("werewolf/centre.html", centre, fills)


def _place(view: View, seat: Seat, accusers: int, claimed: Role | None) -> Place:
    return Place(
        view.seats[seat - 1].alive,
        sheriff=seat == view.sheriff,
        contends=seat in view.pk or seat in view.candidates,
        has_floor=seat == view.floor,
        voted=seat in view.voted,
        votes_for=dict(view.open_ballots).get(seat),
        ready=seat in view.ready,
        accusers=accusers,
        claims=None if view.seats[seat - 1].card else claimed,
    )


@lru_cache(maxsize=4096)  # few secrets change with a move
def _private(me: Secrets, total_kill: bool, faces: Faces) -> Panels:
    card = Fragment("werewolf/card.html", _card(me, total_kill, faces))
    return {"my-card": card} | _all_marks(structs.replace(me, due=None), len(faces))


@lru_cache(maxsize=4096)  # many tables have the same
def _all_marks(me: Secrets, size: int) -> Panels:
    return dict(_marks_panel(seat, _marks(me, seat)) for seat in range(1, size + 1))


@lru_cache(maxsize=4096)
def _marks_panel(seat: Seat, marks: Marks) -> tuple[str, Fragment]:
    return f"marks-{seat}", Fragment("werewolf/marks.html", marks)


def _marks(me: Secrets, seat: Seat) -> Marks:
    found = dict(me.findings).get(seat, "")
    exact = me.card.learns_cards
    choice = me.ballot or me.act
    return Marks(
        card=found if exact and found else dict(me.pack).get(seat),
        answer="" if exact else found,
        lover=seat in me.lovers,
        knives=sum(target == seat for _, target in me.knife.picks) if me.knife else 0,
        knifed=seat == me.knifed,
        chosen=choice is not None and seat in choice.seats and choice.do not in SHOWN_OTHERWISE,
    )


def _card(me: Secrets, total_kill: bool, faces: Faces) -> OwnCard:
    return OwnCard(
        me.role,
        CARDS[me.role].camp,
        total_kill=total_kill,
        pack=tuple([(faces[seat - 1], role) for seat, role in me.pack]),
        lovers=tuple([faces[seat - 1] for seat in me.lovers]),
        findings=tuple([(faces[seat - 1], answer) for seat, answer in me.findings]),
        potions=me.potions,
        memory=tuple([(key, tuple([faces[s - 1] for s in seats])) for key, seats in me.memory]),
    )


def reveal(view: View, faces: Faces) -> Fragment:
    fates = tuple(
        Fate(
            face,
            seen,
            won=seen.camp == view.winner,
            lover=face.seat in view.lovers,
            changed_camp=seen.card is not None and seen.camp is not CARDS[seen.card].camp,
        )
        for face, seen in zip(faces, view.seats, strict=True)
    )
    return Fragment("werewolf/reveal.html", (view.winner, fates))


def preview(options: Options, players: int, editable: bool) -> Fragment:
    cards = Counter(cards_for(options, players))
    return Fragment(
        "werewolf/board.html", BoardPreview(cards.total(), tuple(cards.items()), editable)
    )
