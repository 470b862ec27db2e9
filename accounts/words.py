"""Finds blocked words as people really type them, and leaves innocent longer words alone."""

import unicodedata
from functools import lru_cache
from itertools import groupby

import regex

MOST_WORDS = 2000
LONGEST_WORD = 60

_UNSEEN = regex.compile(r"[\p{Mn}\p{Default_Ignorable_Code_Point}]")
# Scripts that do not set their words apart, so that a word counts wherever it stands.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}"
_LETTER = rf"[\p{{L}}--[{_UNSPACED}]]"
_GAP = r"[^\p{L}\p{N}]"
_MARK = r"[^\p{L}\p{N}\s'’]"  # not a space or an apostrophe: "he'll" and "who's hit" are innocent


def read_list(typed: str) -> list[str]:
    """One on each line, or with commas between, in any width."""
    found = (" ".join(part.split()) for part in regex.split(r"[\r\n,，、;；]", typed))
    return list(dict.fromkeys(word for word in found if _plain(word).strip("* ")))


def found_in(text: str, listed: str) -> bool:
    if not listed:
        return False
    plain = _plain(text)
    skeleton = _skeleton(plain)
    return any(bones in skeleton and _pattern(word).search(plain) for word, bones in _words(listed))


def _plain(text: str) -> str:
    """Without case, width, accents or invisible characters."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
    return unicodedata.normalize("NFC", _UNSEEN.sub("", folded))


def _skeleton(plain: str) -> str:
    """What every spelling of a word has in common, so that few patterns need to be tried."""
    return "".join(letter for letter, _run in groupby(filter(str.isalnum, plain)))


@lru_cache(maxsize=2)
def _words(listed: str) -> list[tuple[str, str]]:
    return [(word, _skeleton(word)) for word in map(_plain, read_list(listed))]


@lru_cache(maxsize=MOST_WORDS)
def _pattern(word: str) -> "regex.Pattern[str]":
    parts = word.strip("* ").split()
    characters = [regex.escape(character) for character in "".join(parts)]
    if regex.search(f"[{_UNSPACED}]", word):
        body = f"{_GAP}*?".join(characters)
    else:
        spelled_out = f"{_GAP}+?".join(characters)
        body = f"{_GAP}*?".join(map(_stretched, parts)) + f"|{spelled_out}"
    before = f"(?<!{_LETTER})" if regex.match(_LETTER, word, regex.V1) else ""
    after = f"(?!{_LETTER})" if regex.match(_LETTER, word[-1], regex.V1) else ""
    return regex.compile(f"{before}(?:{body}){after}", regex.V1)


def _stretched(word: str) -> str:
    """A letter may be held down, but not merely doubled: "good" is not "god"."""
    runs = []
    for letter, run in groupby(word):
        one, count = regex.escape(letter), len(list(run))
        runs.append(f"{one}(?:{one}{{2,}}+)?" if count == 1 else f"{one}{{{count},}}+")
    return f"{_MARK}*?".join(runs)
