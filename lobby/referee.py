"""Plays a script through the rules that live rooms use, with no server and no database."""

from collections.abc import Callable
from typing import Any

from msgspec import DecodeError, Struct, json

from accounts.names import name_key
from lobby.display import wording
from lobby.games import GAMES, Game
from lobby.kit.rules import CLOCK, HOST, Actor, Refused

LONGEST_SCRIPT = 4 * 1024 * 1024  # bytes


class Script(Struct):
    game: str
    setup: dict[str, Any]
    commands: list[Any] = []


# Takes a script's setup and commands, and gives the whole answer.
Answerer = Callable[[dict[str, Any], list[Any]], dict[str, Any]]
ANSWERERS: dict[str, Answerer] = {}


def register(name: str, answerer: Answerer) -> None:
    """For rules that have scripts but no rooms. A registered game needs no answerer."""
    ANSWERERS[name] = answerer


def answer(line: bytes) -> dict[str, Any]:
    if len(line) > LONGEST_SCRIPT:
        return {"error": f"A script can have {LONGEST_SCRIPT} bytes at most."}
    game = None
    try:
        if not (text := line.decode("utf-8-sig")).strip():
            return {"error": "The line is blank. Each line must hold one script."}
        script = json.decode(text, type=Script)
        name = name_key(script.game)
        if name in ANSWERERS:
            return ANSWERERS[name](script.setup, script.commands)
        if (game := GAMES.get(name)) is None:
            return {"error": f"Unknown game. Choose from: {', '.join([*GAMES, *ANSWERERS])}."}
        state = game.rules.start(*game.referee.setup(script.setup), 0).state
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        return {"error": str(error)}
    except Refused as refusal:
        return {"error": wording.refusal(refusal.code, game)}

    start, steps = game.referee.facts(state), []
    for data in script.commands:
        try:
            state = _apply(game, state, data)
            step: dict[str, Any] = {"accepted": True}
        except Refused as refusal:
            step = {
                "accepted": False,
                "reason": wording.refusal(refusal.code, game),
                "code": refusal.code,
            }
        steps.append(step | {"facts": game.referee.facts(state)})
    return {"start": start, "steps": steps}


def _apply(game: Game, state: Any, data: Any) -> Any:
    command = game.rules.read_command(data)
    actor: Actor
    if "seat" not in data:
        actor = CLOCK if command.do == "timeout" else HOST
    elif type(data["seat"]) is int:
        actor = data["seat"]
    else:
        raise Refused("no_such_seat")
    return game.rules.apply(state, actor, command, 0).state
