"""Finds blocked words as people really type them, and leaves innocent longer words alone.

A text is read once, with every partial match as a bit of an integer (the shift-and method). A
regular expression would backtrack on a word that has marks in it, such as "f***ing".
"""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby

import regex

MOST_WORDS = 2000
LONGEST_WORD = 60
VERDICTS_KEPT = 1024

_UNSEEN = regex.compile(r"[\p{Mn}\p{Default_Ignorable_Code_Point}]")
# Scripts that do not set their words apart, so that a word counts wherever it stands.
_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}"
_UNSPACED = regex.compile(f"[{_SCRIPTS}]")
_LETTER = regex.compile(rf"[^\P{{L}}{_SCRIPTS}]")
_GAP = regex.compile(r"[^\p{L}\p{N}]")
# Not a space or an apostrophe: "he'll" and "who's hit" are innocent.
_MARK = regex.compile(r"[^\p{L}\p{N}\s'’]")


def read_list(typed: str) -> list[str]:
    """One on each line, or with commas between, in any width."""
    found = (" ".join(part.split()) for part in regex.split(r"[\r\n,，、;；]", typed))
    return list(dict.fromkeys(word for word in found if _plain(word[:LONGEST_WORD]).strip("* ")))


def found_in(text: str, listed: str) -> bool:
    """Results are cached: ask before taking a lock, and asking again under it costs nothing."""
    return bool(listed) and _matcher(listed)(text)


@lru_cache(maxsize=2)
def _matcher(listed: str) -> Callable[[str], bool]:
    skeletons = {word: _skeleton(word) for word in map(_plain, read_list(listed))}

    @lru_cache(maxsize=VERDICTS_KEPT)
    def is_blocked(text: str) -> bool:
        plain = _plain(text)
        skeleton = _skeleton(plain)
        likely = [word for word, its in skeletons.items() if its in skeleton]
        return bool(likely) and _Search(likely).finds_any(plain)

    return is_blocked


def _plain(text: str) -> str:
    """Without case, width, accents or invisible characters."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
    return unicodedata.normalize("NFC", _UNSEEN.sub("", folded))


def _skeleton(plain: str) -> str:
    """What every spelling of a word has in common, so that few words need to be looked for."""
    return "".join(letter for letter, _run in groupby(filter(str.isalnum, plain)))


class _Search:
    """Each character of each word has a bit, which says that the word has matched this far."""

    def __init__(self, words: Iterable[str]) -> None:
        self.places: dict[str, list[int]] = defaultdict(list)  # by character, or by trait
        self.size = 0
        for word in words:
            for labels in _labelled(word):
                for label in labels:
                    self.places[label].append(self.size)
                self.size += 1
            self.size += 1  # an unused bit, so that no match runs on into the next word

    def bits(self, label: str) -> int:
        flags = bytearray(self.size // 8 + 1)
        for place in self.places.get(label, ()):
            flags[place // 8] |= 1 << place % 8
        return int.from_bytes(flags, "little")

    def finds_any(self, text: str) -> bool:
        first, open_first, last, open_last, doubled, spaced = map(
            self.bits, ("first", "open first", "last", "open last", "doubled", "spaced")
        )
        equal = {character: self.bits(character) for character in set(text)}
        once = twice = held = done = paused = 0  # as a word: "darn", "daaarn", "da-rn"
        spelled = apart = 0  # letter by letter: "d a r n"
        begins = first
        for character in text:
            is_letter, here = _LETTER.match(character), equal[character]
            if (done | spelled) & (open_last if is_letter else last):
                return True
            is_gap, ready, spelling = _GAP.match(character), done | paused, spelled | apart
            held = (twice | held) & here
            twice = once & here
            once = (ready << 1 | begins) & here
            # A letter may be held down, but not merely doubled: "good" is not "god".
            done = once | held | twice & doubled
            paused = ready if _MARK.match(character) else ready & spaced if is_gap else 0
            spelled = (apart << 1 | begins) & here
            apart = spelling if is_gap else 0
            begins = open_first if is_letter else first
        return bool((done | spelled) & last)


def _labelled(word: str) -> Iterator[list[str]]:
    """Each character with its traits. An open end may touch a letter; `spaced` may have a space."""
    is_unspaced = bool(_UNSPACED.search(word))
    parts = word.strip("* ").split()
    for number, part in enumerate(parts):
        for place, character in enumerate(part):
            labels = [character]
            if number == place == 0:
                labels += ["first"] if _LETTER.match(word) else ["first", "open first"]
            if number == len(parts) - 1 and place == len(part) - 1:
                labels += ["last"] if _LETTER.match(word[-1]) else ["last", "open last"]
            if place and part[place - 1] == character:
                labels.append("doubled")
            if is_unspaced or place == len(part) - 1:
                labels.append("spaced")
            yield labels
