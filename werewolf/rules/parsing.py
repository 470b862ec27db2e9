"""Reads a command from JSON data."""

from typing import Any

from msgspec import ValidationError, convert

from lobby.kit import rules
from lobby.kit.rules import Refused, Seat
from werewolf.rules.cards import ACTIONS
from werewolf.rules.commands import REASONED, Command
from werewolf.rules.reasons import ABOUT_ANOTHER, Why

# Every command, and how many seats it names.
TARGETS = {
    **dict.fromkeys(["kill", "shoot", "vote", "badge", *REASONED, "ask", "report"], 1),
    **dict.fromkeys(["pass", "abstain", "run", "withdraw", "ready", "claim", "unsure", "deny"], 0),
    **dict.fromkeys(["open_vote", "settle", "next", "timeout", "dawn", "wake", "remind"], 0),
    **{do: len(action.intents) for do, action in ACTIONS.items()},
}


def read_command(data: Any) -> Command:
    """Keeps only the arguments that the command takes."""
    try:
        do = convert(data, rules.Command).do
        if do not in TARGETS:
            raise Refused("unknown_command")
        if TARGETS[do] == 2:
            pair = convert(data.get("targets"), tuple[Seat, Seat])
            return Command(do, targets=tuple(sorted(pair)))
        target = convert(data.get("target"), Seat) if TARGETS[do] else None
        if do in REASONED and data.get("why"):
            why = convert(data["why"], Why)
            about = convert(data.get("about"), Seat) if why in ABOUT_ANOTHER else None
            return Command(do, target, why=why, about=about)
        answer = convert(data.get("answer"), str) if do in ("claim", "report") else ""
        return Command(do, target, answer=answer)
    except ValidationError as error:
        raise Refused("malformed") from error
