"""Finds a game's set phrases in a line of chat. When unsure, it hears nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from lobby.kit.assertions import FILLER, FIRST_PERSON, THIRD_PERSON, Mood, clauses, is_filler
from lobby.kit.seats import NO_NAMES, NUMERALS, Names

K = TypeVar("K")
# These bound the work for any line, which is heard under the room's lock.
LONGEST_CLAUSE = 120  # characters; a longer one is mere chat
MOST_TRIES = 300  # of a place to begin, or of a phrase's end; a line that needs more is too
_AFTERTHOUGHT = 18  # bytes; so short a sentence may belong to the one before
_ANYTHING = re.compile("")
_CONTRADICTION = re.compile(r"(?:oh |well )?no\b(?! one)|[哦啊]不")
_BETWEEN = re.compile(rf"[ ,、]|{FILLER}")
_INSIDE_A_WORD = re.compile(rf"[a-z']{{2}}|[{NUMERALS}][{NUMERALS}号號]")


@dataclass(frozen=True)
class Phrase(Generic[K]):
    """One way to say something. The pattern is for a `Clause.text`, and must be linear."""

    meaning: K
    pattern: re.Pattern[str]
    asks: bool = False  # it counts in a question too


Found = tuple[K, re.Match[str]]


def hear(
    typed: str,
    phrases: Sequence[Phrase[K]],
    names: Names = NO_NAMES,
    topics: re.Pattern[str] = _ANYTHING,
) -> list[Found[K]]:
    """What the writer plainly says. A clause counts only if all of it is understood, in one way.

    One that is not understood may change the sense of those around it. If it is about the game's
    `topics`, as in "5 is fake, 3 is a wolf", what follows counts once the writer says "I". If not,
    as in "last game, I am the seer", its neighbours do not count at all.
    """
    questions = [phrase for phrase in phrases if phrase.asks]
    usable = {Mood.PLAIN: phrases, Mood.QUESTION: questions}
    heard: list[Found[K]] = []
    run: list[Found[K]] = []  # of the understood clauses since the last one that was not
    unclear_until = -1.0  # a sentence's number
    framed = previous = -1
    tries = count()
    for clause in clauses(typed, names):
        if is_filler(clause.text):
            continue
        is_own = bool(FIRST_PERSON.match(clause.text))
        if found := _phrases_of(clause.text, usable.get(clause.mood, ()), tries):
            unclear_until = -1 if is_own else unclear_until
            is_clear = clause.sentence > unclear_until or clause.mood is Mood.QUESTION
            run += found if is_clear and clause.sentence != framed else []
        else:
            is_a_frame = not topics.search(clause.text) or bool(_CONTRADICTION.match(clause.text))
            is_near = clause.sentence == previous or len(clause.text.encode()) <= _AFTERTHOUGHT
            heard += [] if is_a_frame and is_near else run
            run, framed = [], clause.sentence if is_a_frame else -1
            if not is_own:
                reach = float("inf") if THIRD_PERSON.search(clause.text) else clause.sentence
                unclear_until = max(unclear_until, reach)
        previous = clause.sentence
    return heard + run if next(tries) <= MOST_TRIES else []


def _phrases_of(text: str, phrases: Sequence[Phrase[K]], tries: Iterator[int]) -> list[Found[K]]:
    if len(text) > LONGEST_CLAUSE or not phrases:
        return []
    cuts = [at for at in range(1, len(text) + 1) if not _INSIDE_A_WORD.match(text, at - 1)]
    # The readings of the text up to each place, by what they mean. Two show that it is ambiguous.
    readings: dict[int, dict[tuple[object, ...], list[Found[K]]]] = {0: {(): []}}

    def reach(start: int, end: int, *found: Found[K]) -> None:
        there = readings.setdefault(end, {})
        sense = tuple((meaning, *filter(None, match.groups())) for meaning, match in found)
        for before, so_far in readings[start].items():
            if len(there) < 2:
                there.setdefault(before + sense, [*so_far, *found])

    for start in (0, *cuts):
        if start not in readings:
            continue
        if next(tries) > MOST_TRIES:
            return []
        if between := _BETWEEN.match(text, start):
            reach(start, between.end())
        if text.startswith(" ", start):
            continue
        # A comma parts more than no mark does: 5号查杀3号,4号金水 holds no list of 3 and 4.
        comma = text.find(",", start) if start and text[start - 1] not in " ," else -1
        ends = [end for end in cuts if start < end and not 0 <= comma < end]
        for phrase in phrases:
            for end in ends if phrase.pattern.match(text, start) else ():
                if next(tries) > MOST_TRIES:
                    return []
                if match := phrase.pattern.fullmatch(text, start, end):
                    reach(start, end, (phrase.meaning, match))
    whole = list(readings.get(len(text), {}).values())
    return whole[0] if len(whole) == 1 else []
