"""What a table of some size would play."""

from msgspec import Struct

from damned.rules import cards
from damned.rules.cards import Role
from damned.rules.ending import may_be_left_behind
from damned.rules.manor import CREWS, FOG_PLAYERS
from lobby.games import Fragment, Options


class Outline(Struct, frozen=True):
    players: int
    sp: bool = True

    @property
    def is_mini(self) -> bool:
        return cards.is_mini(self.players)

    @property
    def odds(self) -> dict[Role, int]:
        """The percentage of games in which each role is dealt."""
        pile, is_dealt = cards.pile(self.players, self.sp), self.players / (self.players + 1)
        drawn = {role: self.players / len(pile) for role in pile if role is not Role.VICTIM}
        chances = {Role.TRAITOR: 1} | drawn
        return {role: int(100 * chance * is_dealt + 0.5) for role, chance in chances.items()}

    @property
    def may_be_left_behind(self) -> int:
        return may_be_left_behind(self.players)

    @property
    def crews(self) -> tuple[int, int] | None:
        return CREWS.get(self.players)

    @property
    def has_fog(self) -> bool:
        return self.players >= FOG_PLAYERS

    @property
    def blanks(self) -> int:
        return sum(self.players >= fewest for fewest in cards.BLANKS.values())


def preview(options: Options, players: int, editable: bool) -> Fragment:
    return Fragment("damned/preview.html", Outline(max(players, cards.SIZES[0]), options["sp"]))
