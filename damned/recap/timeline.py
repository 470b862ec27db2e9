"""A game's events, each with how things stood just before it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, structs

from damned.rules import events as e
from damned.rules.board import Number, without
from damned.rules.cards import Card
from damned.rules.manor import Manor
from lobby.kit.rules import Seat


class Moment(Struct, frozen=True):
    """An event and the state before it. `manor` tracks only round, bomb, locks, rooms, keys."""

    event: e.Event
    manor: Manor
    held: Mapping[Seat, Card]
    seen: frozenset[tuple[Seat, Card]]
    saboteurs: tuple[Seat, ...]  # in the latest merge or defusal
    shown: Card | None  # the card that this event is about to show to someone


def moments(events: Sequence[e.Event]) -> Iterator[Moment]:
    dealt, *rest = events
    assert isinstance(dealt, e.Dealt)
    manor, previous = dealt.manor, events[0]
    held: dict[Seat, Card] = {}
    seen: frozenset[tuple[Seat, Card]] = frozenset()
    saboteurs: tuple[Seat, ...] = ()
    for event, following in zip(rest, [*rest[1:], None], strict=True):
        shown = following.card if isinstance(following, e.Saw) else None
        yield Moment(event, manor, dict(held), seen, saboteurs, shown)
        match event:
            case e.Saw(seat, card):
                seen |= {(seat, card)}
                if not isinstance(previous, e.Watched):
                    held[seat] = card
            case e.Discarded(seat=seat) | e.Merged(partner=seat, level=int()):
                del held[seat]
            case e.MergeBegan() | e.DefusalBegan():
                saboteurs = ()
            case e.Decided(seat, True):
                saboteurs = tuple(sorted((*saboteurs, seat)))
        manor, previous = _after(event, manor), event


def room_locked_by(move: e.Moved) -> Number | None:
    return {"lock": move.route[-1], "lock_behind": move.route[0]}.get(move.key or "")


def key_passed_by(event: e.Event) -> tuple[Seat, Seat] | None:
    """From whom, and to whom."""
    match event:
        case e.Answered(offer, True):
            return (offer.seat, offer.target) if offer.is_gift else (offer.target, offer.seat)
        case e.Counted(int(holder), _, int(chosen)) if chosen != holder:
            return holder, chosen
    return None


def _after(event: e.Event, manor: Manor) -> Manor:
    if passed := key_passed_by(event):
        return manor.with_pawn(passed[0], key=False).with_pawn(passed[1], key=True)
    match event:
        case e.StageBegan(number):
            return structs.replace(manor, round=number)
        case e.Defusal(bomb=bomb):
            return structs.replace(manor, bomb=bomb)
        case e.KeyFound(seat=int(seat)):
            return manor.with_pawn(seat, key=True)
        case e.Moved(seat, route, key):
            locked = manor.board.locked
            if key == "unlock":
                locked = without(locked, route[-1])
            elif (room := room_locked_by(event)) is not None:
                locked = tuple(sorted((*locked, room)))
            board = structs.replace(manor.board, locked=locked)
            return structs.replace(manor, board=board).with_pawn(seat, room=route[-1])
    return manor
