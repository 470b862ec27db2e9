"""Tells a command with a wrong, late or missing prefix from ordinary talk."""

import re
from dataclasses import dataclass

from lobby.kit.assertions import FILLER
from lobby.kit.seats import SEAT, begins_with_a_seat
from lobby.typed.orders import Sender, Verb
from lobby.typed.vocabulary import Vocabulary, without_particles

_REACH = 60  # characters after a mark: room for a word and two names
_MOST_MARKS = 8  # that a command's word follows; a line with more is held back unread
_LINK = re.compile(r"(?:https?://|www\.)[!-~]+")
_LEAD_IN = re.compile(
    rf"(?:(?:{FILLER}|(?:then|i'll|i will|i)\b|[好行我就先要]|今晚)[ ,.!。]{{0,3}}){{1,4}}"
)
_LEADING_MARKS = re.compile(r"(?:[\W_]|井号?)+")
# The keys beside # and /, what an input method makes of them, and other programs' prefixes.
_FOR_A_PREFIX = re.compile(r"(?:[!\\、|$%] ?|井号? ?|[?.。@*~;'`])[!\\、#/]?")
_PUNCTUATION = re.compile(r'\.\.|- |["“「(]')
_MARK = re.compile(r"[#/\\、!井]+ ?")
_SEAT_FIRST = re.compile(rf"{SEAT}[ ,:/]{{0,2}}")


def is_a_slip(text: str, vocabulary: Vocabulary, sender: Sender, secrets_are_due: bool) -> bool:
    reader = _Reader(vocabulary, sender, secrets_are_due)
    text = _LINK.sub("www", text)
    return reader.begins_wrongly(text) or reader.has_a_late_prefix(text)


@dataclass
class _Reader:
    vocabulary: Vocabulary
    sender: Sender
    secrets_are_due: bool

    def begins_wrongly(self, text: str) -> bool:
        """As in "!vote 3", "#3 kill" and "kill 3/", or a bare "ok kill 3" at night."""
        marks = _LEADING_MARKS.match(text)
        mark = marks[0] if marks else ""
        bare = text[len(mark) :][:_REACH]
        if _FOR_A_PREFIX.fullmatch(mark) and self._is_whole(bare):
            return True
        if mark in ("!", "\\", "、") and any(verb.secret for verb in self._verbs(bare)):
            return True
        is_marked = (mark and not _PUNCTUATION.search(mark)) or text.endswith(("/", "#", "\\"))
        suspects = [bare] if is_marked or self.secrets_are_due else []
        seat, lead_in = _SEAT_FIRST.match(bare), _LEAD_IN.match(bare)
        if seat and (self.secrets_are_due or "#" in mark or "/" in seat[0]):
            suspects.append(bare[seat.end() :])
        if lead_in and self.secrets_are_due:
            suspects.append(bare[lead_in.end() :])
        return any(self._aims(it) or self._is_a_secret_word(it) for it in suspects)

    def has_a_late_prefix(self, text: str) -> bool:
        """As in "好的/自爆" and "ok #vote 3", but not "save/poison" or "验3、验5"."""
        suspects = [
            (text[max(0, mark.start() - _REACH) : mark.start()], mark[0], after)
            for mark in _MARK.finditer(text)
            if self._verbs(after := text[mark.end() : mark.end() + _REACH])
        ]
        return len(suspects) > _MOST_MARKS or any(self._is_late(*it) for it in suspects)

    def _is_late(self, before: str, mark: str, after: str) -> bool:
        is_led_in = bool(_LEAD_IN.fullmatch(before.strip()))
        stands_apart = not before[-1:].isalnum() and not mark.endswith(" ")
        is_a_prefix = bool({"#", "/", "\\"} & set(mark))
        if not (is_a_prefix or (stands_apart if "!" in mark else is_led_in)):
            return self.secrets_are_due and self._aims(after)
        if self._aims(after):
            return True
        is_secret = any(verb.secret for verb in self._verbs(after))
        if stands_apart or (is_led_in and is_secret):
            return is_secret or self._is_whole(after)
        if self.vocabulary.ends_with_a_word(before.strip()):
            return False  # one of two choices
        if "#" in mark and self._is_a_secret_word(after):
            return True
        has_arguments = any(verb.arguments for verb in self._verbs(after))
        return (is_led_in or is_secret or has_arguments) and self._is_whole(after)

    def _verbs(self, text: str) -> list[Verb]:
        return [verb for verb, _rest in self.vocabulary.matches(text, self.sender)[:1]]

    def _is_whole(self, text: str) -> bool:
        return self.vocabulary.is_whole(text, self.sender)

    def _aims(self, text: str) -> bool:
        """Whether it begins with a secret verb and a seat."""
        return any(
            begins_with_a_seat(arguments, self.sender.names)
            for verb, rest in self.vocabulary.matches(text, self.sender)
            if verb.secret and verb.arguments
            for arguments in {rest, without_particles(rest)}
        )

    def _is_a_secret_word(self, text: str) -> bool:
        return any(
            verb.secret and not any(map(str.isalnum, without_particles(rest)))
            for verb, rest in self.vocabulary.matches(text, self.sender)
        )
