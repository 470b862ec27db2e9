"""Everything that the rules page takes from the rules: figures, diagrams and examples."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import Struct

from damned import setups
from damned.display import board
from damned.display.preview import Outline
from damned.pages import diagrams, examples, outcomes, sizes
from damned.pages.diagrams import CloseUp, Deduction, Reach
from damned.rules import cards
from damned.rules.board import HALL
from damned.rules.choices import MOST_CLAIMS
from damned.rules.manor import END_ROUND, FOG_PLAYERS, LAST_FOGGY_MOVE, Pawn
from damned.rules.options import Clocks

# Each has a template of this name.
CHAPTERS = {
    "basics": _("In short"),
    "roles": _("Who is who"),
    "round": _("Rounds and clocks"),
    "order": _("Room order"),
    "speaking": _("Speaking and notes"),
    "moving": _("Moving and staying"),
    "keys": _("Locks and keys"),
    "rooms": _("What rooms do"),
    "clues": _("Clue cards"),
    "merges": _("Merging cards"),
    "bomb": _("The bomb"),
    "endings": _("Who wins"),
    "sizes": _("Table sizes and mini mode"),
    "secrets": _("Who sees what"),
    "credit": _("Credit"),
}
PAWNS = (
    (Pawn(), pgettext_lazy("pawn", "Poisoned")),
    (Pawn(cured=True), pgettext_lazy("pawn", "Cured")),
    (Pawn(cured=True, key=True), _("Has a key")),
    (Pawn(level=2), _("Has a level 2 card")),
    (Pawn(level=1, watched=True), _("Its card was watched")),
)


class Rulebook(Struct, frozen=True):
    """Holds only what a hall's settings can change, so one rendering serves every reader."""

    clocks: Clocks
    countdown: float

    @classmethod
    def of_this_hall(cls) -> "Rulebook":
        usual = setups.setup({"guided": False, "quick": False, "sp": True}, cards.SIZES[0])
        return cls(usual.options.clocks, settings.START_COUNTDOWN)

    @property
    def chapters(self) -> dict[str, Any]:
        return CHAPTERS

    @property
    def numbers(self) -> dict[str, object]:
        clocks = self.clocks
        seconds = {
            "countdown": self.countdown,
            "first_speech": clocks.speech + clocks.speech_per_round,
            "per_round": clocks.speech_per_round,
            "idle": clocks.idle or 0,
            "move": clocks.move,
            "decision": clocks.decision,
            "think": clocks.think,
        }
        return {name: f"{value:g}" for name, value in seconds.items()} | {
            "moves": END_ROUND - 1,
            "end_round": END_ROUND,
            "late_end": END_ROUND + 1,
            "fog_players": FOG_PLAYERS,
            "last_foggy": LAST_FOGGY_MOVE,
            "most_claims": MOST_CLAIMS,
        }

    @property
    def pictures(self) -> dict[str, object]:
        under_way = examples.under_way()
        in_l, in_s = ((room, HALL) * 3 for room in (6, 7))
        return {
            "whole": board.picture(under_way),
            "room": CloseUp(under_way, 2),
            "pawns": PAWNS,
            "l_and_s": [CloseUp(examples.manor(at=at), at[0]) for at in (in_l, in_s)],
            "turn_order": diagrams.turn_order(under_way),
            "passing": CloseUp(examples.manor(at=in_l, cured=(5,)), 6),
            "reach": Reach(examples.manor(at=(4, *[HALL] * 5)), seat=1),
            "deduction": Deduction(under_way, examples.CARDS),
            "mini": board.picture(examples.mini()),
        }

    @property
    def tables(self) -> dict[str, object]:
        return {
            "roles": list(cards.Role),
            "blanks": cards.BLANKS,
            "merges": cards.MERGES,
            "defusals": outcomes.defusals(),
            "endings": outcomes.endings(),
            "sizes": [Outline(players) for players in cards.SIZES],
            "by_size": list(sizes.groups()),
        }
