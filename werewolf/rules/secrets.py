"""The part of a view that only its own seat gets."""

from msgspec import Struct

from lobby.kit.rules import Seat
from werewolf.rules.card import CARDS, Card, Role
from werewolf.rules.commands import Command


class Knife(Struct, frozen=True):
    """Tonight's knife, as its holders see it."""

    picks: tuple[tuple[Seat, Seat], ...]
    waiting: bool  # for an earlier stage
    closed: bool


class Secrets(Struct, frozen=True):
    role: Role
    pack: tuple[tuple[Seat, Role], ...]
    lovers: tuple[Seat, ...]
    findings: tuple[tuple[Seat, str], ...]
    last_target: Seat | None
    potions: tuple[str, ...]
    act: Command | None  # tonight's
    knife: Knife | None
    knifed: Seat | None
    ballot: Command | None
    due: float | None  # a deadline of this seat's that comes before the public one
    memory: tuple[tuple[str, tuple[Seat, ...]], ...]  # the entries that its card shows
    held_back: bool  # it has a task tonight, once the early stage is over

    @property
    def card(self) -> Card:
        return CARDS[self.role]

    @property
    def awaits_victim(self) -> bool:
        """At night: whether it has an antidote, and the knife is not yet set."""
        return "antidote" in self.potions and self.knifed is None
