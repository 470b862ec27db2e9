"""The commands of Damned."""

import re
from enum import StrEnum
from typing import Any, Literal

from msgspec import ValidationError, convert

from damned.rules.board import Number
from damned.rules.cards import Card
from damned.rules.hearing import claims_in
from damned.rules.talk import Heard, Why
from damned.rules.talk import Topic as Topic
from lobby.kit import rules
from lobby.kit.rules import Refused, Seat
from lobby.kit.seats import NO_NAMES, Names
from lobby.kit.text import folded, one_line

LONGEST_NOTE = 60
NOTE_TAKING = frozenset({"mark", "copy"})
PLAIN = frozenset(
    {"done", "typing", "grab", "cooperate", "sabotage", "ready", "close", "timeout", "idle"}
)
_OVER = re.compile("(?<![a-z])over(?! ?[a-z])")  # not in "discover", nor in "go over to 6"

KeyUse = Literal["unlock", "lock", "lock_behind"]


class Mark(StrEnum):
    UNKNOWN = "unknown"
    SUSPECT = "suspect"
    DANGEROUS = "dangerous"


class Command(rules.Command, frozen=True, omit_defaults=True):
    target: Seat | None = None
    note: str = ""
    yes: bool = False
    to: Number | None = None
    key: KeyUse | None = None
    topic: Topic | None = None
    subject: Card | None = None
    room: Number | None = None
    mark: Mark | None = None
    claim: int | None = None  # its place among the game's claims
    # Like a note, these three are extras that the list of choices leaves out.
    why: Why | None = None
    partner: Seat | None = None
    heard: tuple[Heard, ...] = ()


SAY, DONE, TYPING, GRAB = Command("say"), Command("done"), Command("typing"), Command("grab")
YES, NO = Command("answer", yes=True), Command("answer")
COOPERATE, SABOTAGE, READY = Command("cooperate"), Command("sabotage"), Command("ready")
ABSTAIN, CLOSE = Command("vote"), Command("close")


def speech(text: str, names: Names = NO_NAMES) -> Command:
    """The words themselves are chat. The rules learn what they claim, and if they end it."""
    plain = folded(text)
    do = "done" if not plain or _OVER.search(plain) else "say"
    return Command(do, heard=claims_in(_OVER.sub(",", plain), names))


def read_command(data: Any) -> Command:
    """Keeps only the arguments that the command takes."""
    try:
        return _read(convert(data, rules.Command).do, data)
    except (ValidationError, KeyError) as error:
        raise Refused("malformed") from error


def _read(do: str, data: dict[str, Any]) -> Command:
    def taking(*required: str, **optional: Any) -> Command:
        arguments = {name: data[name] for name in required}
        return convert({"do": do, **arguments, **optional}, Command)

    match do:
        case "say":
            return speech(convert(data["text"], str))
        case "give" | "ask":
            note = one_line(convert(data.get("note", ""), str))
            if len(note) > LONGEST_NOTE:
                raise Refused("long_note")
            return taking("target", note=note)
        case "vote" | "choose":
            return taking("target")
        case "answer":
            return taking("yes")
        case "move":
            return taking("to", key=data.get("key"))
        case "claim":
            optional = {name: data.get(name) for name in ("subject", "why", "partner")}
            return taking("topic", **optional)
        case "mark":
            return taking("room", "mark")
        case "copy":
            return taking("claim")
    if do not in PLAIN:
        raise Refused("unknown_command")
    return Command(do)
