"""A view as panels. Each holds no more than it shows, so that few change at a time."""

from msgspec import Struct

from damned.display import board, coach, dock, notes
from damned.display.reveal import reveal
from damned.rules.board import Number
from damned.rules.cards import LEVELS, Card, Role, possible_cards, ruled_out_by
from damned.rules.commands import Mark
from damned.rules.ending import may_be_left_behind
from damned.rules.manor import Bomb, Manor, Pawn
from damned.rules.state import Phase
from damned.rules.talk import PROPOSED_IN, Topic
from damned.rules.views import Secrets, View
from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import Seat

Faces = tuple[Face, ...]


class Stage(Struct, frozen=True):
    tiles: tuple[board.Tile, ...]
    seats: range
    seat: Seat | None
    guided: bool

    @property
    def cards(self) -> tuple[Card, ...]:
        return possible_cards(len(self.seats))

    @property
    def proposals(self) -> list[tuple[Topic, board.Tile]]:
        topics = ((PROPOSED_IN.get(tile.room.function), tile) for tile in self.tiles)
        return [(topic, tile) for topic, tile in topics if topic]


class Tracks(Struct, frozen=True):
    round: int
    rounds: range
    bomb: Bomb
    crew_needed: int | None
    decks: tuple[tuple[int, int], ...]  # each level, with the cards left


class Place(Struct, frozen=True):
    """Someone's place in the turn order."""

    face: Face
    pawn: Pawn


class Hand(Struct, frozen=True):
    role: Role
    card: Card | None
    rules_out: tuple[Number, ...]
    safe: Number | None
    may_be_left_behind: int


def panels(scene: Scene) -> Panels:
    view: View = scene.view
    me, faces, manor = view.me, scene.faces, view.manor
    if view.end:
        verdict = "" if me is None else "won" if me.seat in view.end.winners else "lost"
        ending = Fragment("damned/end.html", (verdict, view.guided))
        return {"stage": ending, "reveal": reveal(view, faces)}

    tiles, moves = board.tiles(manor.board), dock.moves_of(scene)
    active = () if view.phase is Phase.THINK else view.deciders
    order = view.order or manor.turn_order()
    done = tuple(seat for seat in view.order if seat not in (*view.queue, *active))
    shown = {
        "stage": Fragment(
            "damned/stage.html", Stage(tiles, manor.seats, me.seat if me else None, view.guided)
        ),
        "tracks": Fragment("damned/tracks.html", _tracks(manor)),
        "deadline": Fragment(
            "damned/deadline.html", (_time(view.deadline), dock.status(view, faces))
        ),
        "fittings": Fragment("damned/board/fittings.html", board.fittings(manor)),
        "order": Fragment("damned/order.html", (order, done, active)),
        "actions": dock.dock(scene, moves),
    }
    for figure in board.figures(manor, active, view.last_move):
        place = Place(faces[figure.seat - 1], figure.pawn)
        shown[f"pawn-{figure.seat}"] = Fragment("damned/board/pawn.html", figure)
        shown[f"place-{figure.seat}"] = Fragment("damned/place.html", place)
    noted = notes.notes(view, tiles, faces)
    for note in noted:
        about = notes.about(view, note, faces)
        shown[f"about-{note.tile.number}"] = Fragment("damned/about.html", about)
    if me:
        shown |= _own_panels(scene, me, noted)
        shown["routes"] = Fragment("damned/board/routes.html", tuple(p for p in moves if p.keys))
    return shown


def _own_panels(scene: Scene, me: Secrets, noted: list[notes.Note]) -> Panels:
    view: View = scene.view
    card, manor = me.hand.card, view.manor
    rules_out = () if card is None else ruled_out_by(card, manor.board)
    hand = Hand(me.hand.role, card, rules_out, me.safe, may_be_left_behind(len(manor.pawns)))
    marked = tuple((n.tile, n.mark) for n in noted if n.mark not in (None, Mark.UNKNOWN))
    safe = next((note.tile for note in noted if note.tile.number == me.safe), None)
    others = tuple(face for face in scene.faces if face.seat != me.seat)
    shown = {
        "hand": Fragment("damned/hand.html", hand),
        "my-cards": Fragment("damned/cards.html", hand),
        "marks": Fragment("damned/board/marks.html", (marked, safe)),
        "idle": Fragment("damned/idle.html", _time(me.idle_at) if scene.may_act else ""),
        "offers": Fragment("damned/offers.html", dock.offers_of(scene)),
        "accusations": Fragment("damned/accusations.html", others),
        "questions": Fragment("damned/questions.html", others),
        **{f"note-{note.tile.number}": Fragment("damned/note.html", note) for note in noted[1:]},
    }
    if view.guided:
        shown["coach"] = Fragment("damned/coach.html", coach.tip(view, me))
    return shown


def _tracks(manor: Manor) -> Tracks:
    decks = tuple(zip(LEVELS, manor.decks, strict=True))[: 2 if manor.board.is_mini else 3]
    return Tracks(manor.round, range(1, manor.end_round), manor.bomb, manor.crew_needed, decks)


def _time(due: float | None) -> str:
    return "" if due is None else f"{due:.2f}"
