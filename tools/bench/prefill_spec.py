"""What the driver asks to find in a hall's database, and what it is told of the result."""

from typing import Any

from msgspec import Struct


class Rooms(Struct):
    count: int
    game: str = "werewolf"
    progress: tuple[float, float] = (
        0,
        1,
    )  # the shares of a game that have been played, spread evenly
    is_long: bool = False  # the longest of several games, with far more chat
    of_bots: bool = False  # bots play, and a host looks on
    options: dict[str, Any] = {}


class Order(Struct):
    rooms: dict[str, Rooms] = {}  # by a name for each group
    climbers: int = 0  # early in a run, and as many late in it


class PrefilledRoom(Struct):
    id: int
    path: str
    game: str
    language: str
    cookies: dict[int, str]  # by user. The first is the host
    played: int  # commands and lines of chat
    deeds_in_phase: int
    recaps: list[str]  # once it is over: the address of each style


class PrefilledRun(Struct):
    id: str
    cookie: str
    floor: int
    number: int  # of its last step
    intents: list[dict[str, Any]]  # the steps that follow


class Prefilled(Struct):
    rooms: dict[str, list[PrefilledRoom]]
    runs: dict[str, list[PrefilledRun]]  # "early" and "late"
