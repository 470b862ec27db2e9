"""The name and picture by which each person and bot appears."""

from collections.abc import Container

from django.utils.translation import gettext_noop
from msgspec import structs

from accounts.avatars import BOT_PREFIX, NOBODY
from lobby.display.names import distinct_names
from lobby.games import Face
from lobby.kit.rules import Seat
from lobby.models import Member, Player
from lobby.table import Table

BOT_NAMES = (
    gettext_noop("Ember"),
    gettext_noop("Wick"),
    gettext_noop("Tallow"),
    gettext_noop("Flint"),
    gettext_noop("Soot"),
    gettext_noop("Glim"),
    gettext_noop("Cinder"),
    gettext_noop("Taper"),
    gettext_noop("Spark"),
    gettext_noop("Brass"),
    gettext_noop("Tinder"),
    gettext_noop("Halo"),
    gettext_noop("Flicker"),
    gettext_noop("Smoke"),
    gettext_noop("Beacon"),
    gettext_noop("Coal"),
    gettext_noop("Gleam"),
    gettext_noop("Torch"),
)
GONE = gettext_noop("Deleted account")


def gone_face(seat: Seat | None, program: bool = False) -> Face:
    return Face(seat, GONE, NOBODY, gone=True, program=program)


def plain_face(sitter: Member | Player, names: dict[int, str]) -> Face:
    if user := sitter.user:
        return Face(sitter.seat, names[user.pk], user.avatar, program=user.is_program)
    if (number := sitter.bot_number) is None:
        return gone_face(sitter.seat, isinstance(sitter, Player) and sitter.is_program)
    return Face(sitter.seat, BOT_NAMES[number % len(BOT_NAMES)], f"{BOT_PREFIX}{number}", bot=True)


def player_faces(players: list[Player]) -> tuple[Face, ...]:
    names = distinct_names(players)
    holders = sorted((p for p in players if not p.was_replaced), key=lambda player: player.seat)
    return tuple(plain_face(player, names) for player in holders)


def live_face(
    table: Table, sitter: Member | Player, names: dict[int, str], present: Container[int | None]
) -> Face:
    """With the marks that come and go: away, host, and a bot standing in."""
    face = plain_face(sitter, names)
    if not sitter.user_id:
        return structs.replace(face, stand_in=face.gone and table.is_running)
    return structs.replace(
        face,
        away=sitter.user_id not in present,
        host=sitter.user_id == table.room.host_id,
        stand_in=isinstance(sitter, Player) and sitter.bot_stands_in and table.is_running,
    )
