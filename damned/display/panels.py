"""A view as panels. Each holds no more than it shows, so that few change at a time."""

from functools import lru_cache

from msgspec import Struct, structs

from damned.display import board, coach, dock, notes
from damned.display.reveal import reveal, verdict
from damned.rules.board import HALL, Floorplan, Number
from damned.rules.cards import LEVELS, Card, Role, is_mini, possible_cards, ruled_out_by
from damned.rules.commands import Mark
from damned.rules.ending import may_be_left_behind
from damned.rules.events import Moved
from damned.rules.manor import Bomb, Manor, Pawn
from damned.rules.state import Phase
from damned.rules.views import Secrets, View
from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import Seat

Faces = tuple[Face, ...]


class StagePanel(Struct, frozen=True):
    tiles: tuple[board.Tile, ...]
    seats: range
    seat: Seat | None
    guided: bool

    @property
    def cards(self) -> tuple[Card, ...]:
        return possible_cards(len(self.seats))

    @property
    def is_mini(self) -> bool:
        return is_mini(len(self.seats))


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
        ending = Fragment("damned/end.html", (me and verdict(view.end, me.seat), view.guided))
        return {"stage": ending, "reveal": reveal(view, faces)}

    tiles, moves = board.tiles(manor.board), dock.moves_of(scene)
    room_claims = notes.room_claims(manor.board, view.claims, faces)
    active = () if view.phase is Phase.THINK else view.deciders
    order = view.order or manor.turn_order()
    done = tuple(seat for seat in view.order if seat not in (*view.queue, *active))
    cue = None if me else dock.status(view, faces)  # which a shared display reads aloud
    shown = {
        "stage": Fragment(
            "damned/stage.html",
            StagePanel(tiles, manor.seats, me.seat if me else None, view.guided),
        ),
        **_manor_panels(manor, view.last_move, faces),
        **_rooms(manor.board, room_claims, manor.is_foggy),
        "deadline": Fragment("damned/deadline.html", (_time(view.deadline), cue)),
        "order": Fragment("damned/order.html", (order, done, active)),
        "actions": dock.dock(scene, moves),
    }
    if me:
        shown |= _notes(manor.board, room_claims, me.hand.marks, me.safe) | _own_panels(scene, me)
        shown["routes"] = Fragment("damned/board/routes.html", tuple(p for p in moves if p.keys))
    return shown


@lru_cache(maxsize=256)
def _manor_panels(manor: Manor, last_move: Moved | None, faces: Faces) -> Panels:
    """The same for every viewer, and through most of a round's speeches."""
    shown = {
        "tracks": Fragment("damned/tracks.html", _tracks(manor)),
        "fittings": Fragment("damned/board/fittings.html", board.fittings(manor)),
        "spots": Fragment("damned/board/spots.html", board.spots(manor, last_move)),
    }
    for seat in manor.seats:
        token = board.Token(seat, structs.replace(manor[seat], room=HALL))
        shown[f"pawn-{seat}"] = Fragment("damned/board/pawn.html", token)
        shown[f"place-{seat}"] = Fragment("damned/place.html", Place(faces[seat - 1], token.pawn))
        shown[f"where-{seat}"] = Fragment("damned/whereabouts.html", (seat, manor[seat].room))
    for room in (HALL, *manor.board.numbers):
        occupants = tuple([faces[seat - 1] for seat in manor.occupants(room)])
        shown[f"here-{room}"] = Fragment("damned/here.html", occupants)
    return shown


@lru_cache(maxsize=256)
def _rooms(plan: Floorplan, room_claims: tuple[notes.RoomClaims, ...], is_foggy: bool) -> Panels:
    """Apart from the pawns, so that a move sends nothing that has been claimed."""
    abouts = {n: notes.about(plan, n, room_claims[n], is_foggy) for n in (HALL, *plan.numbers)}
    return {f"about-{n}": Fragment("damned/about.html", about) for n, about in abouts.items()}


@lru_cache(maxsize=1024)
def _notes(
    plan: Floorplan,
    room_claims: tuple[notes.RoomClaims, ...],
    marks: tuple[Mark, ...],
    safe: Number | None,
) -> Panels:
    tiles = {tile.number: tile for tile in board.tiles(plan)}
    marked = tuple((tiles[n], marks[n]) for n in plan.numbers if marks[n] is not Mark.UNKNOWN)
    shown = {"marks": Fragment("damned/board/marks.html", (marked, safe and tiles[safe]))}
    for room in plan.numbers:
        shown[f"heard-{room}"] = Fragment("damned/room_claims.html", room_claims[room])
        shown[f"note-{room}"] = Fragment("damned/note.html", notes.Note(room, marks[room]))
    return shown


def _own_panels(scene: Scene, me: Secrets) -> Panels:
    view: View = scene.view
    card, manor = me.hand.card, view.manor
    rules_out = () if card is None else ruled_out_by(card, manor.board)
    hand = Hand(me.hand.role, card, rules_out, me.safe, may_be_left_behind(len(manor.pawns)))
    shown = {
        "hand": Fragment("damned/hand.html", hand),
        "my-cards": Fragment("damned/cards.html", hand),
        "idle": Fragment("damned/idle.html", _time(me.idle_at) if scene.may_act else ""),
        "noted": Fragment("damned/noted.html", me.hand.noted),
        "offers": Fragment("damned/offers.html", dock.offers_of(scene)),
    }
    if view.guided:
        shown["coach"] = Fragment("damned/coach.html", coach.tip(view, me))
    return shown


def _tracks(manor: Manor) -> Tracks:
    decks = tuple(zip(LEVELS, manor.decks, strict=True))[: 2 if manor.board.is_mini else 3]
    return Tracks(manor.round, range(1, manor.end_round), manor.bomb, manor.crew_needed, decks)


def _time(due: float | None) -> str:
    return "" if due is None else f"{due:.2f}"
