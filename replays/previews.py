"""The text and the picture that chat apps show beside a match's link."""

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import site
from lobby.display.faces import player_faces
from lobby.display.tags import name
from lobby.games import GAMES
from lobby.models import Match
from lobby.table import players_of
from pictures import store
from replays import preview_picture


def preview_of(match: Match) -> preview_picture.Preview:
    """In the active language."""
    game, players = GAMES[match.game], players_of(match)
    by_seat = {player.seat: player for player in players}
    cards = tuple(
        preview_picture.SeatCard(
            name(face), str(game.roles[it.role]), game.portrait(it.role), bool(it.won)
        )
        for face, it in zip(player_faces(players), by_seat.values(), strict=True)
    )
    facts = [
        ngettext("%(count)d player", "%(count)d players", len(cards)) % {"count": len(cards)},
        _("%(minutes)d min") % {"minutes": match.minutes},
    ]
    return preview_picture.Preview(
        site=site.name(),
        game=str(game.title),
        ending=str(game.endings[match.ending]),
        facts=" · ".join(facts),
        invitation=_("Watch the replay"),
        cards=cards,
    )


def picture_of(match: Match, language: str) -> bytes | None:
    with translation.override(language):
        content = preview_of(match)
    return store.picture(match, "preview", language, preview_picture.draw, content)
