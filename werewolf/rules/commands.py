"""The commands of Werewolf."""

from collections.abc import Iterable
from functools import cache

from lobby.kit import rules
from lobby.kit.rules import Seat
from werewolf.rules.reasons import Why

TALK = frozenset({"claim", "report", "accuse", "vouch", "intend", "ask", "unsure", "deny"})
REASONED = frozenset({"accuse", "vouch", "intend"})


class Command(rules.Command, frozen=True, omit_defaults=True):
    target: Seat | None = None
    targets: tuple[Seat, ...] = ()
    answer: str = ""  # the card that is claimed, or what a check is said to have found
    why: Why | None = None
    about: Seat | None = None  # the third seat that a reason names

    @property
    def bare(self) -> "Command":
        """As the choices list it: without a reason, which anyone may add to a view."""
        return Command(self.do, self.target) if self.why and self.do in REASONED else self

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.targets if self.target is None else (self.target,)


PASS = Command("pass")
_aimed = cache(Command)


def at_each(do: str, targets: Iterable[Seat]) -> list[Command]:
    return [_aimed(do, target) for target in targets]
