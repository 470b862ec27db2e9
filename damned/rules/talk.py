"""The vocabulary of table talk, which people and bots share."""

from enum import StrEnum

from msgspec import Struct

from damned.rules.board import Function
from damned.rules.cards import Card


class Topic(StrEnum):
    """What a claim says. Its subject is a card, a room, a seat or nothing."""

    HOLD = "hold"
    SEEN = "seen"
    HEADING = "heading"
    SAFE = "safe"
    ACCUSE = "accuse"
    MERGE = "merge"
    DEFUSE = "defuse"
    NEED_CURE = "need_cure"
    NOTES = "notes"
    QUESTION = "question"
    NO_SUSPECT = "no_suspect"


class Why(StrEnum):
    """The reason that a speaker gives. Like the claim, it need not be true."""

    CURE = "cure"
    DRAW = "draw"
    DISCARD = "discard"
    WATCH = "watch"
    KEY = "key"
    UNLOCK = "unlock"
    WAIT = "wait"

    LAST_LEFT = "last_left"
    LIKELIEST = "likeliest"
    HIDDEN = "hidden"
    TOGETHER = "together"
    SPLIT = "split"
    EARLY = "early"

    OTHER_CARD = "other_card"
    SAME_CARD = "same_card"
    SABOTAGE = "sabotage"
    ACCUSED_ME = "accused_me"
    CAUGHT = "caught"
    HEARSAY = "hearsay"
    ODD_STORY = "odd_story"


REASONS = {
    Topic.HEADING: (Why.CURE, Why.DRAW, Why.DISCARD, Why.WATCH, Why.KEY, Why.UNLOCK, Why.WAIT),
    Topic.SAFE: (Why.LAST_LEFT, Why.LIKELIEST, Why.HIDDEN, Why.TOGETHER, Why.SPLIT, Why.EARLY),
    Topic.ACCUSE: (
        *(Why.OTHER_CARD, Why.SAME_CARD, Why.SABOTAGE),
        *(Why.ACCUSED_ME, Why.CAUGHT, Why.HEARSAY, Why.ODD_STORY),
    ),
}
PROPOSED_IN = {
    Function.UPGRADE: Topic.MERGE,
    Function.DOWNGRADE: Topic.MERGE,
    Function.DEFUSE: Topic.DEFUSE,
}
ABOUT_A_SEAT = (Topic.ACCUSE, Topic.QUESTION)
ABOUT_A_CARD = (Topic.HOLD, Topic.SEEN)
DESTINATIONS = (Topic.HEADING, Topic.MERGE, Topic.DEFUSE)  # with a room, each says "I go there"


class Heard(Struct, frozen=True):
    """A claim that was made out in typed words."""

    topic: Topic
    subject: Card | None = None
