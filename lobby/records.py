"""A person's results in one game, as a sentence."""

from collections import Counter

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.games import Game
from lobby.models import Player


def summary(user_id: int, game: Game, language: str) -> str:
    plays = Player.objects.filter(
        user=user_id, match__game=game.slug, won__isnull=False, was_replaced=False
    )
    results = list(plays.values_list("role", "won"))
    with translation.override(language):
        if not results:
            return _("You have not finished a game yet.")
        roles = Counter(role for role, _won in results).most_common()
        return _("Games: %(games)d. Won: %(share)d%%. Cards: %(roles)s.") % {
            "games": len(results),
            "share": round(100 * sum(bool(won) for _role, won in results) / len(results)),
            "roles": pgettext("between names", ", ").join(
                f"{game.roles[r]} × {n}" for r, n in roles
            ),
        }
