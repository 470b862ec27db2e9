"""Seats, rooms and lists of them, in every spelling. Commands and hearing both read them here.

The patterns have no capturing groups, and are for text that has been through `folded`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from lobby.kit.text import folded

Names = Mapping[str, int]  # seats by name, as `by_name` gives them
NO_NAMES: Names = {}

_CHINESE = "零一二三四五六七八九"
_ENGLISH = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
)  # fmt: skip
_VALUES = {
    **{word: n for words in (_CHINESE, _ENGLISH) for n, word in enumerate(words)},
    **{f"十{_CHINESE[n]}": 10 + n for n in range(1, 10)},
    "十": 10,
    "两": 2,
    "兩": 2,
    "幺": 1,
}
NUMERALS = rf"\d{_CHINESE}十两兩幺"  # the inside of a character class
_FIGURE = rf"(?<![{NUMERALS}])(?:\d{{1,3}}|十[{_CHINESE[1:]}]?|[{_CHINESE}两兩幺])(?![{NUMERALS}])"
_WORD = rf"(?<![a-z])(?:{'|'.join(_ENGLISH)})(?![a-z])"
_NUMBER = re.compile(f"{_FIGURE}|{_WORD}")


def _numbered(english: str, before: str, after: str) -> str:
    """An English number word needs its noun, since "one is a wolf" names nobody."""
    noun = rf"(?:the )?(?:{english}|number|no\.)"
    return rf"(?:(?:{noun} ?#?|{before}|#)? ?{_FIGURE}(?: ?[号號])?(?:{after})?|{noun} {_WORD})"


SEAT = _numbered("seats?|players?", "@|玩家|座位|第", "位?玩家|选手|位置?|座位?")
ROOM = _numbered("rooms?", "房[间間]|第", "房[间間]?|屋")
JOINT = r"(?: ?(?:,? ?and |, ?&|[,、&+和与與跟及]|还有|以及) ?| |(?<=[号號]))"
LONGEST_LIST = 18
_LONGEST_ARGUMENTS = 200  # characters


def list_of(item: str, least: int = 1) -> str:
    """A pattern for `3`, `2、4` or `1, 2 and 7`."""
    # Atomic, since a joint can match in two ways, and each item would double the search.
    return rf"(?:{item}(?>{JOINT}{item}){{{least - 1},{LONGEST_LIST - 1}}})"


def numbers_in(text: str) -> list[int]:
    """The values in what a pattern of this module has matched."""
    return [int(it) if it.isdecimal() else _VALUES[it] for it in _NUMBER.findall(text)]


def by_name(bearers: Iterable[tuple[str, int]]) -> Names:
    """From names and their seats. A name that two share, or that is a number, is left out."""
    pairs = {(folded(name), seat) for name, seat in bearers}
    count = Counter(name for name, _seat in pairs)
    return {
        name: seat
        for name, seat in pairs
        if name and count[name] == 1 and not _ALONE.fullmatch(name)
    }


def with_seats(text: str, names: Names) -> str:
    """Folded text with each name as `@3`."""
    if not any(name in text for name in names):
        return text
    # The spaces keep a name apart from a number beside it.
    return " ".join(_any_of(tuple(names)).sub(lambda it: f" @{names[it[1]]} ", text).split())


@lru_cache(maxsize=1024)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"@?({'|'.join(map(_whole, sorted(names, key=len, reverse=True)))})")


def _whole(name: str) -> str:
    """Ann is not in "cannot", but Chinese is written without spaces."""
    before, after = (end.isascii() and end.isalnum() for end in (name[0], name[-1]))
    return "(?<![a-z0-9])" * before + re.escape(name) + "(?![a-z0-9])" * after


_ITEM = f"{SEAT}(?:房[间間]?|屋)?|{ROOM}|#?{_WORD}"
_ALONE = re.compile(_ITEM)
_NEXT = re.compile(rf"(?:{_ITEM})(?:个?人| players?)?|(?P<joint>and|还有|[和与與跟及]|[\W_])")


def begins_with_a_seat(text: str, names: Names) -> bool:
    """For folded text. 一 and "one" begin too many phrases to count by themselves."""
    first = _ALONE.match(text) or _ALONE.match(with_seats(text, names))
    return first is not None and (first[0] not in ("一", "one") or text == first[0])


def read_numbers(typed: str, names: Names = NO_NAMES) -> list[int] | None:
    """The seats or rooms that a text consists of, such as a command's arguments.

    None if it holds anything else. A number always means that number, whatever anyone is called.
    """
    if len(text := folded(typed)) > _LONGEST_ARGUMENTS:
        return None
    found = _only_numbers(text)
    if not found and (named := with_seats(text, names)) != text:
        return _only_numbers(named)
    return found


def _only_numbers(text: str) -> list[int] | None:
    found, at = [], 0
    while at < len(text):
        if not (part := _NEXT.match(text, at)):
            return None
        found += [] if part["joint"] else numbers_in(part[0])
        at = part.end()
    return found
