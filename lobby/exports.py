"""The lobby's part of a user's download. A match that is still running is in none of it."""

from typing import Any

from accounts import exports
from accounts.models import User
from lobby.display.faces import player_faces
from lobby.history.listing import finished_plays, tables_of
from lobby.models import ChatLine, Member, Player, Receipt, Removal, Room, Share


def matches(user: User) -> list[dict[str, Any]]:
    plays = finished_plays(user).select_related("match__room", "match__share").reverse()
    tables = tables_of(plays.values("match"))
    return [_match(play, tables[play.match_id]) for play in plays.defer("match__snapshot")]


def _match(play: Player, table: list[Player]) -> dict[str, Any]:
    match, share = play.match, getattr(play.match, "share", None)
    holders = {player.seat: player for player in table if not player.was_replaced}
    return {
        "id": match.pk,
        "game": match.game,
        "room": match.room.code,
        "started_at": match.started_at,
        "ended_at": match.ended_at,
        "ending": match.ending,
        "public": match.is_public,
        "shared": share is not None,
        "shared_by_you": share is not None and share.by_id == play.user_id,
        **_result(play),
        "replaced": play.was_replaced,
        "left_early": play.walked_out,
        "finished_by_a_bot": play.bot_stands_in,
        "table": [
            {"name": face.name, "bot": face.is_automated, **_result(holders[face.seat or 0])}
            for face in player_faces(table)
        ],
    }


def _result(player: Player) -> dict[str, Any]:
    return {"seat": player.seat, "role": player.role, "camp": player.camp, "won": player.won}


def chat(user: User) -> list[dict[str, Any]]:
    """Their own words only."""
    lines = user.chat_lines.filter(notice="").exclude(match__isnull=False, match__ended_at=None)
    fields = lines.order_by("pk").values_list("at", "room__code", "match", "channel", "text")
    keys = ("at", "room", "match", "channel", "text")
    return [dict(zip(keys, line, strict=True)) for line in fields]


def rooms(user: User) -> dict[str, Any]:
    def listed(**whose: User) -> list[Any]:
        found = Room.objects.filter(**whose).order_by("pk")
        return list(found.values("code", "game", "opened_at", "closed_at"))

    return {
        "hosted": listed(host=user),
        "member_of": listed(members__user=user),
        "removed_from": listed(removals__user=user),
    }


def register() -> None:
    exports.register("matches", matches, covers=[Player, Share])
    exports.register("chat", chat, covers=[ChatLine])
    exports.register("rooms", rooms, covers=[Room, Member, Removal])
    exports.leave_out(Receipt, "The ids of a page's requests, kept only while its room is open.")
