"""The queries that read a room, its members and its players."""

from uuid import UUID

from django.db.models import UUIDField

from accounts.models import User
from lobby.models import Match, Member, Player, Room
from lobby.prepared import Columns, Query, Slot, twin

AT_A_TABLE = ["id", "name", "avatar", "is_guest", "muted_until", "banned_until", "owner_id"]
_USER = Columns(User, AT_A_TABLE, through="user")
_WHOLE_USER = Columns(User, through="user")
_ROOM, _MATCH = Columns(Room), Columns(Match, through="match")
_MEMBER, _PLAYER = Columns(Member), Columns(Player)

_room = Query(Room.objects.filter(pk=Slot("room")).values_list(*_ROOM.paths, *_MATCH.paths))
# All that may change without the version.
_marks = Query(
    Room.objects.filter(pk=Slot("room")).values_list("version", "host", "match__failures")
)
_in_room = Member.objects.filter(room=Slot("room")).values_list(*_MEMBER.paths, *_USER.paths)
_members, _member = Query(_in_room.order_by("pk")), Query(_in_room.filter(user=Slot("user")))
_in_match = Player.objects.filter(match=Slot("match", UUIDField)).order_by("seat", "pk")
_players = Query(_in_match.values_list(*_PLAYER.paths))
_players_with_users = Query(_in_match.values_list(*_PLAYER.paths, *_WHOLE_USER.paths))


def room(room_id: int) -> Room:
    """With its match."""
    for row in _room(room=room_id):
        return _ROOM.instance(row, match=_MATCH.if_any(row))
    raise Room.DoesNotExist


def unchanged(known: Room, match: Match) -> Room | None:
    """A copy of both, if the database still holds the same."""
    is_same = _marks(room=known.pk) == [[known.version, known.host_id, match.failures]]
    return twin(known, match=twin(match)) if is_same else None


def members(room_id: int) -> list[Member]:
    return [_MEMBER.instance(row, user=_USER.if_any(row)) for row in _members(room=room_id)]


def member(room_id: int, user_id: int) -> Member | None:
    for row in _member(room=room_id, user=user_id):
        return _MEMBER.instance(row, user=_USER.if_any(row))
    return None


def players_with_users(match_id: UUID) -> list[Player]:
    found = _players_with_users(match=match_id)
    return [_PLAYER.instance(row, user=_WHOLE_USER.if_any(row)) for row in found]


def players(match_id: UUID, present: list[Member]) -> list[Player]:
    """They share their users with these members. Only those who have left are looked up."""
    found = [_PLAYER.instance(row) for row in _players(match=match_id)]
    users = {member.user_id: member.user for member in present if member.user_id}
    if left := {player.user_id for player in found if player.user_id} - users.keys():
        users |= User.objects.only(*AT_A_TABLE).in_bulk(left)
    for player in found:
        player._state.fields_cache["user"] = users.get(player.user_id or 0)
    return found
