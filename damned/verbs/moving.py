"""Typed moves. Without a room, each means the one that was tapped on the board."""

from damned.rules.commands import KeyUse
from damned.rules.state import Phase
from damned.verbs.arguments import Reader, play, press, room, seated
from lobby.typed import Order, Typed

_TAPPED = ".plan:not([hidden])"


def _to_the_tapped_room(key: KeyUse | None) -> Order:
    return Order(button=f'{_TAPPED} [data-key-use="{key or ""}"]')


def go(key: KeyUse | None = None) -> Reader:
    def read(typed: Typed) -> Order:
        if not typed.text:
            return _to_the_tapped_room(key)
        return play({"do": "move", "to": room(typed), "key": key})

    return read


def stay(key: KeyUse | None = None) -> Reader:
    def read(typed: Typed) -> Order:
        typed.numbers(0)
        view, me = seated(typed)
        return play({"do": "move", "to": view.manor[me.seat].room, "key": key})

    return read


def go_and_lock(typed: Typed) -> Order:
    """The button "Go and lock room 3" names the room that is left behind."""
    locked = room(typed)
    view, me = seated(typed)
    if locked == view.manor[me.seat].room:
        return _to_the_tapped_room("lock_behind")
    return go("lock")(typed)


def about(typed: Typed) -> Order:
    if not typed.text:
        return Order(button=f"{_TAPPED} [data-show-room]")
    is_moving = typed.view and typed.view.phase is Phase.MOVE and typed.view.choices
    return press(f"{'about' if is_moving else 'room'}-{room(typed)}")
