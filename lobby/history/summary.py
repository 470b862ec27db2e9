"""A person's results in one game, as a sentence."""

from collections import Counter

from django.db.models import Exists, OuterRef
from django.utils import translation
from django.utils.translation import gettext as _

from lobby.display.plain_text import listed
from lobby.games import Game
from lobby.models import DEALT_A_BOT, Player


def summary(user_id: int, game: Game, language: str) -> str:
    """Counted as the profile counts: no games as a substitute, and those with bots apart."""
    table = Player.objects.filter(match=OuterRef("match"))
    plays = Player.objects.filter(
        ~Exists(table.filter(seat=OuterRef("seat"), pk__lt=OuterRef("pk"))),
        user=user_id,
        match__game=game.slug,
        won__isnull=False,
    ).annotate(with_bots=Exists(table.filter(DEALT_A_BOT)))
    results: dict[bool, list[tuple[str, bool]]] = {False: [], True: []}
    for play in plays.exclude(removed_by__isnull=False, won=False):
        results[play.with_bots].append((play.role, bool(play.won) and not play.walked_out))
    with translation.override(language):
        parts = [_sentence(results[False], game)] if results[False] else []
        if results[True]:
            parts.append(_("With bots: %(record)s") % {"record": _sentence(results[True], game)})
        return " ".join(parts) or _("You have not finished a game yet.")


def _sentence(results: list[tuple[str, bool]], game: Game) -> str:
    roles = Counter(role for role, _won in results).most_common()
    return _("Games: %(games)d. Won: %(share)d%%. Cards: %(roles)s.") % {
        "games": len(results),
        "share": round(100 * sum(won for _role, won in results) / len(results)),
        "roles": listed(f"{game.roles[r]} × {n}" for r, n in roles),
    }
