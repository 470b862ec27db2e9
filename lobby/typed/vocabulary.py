"""Finds the verb that a text begins with."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from lobby.kit.rules import Refused
from lobby.kit.text import folded
from lobby.typed.orders import Order, Sender, Typed, Verb

UNREADABLE = ("bad_arguments", "unknown_seat")
_INSIDE_A_WORD = " ,'-"  # "/open vote" is "/openvote"
_LATIN_PAIR = re.compile("[a-z]{2}")
# "/vote for 3, please" and "/投给3号吧"
_BEFORE = re.compile(
    r"(?:(?:for|to|on|at|out|with|against|of|in)\b ?|一下|[给給了掉到向是:] ?){1,2}"
)
_AFTER = re.compile(r"(?:\b(?:please|pls|now|tonight|out)|一下|[吧了啊呀啦])\W{0,3}$")


def _key(word: str) -> str:
    return "".join(c for c in folded(word) if c not in _INSIDE_A_WORD)


def without_particles(text: str) -> str:
    before = _BEFORE.match(text)
    return _AFTER.sub("", text[before.end() if before else 0 :]).strip()


class Vocabulary:
    def __init__(self, verbs: Sequence[Verb]) -> None:
        self.verbs: dict[str, list[Verb]] = {}
        for verb in verbs:
            for key in {_key(word) for word in verb.words + verb.label_words}:
                self.verbs.setdefault(key, []).append(verb)
        self.beginnings = {key[:end] for key in self.verbs for end in range(1, len(key) + 1)}

    def matches(self, text: str, sender: Sender) -> list[tuple[Verb, str]]:
        """Each verb whose word begins the text, with the text after it. The longest comes first."""
        found, key = [], ""
        for at, character in enumerate(text):
            if key and character in _INSIDE_A_WORD:
                continue
            if (key := key + character) not in self.beginnings:
                break
            if key in self.verbs and not _LATIN_PAIR.match(text, at):
                sharing = self.verbs[key]
                verb = next((verb for verb in sharing if verb.fits(sender)), sharing[0])
                found.append((verb, text[at + 1 :].strip()))
        return found[::-1]

    def order(self, text: str, sender: Sender) -> Order:
        """A shorter word is tried too, since a name may run into it: "/守卫东" guards 卫东."""
        refusals = []
        for verb, rest in self.matches(text, sender):
            for arguments in dict.fromkeys((rest, without_particles(rest))):
                try:
                    order = verb.order(Typed(arguments, sender))
                    return structs.replace(order, secret=verb.secret)
                except Refused as refusal:
                    if refusal.code not in UNREADABLE:
                        raise
                    refusals.append(refusal)
        raise refusals[0] if refusals else Refused("unknown_typed")

    def is_whole(self, text: str, sender: Sender) -> bool:
        """Whether the text is a command and nothing more, be it allowed now or not."""
        try:
            self.order(text, sender)
        except Refused as refusal:
            return refusal.code not in (*UNREADABLE, "unknown_typed")
        return True

    def ends_with_a_word(self, text: str) -> bool:
        last = text.rpartition(" ")[2]
        endings = [last] if last.isascii() else [last[-length:] for length in range(1, 5)]
        return any(ending in self.verbs for ending in endings)


vocabulary_of = lru_cache(maxsize=16)(Vocabulary)
