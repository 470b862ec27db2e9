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
    UNSAFE = "unsafe"  # an opinion, which claims no card. It is only ever typed


class Why(StrEnum):
    """The reason that a speaker gives. Like the claim, it need not be true."""

    CURE = "cure"
    DRAW = "draw"
    DISCARD = "discard"
    WATCH = "watch"
    KEY = "key"
    UNLOCK = "unlock"
    WAIT = "wait"
    NEAR = "near"
    CREW = "crew"

    TAKEN = "taken"
    BARRED = "barred"
    STOOD_UP = "stood_up"
    LATE_CARD = "late_card"
    RETHOUGHT = "rethought"

    LAST_LEFT = "last_left"
    LIKELIEST = "likeliest"
    HIDDEN = "hidden"
    TOGETHER = "together"
    SPLIT = "split"
    EARLY = "early"
    PENDING = "pending"
    NEW_PLAN = "new_plan"
    STRANDED = "stranded"
    POISONED = "poisoned"

    OTHER_CARD = "other_card"
    SAME_CARD = "same_card"
    SABOTAGE = "sabotage"
    SABOTAGES = "sabotages"
    LOCKED = "locked"
    ACCUSED_ME = "accused_me"
    CAUGHT = "caught"
    FALSE_WITNESS = "false_witness"
    HEARSAY = "hearsay"
    ODD_STORY = "odd_story"

    DENIAL = "denial"
    WHICH_CARD = "which_card"


REQUEST_REASONS = (Why.CURE, Why.DRAW, Why.DISCARD, Why.WATCH, Why.KEY, Why.UNLOCK, Why.CREW)
# With one of these, a heading names the room that the speaker promised last round, and missed.
EXCUSES = (Why.TAKEN, Why.BARRED, Why.STOOD_UP, Why.LATE_CARD, Why.RETHOUGHT)
REASONS = {
    Topic.HEADING: (*REQUEST_REASONS, Why.WAIT, Why.NEAR, *EXCUSES),
    Topic.SAFE: (
        *(Why.LAST_LEFT, Why.LIKELIEST, Why.HIDDEN, Why.TOGETHER),
        *(Why.SPLIT, Why.EARLY, Why.PENDING, Why.NEW_PLAN, Why.STRANDED, Why.POISONED),
    ),
    Topic.NO_SUSPECT: (Why.DENIAL,),
    Topic.QUESTION: (Why.WHICH_CARD,),
    Topic.ACCUSE: (
        *(Why.OTHER_CARD, Why.SAME_CARD, Why.SABOTAGE, Why.SABOTAGES, Why.LOCKED),
        *(Why.FALSE_WITNESS, Why.ACCUSED_ME, Why.CAUGHT, Why.HEARSAY, Why.ODD_STORY),
    ),
}
PROPOSED_IN = {
    Function.UPGRADE: Topic.MERGE,
    Function.DOWNGRADE: Topic.MERGE,
    Function.DEFUSE: Topic.DEFUSE,
}
ABOUT_A_SEAT = (Topic.ACCUSE, Topic.QUESTION)
ABOUT_A_CARD = (Topic.HOLD, Topic.SEEN)
OPINIONS = (Topic.ACCUSE, Topic.NO_SUSPECT, Topic.SAFE)  # each answers a question
# These may name a second seat: whose card was seen, who is asked to go there, or to merge.
WITH_A_PARTNER = (Topic.SEEN, Topic.HEADING, Topic.MERGE)
DESTINATIONS = (Topic.HEADING, Topic.MERGE, Topic.DEFUSE)  # with a room, each says "I go there"


class Heard(Struct, frozen=True):
    """A claim that was made out in typed words."""

    topic: Topic
    subject: Card | None = None
