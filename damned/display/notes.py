"""What the table has claimed about each room, and a player's own marks."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from damned.display.board import fitting_in
from damned.rules import record
from damned.rules.board import Floorplan, Number
from damned.rules.commands import Mark, Topic
from damned.rules.talk import ABOUT_A_CARD
from lobby.games import Face

Faces = tuple[Face, ...]

_ABOUT_ROOMS = frozenset({*ABOUT_A_CARD, Topic.NOTES, Topic.SAFE, Topic.UNSAFE})


class RoomClaims(Struct, frozen=True, cache_hash=True):
    ruled_out_by: Faces
    doubted_by: Faces
    called_safe_by: Faces


class Note(Struct, frozen=True):
    """A player's mark on one room."""

    room: Number
    mark: Mark


class About(Struct, frozen=True):
    """What can change about one room, apart from who is in it."""

    room_claims: RoomClaims
    fitting: str
    foggy: bool


def room_claims(board: Floorplan, claims: record.Claims, faces: Faces) -> tuple[RoomClaims, ...]:
    """By room. It is worked out once for all viewers, and stands until a room is named."""
    return _room_claims(board, tuple([c for c in claims if c.topic in _ABOUT_ROOMS]), faces)


@lru_cache(maxsize=512)
def _room_claims(board: Floorplan, claims: record.Claims, faces: Faces) -> tuple[RoomClaims, ...]:
    against = defaultdict(set)
    for claim in claims:
        for room in claim.rules_out(board):
            against[room].add(claim.seat)
    doubts = record.doubts(claims)
    latest = {claim.seat: claim.subject for claim in record.on(claims, Topic.SAFE)}
    latest = {seat: room for seat, room in latest.items() if (seat, room) not in doubts}
    return tuple(
        RoomClaims(
            tuple(faces[seat - 1] for seat in sorted(against[room])),
            tuple(faces[seat - 1] for seat, doubted in doubts if doubted == room),
            tuple(faces[seat - 1] for seat in sorted(latest) if latest[seat] == room),
        )
        for room in range(len(board.rooms))
    )


def about(board: Floorplan, room: Number, heard: RoomClaims, is_foggy: bool) -> About:
    return About(heard, fitting_in(board, room), is_foggy and not room)
