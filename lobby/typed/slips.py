"""Tells a command with a wrong, late or missing prefix from ordinary talk."""

import re

from lobby.kit.moods import FILLER
from lobby.kit.seats import SEAT, begins_with_a_seat
from lobby.typed.orders import Sender
from lobby.typed.vocabulary import Vocabulary, without_particles

_REACH = 60  # characters after a mark: room for a word and two names
_MOST_MARKS = 12  # that are followed by a command's word; a line with more is held back
_LINK = re.compile(r"(?:https?://|www\.)[!-~]+")
_LEAD_IN = re.compile(
    rf"(?:(?:{FILLER}|(?:then|i'll|i will|i)\b|[好行我就先要]|今晚)[ ,.!。]{{0,3}}){{1,4}}"
)
_LEADING_MARKS = re.compile(r"(?:[\W_]|井号?)+")
_FOR_A_PREFIX = re.compile(r"(?:[!\\、|$%] ?|井号? ?|[?.。@*~;'`])[!\\、#/]?")
_MARK = re.compile(r"[#/\\、!井]+ ?")
_SEAT_FIRST = re.compile(rf"{SEAT}[ ,:]{{0,2}}")


def is_a_slip(text: str, vocabulary: Vocabulary, sender: Sender, secrets_are_due: bool) -> bool:
    reader = _Reader(vocabulary, sender, secrets_are_due)
    text = _LINK.sub("www", text)
    return reader.begins_wrongly(text) or reader.has_a_late_prefix(text)


class _Reader:
    def __init__(self, vocabulary: Vocabulary, sender: Sender, secrets_are_due: bool) -> None:
        self.vocabulary, self.sender, self.secrets_are_due = vocabulary, sender, secrets_are_due

    def begins_wrongly(self, text: str) -> bool:
        """As in "!vote 3", "#3 kill" and "kill 3/", or a bare "ok kill 3" at night."""
        marks = _LEADING_MARKS.match(text)
        mark = marks[0] if marks else ""
        bare = text[len(mark) :][:_REACH]
        if _FOR_A_PREFIX.fullmatch(mark) and self.is_whole(bare):
            return True
        is_marked = (bool(mark) and ".." not in mark) or text.endswith(("/", "#", "\\"))
        if not (is_marked or self.secrets_are_due):
            return False
        starts = [_SEAT_FIRST.match(bare)] if self.secrets_are_due or "#" in text else []
        starts += [_LEAD_IN.match(bare)] if self.secrets_are_due else []
        return any(map(self.is_secret, [bare, *(bare[it.end() :] for it in starts if it)]))

    def has_a_late_prefix(self, text: str) -> bool:
        """As in "好的/自爆" and "ok #vote 3", but not "save/poison" or "验3、验5"."""
        suspects = [
            (text[max(0, mark.start() - _REACH) : mark.start()], mark[0], after)
            for mark in _MARK.finditer(text)
            for after in [text[mark.end() : mark.end() + _REACH]]
            if self.vocabulary.matches(after, self.sender)
        ]
        return len(suspects) > _MOST_MARKS or any(self._is_late(*it) for it in suspects)

    def _is_late(self, before: str, mark: str, after: str) -> bool:
        is_led_in = not before or bool(_LEAD_IN.fullmatch(before.strip()))
        stands_apart = not before[-1:].isalnum() and not mark.endswith(" ")
        if not {"#", "/", "\\"} & set(mark):
            ends_a_sentence = "!" in mark and not stands_apart
            is_likely = self.secrets_are_due or (is_led_in and not ends_a_sentence)
            if not (is_likely or ("!" in mark and stands_apart)):
                return False
        elif self.vocabulary.ends_with_a_word(before.strip()) and not (stands_apart or is_led_in):
            return self.is_secret(after, needs_a_seat=True)
        if is_led_in or stands_apart:
            return self.is_whole(after) or self.is_secret(after, may_go_on=True)
        if self.is_secret(after, needs_a_seat=True):
            return True
        if "#" in mark and self.is_secret(after):
            return True
        verbs = [verb for verb, _rest in self.vocabulary.matches(after, self.sender)]
        return any(verb.secret or verb.arguments for verb in verbs) and self.is_whole(after)

    def is_whole(self, text: str) -> bool:
        return self.vocabulary.is_whole(text, self.sender)

    def is_secret(self, text: str, needs_a_seat: bool = False, may_go_on: bool = False) -> bool:
        """Whether it begins with a secret verb, and then has a seat or ends."""
        for verb, rest in self.vocabulary.matches(text, self.sender):
            if not verb.secret:
                continue
            bare = without_particles(rest)
            if verb.arguments and any(
                begins_with_a_seat(it, self.sender.names) for it in (rest, bare)
            ):
                return True
            has_ended = not any(map(str.isalnum, bare))
            is_a_word = not text[len(text) - len(rest) - 1 :][:2].isalnum()
            if not needs_a_seat and (has_ended or (may_go_on and is_a_word)):
                return True
        return False
