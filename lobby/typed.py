"""Commands typed into the chat box, however people type them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from lobby.kit.rules import Refused

PREFIXES = "#/"
_DIGITS = "零一二三四五六七八九"
_NUMBER = re.compile(rf"\d{{1,3}}|十[{_DIGITS}]?|[{_DIGITS}]")
_FILLER = re.compile(r"号|號|位|人|和|与|跟|\band\b|\bseats?\b|[\s,、.。!+&@#]")


class Order(Struct, frozen=True):
    """What a typed command comes to: requests as a button sends them, or a private answer."""

    requests: tuple[dict[str, Any], ...] = ()
    dialog: str = ""  # the id of a dialog to open
    anchor: str = ""  # the id of an element in it
    record: bool = False  # the sender's results in this game


@dataclass(frozen=True)
class Verb:
    english: tuple[str, ...]
    chinese: tuple[str, ...]
    help: Any
    order: Callable[[str], Order]  # from the text after the word; raises Refused
    arguments: str = ""  # as the help shows them
    secret: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return self.english + self.chinese


def numbers(text: str, *counts: int) -> list[int]:
    """The numbers in `3`, `3号`, `三号` or `3, 5`, of which there must be one of these counts."""
    found = _NUMBER.findall(text)
    if len(found) not in counts or _FILLER.sub("", _NUMBER.sub(" ", text)):
        raise Refused("bad_arguments")
    return [_value(number) for number in found]


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    return sum(10 if character == "十" else _DIGITS.index(character) for character in number)


def fixed(order: Order) -> Callable[[str], Order]:
    def without_arguments(text: str) -> Order:
        numbers(text, 0)
        return order

    return without_arguments


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def _match(text: str, verbs: Sequence[Verb]) -> tuple[Verb, str] | None:
    """The verb with the longest word that begins the text, and the text after it."""
    found = [
        (word, verb)
        for verb in verbs
        for word in verb.words
        if text.startswith(word) and not (word.isascii() and text[len(word) :][:1].isalpha())
    ]
    if not found:
        return None
    word, verb = max(found, key=lambda pair: len(pair[0]))
    return verb, text[len(word) :].strip()


def read(typed: str, verbs: Sequence[Verb], secrets_are_due: bool) -> Order | None:
    """None for plain chat. What may be a secret command gone wrong is refused, never said."""
    text = _tidy(typed)
    if seat_first := re.match(r"#\d+号?(.*)", text):  # "#3 is a wolf" is chat, but "#3 kill" is not
        text = f"#{seat_first[1]}" if _is_secret(seat_first[1].strip(), verbs) else text[1:]
    if text[:1] and text[0] in PREFIXES:
        if found := _match(text.lstrip(PREFIXES + " "), verbs):
            return found[0].order(found[1])
        raise Refused("unknown_typed")

    after_a_prefix = re.split(r"#|(?<![\w/:])/", text)[1:]
    bare = re.sub(r"^(?:[\W_]|井)+", "", text)  # a neighbouring key, or an IME's mark for a slash
    suspects = [*after_a_prefix, *([bare] if secrets_are_due or bare != text else [])]
    if any(_is_secret(suspect.strip(), verbs) for suspect in suspects):
        raise Refused("looks_secret")
    return None


def _is_secret(text: str, verbs: Sequence[Verb]) -> bool:
    found = _match(text, verbs)
    return found is not None and found[0].secret and (not found[1] or bool(_NUMBER.match(found[1])))
