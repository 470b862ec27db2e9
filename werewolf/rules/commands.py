"""The commands of Werewolf."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import ValidationError, convert

from lobby.kit import rules
from lobby.kit.rules import Refused, Seat
from werewolf.rules.reasons import ABOUT_ANOTHER, Why

AIMED = frozenset(
    {"kill", "check", "poison", "guard", "charm", "hunt", "dream"}
    | {"shoot", "duel", "vote", "badge"}
    | {"accuse", "vouch", "intend", "ask", "report"}
)
PLAIN = frozenset(
    {"save", "pass", "explode", "abstain", "run", "withdraw", "ready", "unsure", "deny"}
    | {"open_vote", "settle", "next"}
    | {"timeout", "dawn", "remind"}
)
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


def read_command(data: Any) -> Command:
    """Keeps only the arguments that the command takes."""
    try:
        do = convert(data, rules.Command).do
        if do == "claim":
            return Command(do, answer=convert(data.get("answer"), str))
        if do == "report":
            target = convert(data.get("target"), Seat)
            return Command(do, target, answer=convert(data.get("answer"), str))
        if do in REASONED and data.get("why"):
            why = convert(data["why"], Why)
            about = convert(data.get("about"), Seat) if why in ABOUT_ANOTHER else None
            return Command(do, convert(data.get("target"), Seat), why=why, about=about)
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
