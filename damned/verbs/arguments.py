"""What follows a typed command's word, and the orders that commands are made of."""

import re
from collections.abc import Callable
from typing import Any

from damned.rules.board import HALL, Number
from damned.rules.cards import Card
from damned.rules.hearing import one_card
from damned.rules.state import Phase
from damned.rules.views import Secrets, View
from lobby.kit.rules import Refused, Seat
from lobby.kit.seats import read_numbers
from lobby.typed import Order, Sender, Typed, fixed

Reader = Callable[[Typed], Order]
_HALL = re.compile(r"(?:the )?\bhall\b|大厅")
_FOR_THE_KEY = re.compile(r"(?:for )?(?:the|their|his|her|my) key$|(?:索要|的)?钥匙$")


def play(*commands: dict[str, Any], text: Any = "") -> Order:
    return Order(tuple({"do": "play", "command": command} for command in commands), text=text)


def plain(do: str, **arguments: Any) -> Reader:
    return fixed(play({"do": do, **arguments}))


def press(key: str) -> Order:
    return Order(button=f'[data-key="{key}"]')


def during(*phases: Phase) -> Callable[[Sender], bool]:
    return lambda sender: sender.view is not None and sender.view.phase in phases


def seated(typed: Typed) -> tuple[View, Secrets]:
    view: View | None = typed.view
    if view is None:
        raise Refused("no_game")
    if view.me is None:
        raise Refused("not_seated")
    return view, view.me


def seat(typed: Typed) -> Seat:
    """A button shows both number and name, as in "Ask 3 Ann for their key"."""
    named = Typed(_FOR_THE_KEY.sub("", typed.text), typed.sender).numbers(1, 2)
    if named[0] != named[-1]:
        raise Refused("bad_arguments")
    return named[0]


def rooms(typed: Typed) -> list[Number]:
    """A player's name is no room."""
    if not (found := read_numbers(_HALL.sub(f" {HALL} ", typed.text))):
        raise Refused("bad_arguments")
    return found


def room(typed: Typed) -> Number:
    first, *others = rooms(typed)
    if others:
        raise Refused("bad_arguments")
    return first


def card(typed: Typed) -> Card:
    found = one_card(typed.text)
    return room(typed) if found is None else found
