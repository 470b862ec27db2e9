"""What a match's link says of it. Its picture is drawn once for each language, and kept."""

from hashlib import sha256

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import json

from accounts import site
from lobby import easel
from lobby.faces import player_faces
from lobby.games import GAMES
from lobby.models import Match
from lobby.table import players_of
from lobby.tags import name
from replays import poster
from replays.models import Preview


def poster_of(match: Match) -> poster.Poster:
    """In the active language."""
    game, players = GAMES[match.game], players_of(match)
    by_seat = {player.seat: player for player in players}
    cards = tuple(
        poster.Card(name(face), str(game.roles[it.role]), game.portrait(it.role), bool(it.won))
        for face, it in zip(player_faces(players), by_seat.values(), strict=True)
    )
    facts = [
        ngettext("%(count)d player", "%(count)d players", len(cards)) % {"count": len(cards)},
        _("%(minutes)d min") % {"minutes": match.minutes},
    ]
    return poster.Poster(
        site=site.name(),
        game=str(game.title),
        ending=str(game.endings[match.ending]),
        facts=" · ".join(facts),
        invitation=_("Watch the replay"),
        cards=cards,
    )


def picture_of(match: Match, language: str) -> bytes | None:
    """None if the drawing process is busy or has died."""
    with translation.override(language):
        content = poster_of(match)
    fingerprint = sha256(json.encode(content)).hexdigest()
    stored = match.previews.filter(language=language, fingerprint=fingerprint)
    if found := stored.first():
        return bytes(found.png)
    with easel.turn() as has_turn:
        if found := stored.first():
            return bytes(found.png)
        if not has_turn or (png := easel.run(poster.draw, content)) is None:
            return None
        Preview.objects.update_or_create(
            match=match, language=language, defaults={"fingerprint": fingerprint, "png": png}
        )
    return png
