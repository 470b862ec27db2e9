"""What a typed command is, what it is given, and what it comes to."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any

from django.conf import settings
from django.utils import translation
from msgspec import Struct

from lobby.kit.rules import Refused, Seat
from lobby.kit.seats import NO_NAMES, Names, read_numbers


class RoomState(Enum):
    WAITING = auto()
    RUNNING = auto()
    OVER = auto()  # the result is still on the table


class Person(Struct, frozen=True):
    member: int | None  # None for one who has left their seat behind
    seat: Seat | None


def _nobody(text: str) -> Person:
    raise Refused("no_such_member")


class Sender(Struct, frozen=True):
    """What the sender of a command knows."""

    stage: RoomState = RoomState.RUNNING
    view: Any = None  # while a game runs
    names: Names = NO_NAMES
    is_host: bool = False
    find: Callable[[str], Person] = _nobody  # by seat or name, spectators too


class Order(Struct, frozen=True):
    """What a typed command comes to: requests as a button sends them, and a private answer."""

    requests: tuple[dict[str, Any], ...] = ()
    question: Any = ""  # the requests wait until the sender has said yes to it
    text: Any = ""
    events: tuple[Any, ...] = ()  # told as the log tells them
    faces: tuple[Any, ...] = ()  # for the events; the service fills them in
    dialog: str = ""  # the id of a dialog to open
    anchor: str = ""  # the id of an element in it
    button: str = ""  # the selector of a button for the page to press, with any question it has
    mark: tuple[Seat, str] | None = None  # a mark on a seat, which only the page keeps
    record: bool = False  # the sender's results in this game
    secret: bool = False  # its verb is


class Typed(Struct, frozen=True):
    """The folded text after a command's word, and who sent it."""

    text: str
    sender: Sender

    @property
    def view(self) -> Any:
        return self.sender.view

    def numbers(self, *counts: int) -> list[int]:
        """Seats or rooms in any spelling, or by name. There must be one of these counts."""
        found = read_numbers(self.text, self.sender.names)
        if found is None or len(found) not in counts:
            is_a_name = found is None and max(counts) > 0
            raise Refused("unknown_seat" if is_a_name else "bad_arguments")
        return found


@dataclass(frozen=True, eq=False)
class Verb:
    english: tuple[str, ...]
    chinese: tuple[str, ...]
    help: Any
    order: Callable[[Typed], Order]  # raises Refused
    arguments: str = ""  # as the help shows them
    secret: bool = False  # a slip must not reach the table, and the sender gets an answer
    labels: tuple[Any, ...] = ()  # the texts of its buttons, which are words for it too
    # Of verbs that share a word, the first that fits is meant.
    fits: Callable[[Sender], bool] = lambda sender: True

    @property
    def words(self) -> tuple[str, ...]:
        return self.english + self.chinese

    @cached_property
    def label_words(self) -> tuple[str, ...]:
        """Its labels in every language."""
        found = []
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                found += [str(label).lower().rstrip("…") for label in self.labels]
        return tuple(dict.fromkeys(found))


def verb(words: str, help: Any, order: Callable[[Typed], Order], *labels: Any, **more: Any) -> Verb:
    """From its words in both languages, with spaces between them."""
    english = tuple(word for word in words.split() if word.isascii())
    chinese = tuple(word for word in words.split() if not word.isascii())
    return Verb(english, chinese, help, order, labels=labels, **more)


def fixed(order: Order) -> Callable[[Typed], Order]:
    def without_arguments(typed: Typed) -> Order:
        typed.numbers(0)
        return order

    return without_arguments
