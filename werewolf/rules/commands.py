"""The commands of Werewolf."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import ValidationError, convert

from lobby.kit import rules
from lobby.kit.rules import Refused, Seat

AIMED = frozenset(
    {"kill", "check", "poison", "guard", "charm", "hunt", "dream"}
    | {"shoot", "duel", "vote", "badge", "accuse"}
)
PLAIN = frozenset(
    {"save", "pass", "explode", "abstain", "run", "withdraw", "ready"}
    | {"open_vote", "settle", "next"}
    | {"timeout", "dawn", "remind"}
)


class Command(rules.Command, frozen=True, omit_defaults=True):
    target: Seat | None = None
    targets: tuple[Seat, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.targets if self.target is None else (self.target,)


PASS = Command("pass")
_aimed = cache(Command)


def at_each(do: str, targets: Iterable[Seat]) -> list[Command]:
    return [_aimed(do, target) for target in targets]


def read_command(data: Any) -> Command:
    """Keeps only the arguments that the command takes."""
    try:
        do = convert(data, rules.Command).do
        if do in AIMED:
            return Command(do, convert(data.get("target"), Seat))
        if do == "link":
            pair = convert(data.get("targets"), tuple[Seat, Seat])
            return Command(do, targets=tuple(sorted(pair)))
    except ValidationError as error:
        raise Refused("malformed") from error
    if do not in PLAIN:
        raise Refused("unknown_command")
    return Command(do)
