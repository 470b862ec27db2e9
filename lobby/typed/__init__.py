"""Commands typed into the chat box, however people type them."""

import re
from collections.abc import Sequence

from lobby.kit.rules import Refused
from lobby.kit.seats import SEAT
from lobby.kit.text import folded
from lobby.typed.orders import Order, Person, RoomState, Sender, Typed, Verb, fixed, verb
from lobby.typed.slips import is_a_slip
from lobby.typed.vocabulary import vocabulary_of

__all__ = ["Order", "Person", "RoomState", "Sender", "Typed", "Verb", "fixed", "read", "verb"]

_PREFIXED = re.compile(rf"(?!(?=#)(?=#\d|{SEAT}))[#/][#/ ]*")  # "#3 is a wolf" is chat
_IME_SLASH = "、"  # what a Chinese input method gives for that key
_ANYONE = Sender()


def read(
    typed: str, verbs: Sequence[Verb], secrets_are_due: bool, sender: Sender = _ANYONE
) -> Order | None:
    """None for plain chat. What may be a command gone wrong is refused, never said."""
    text, vocabulary = folded(typed), vocabulary_of(tuple(verbs))
    if prefix := _PREFIXED.match(text):
        return vocabulary.order(text[prefix.end() :], sender)
    if text.startswith(_IME_SLASH) and vocabulary.is_whole(text[1:].lstrip(), sender):
        return vocabulary.order(text[1:].lstrip(), sender)
    if is_a_slip(text, vocabulary, sender, secrets_are_due):
        raise Refused("looks_secret")
    return None
