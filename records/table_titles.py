"""The titles that games at a table give."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from lobby.games import Game
from records import titles
from records.models import Career

REGULAR_GAMES = 50
LONG_STREAK = 5
MASTER_RATING = 1700
PODIUM = ("champion", "second", "third")

titles.register("hall.first_win", _("Lamplighter"), _("Win a game at a table, with bots or not."))
titles.register("hall.streak", _("Unbroken"), _("Win five in a row at one game, without bots."))
titles.register("hall.regular", _("Old Regular"), _("Play one game fifty times without bots."))


def register_for(game: Game) -> None:
    for key, name, how in (
        ("master", _("{game} Master"), _("Reach a rating of 1700.")),
        ("champion", _("{game} Champion"), _("End a season in first place.")),
        ("second", _("{game} Runner-up"), _("End a season in second place.")),
        ("third", _("{game} Bronze"), _("End a season in third place.")),
    ):
        titles.register(f"{game.slug}.{key}", format_lazy(name, game=game.title), how)


def earned_by(career: Career) -> list[str]:
    tally, among_people = career.tally, not career.with_bots
    tests = {
        "hall.first_win": tally.total.won > 0,
        "hall.streak": among_people and tally.best_streak >= LONG_STREAK,
        "hall.regular": among_people and tally.total.played >= REGULAR_GAMES,
        f"{career.game}.master": (career.best_rating or 0) >= MASTER_RATING,
    }
    return [key for key, is_met in tests.items() if is_met]
