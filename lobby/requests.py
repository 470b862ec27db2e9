"""What a person in a room may send. `do` is the class's name in lower case."""

from typing import Annotated, Any

from msgspec import Meta, Struct

CommandId = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]


class Request(Struct, tag_field="do", tag=str.lower):
    id: CommandId


class Play(Request):
    phase: str
    command: dict[str, Any]


class Say(Request):
    """A line of chat, or a typed command."""

    channel: str
    text: str
    phase: str = ""
    confirmed: bool = False  # its sender has said yes to the question that the command asks


class Sit(Request): ...


class Stand(Request): ...


class Ready(Request):
    on: bool


class Hold(Request):
    """Stops the countdown to a start."""


class Volunteer(Request):
    on: bool


class Reclaim(Request): ...


class Skip(Request): ...


class TakeOver(Request):
    """Ends a long pause of a rated game, as its new host."""


class Leave(Request): ...


class HostRequest(Request):
    """Only the host may send these."""


class Direct(HostRequest):
    """A command of the game's own that moves it on."""

    phase: str
    command: dict[str, Any]


class Configure(HostRequest):
    options: dict[str, str | bool | int]
    size: int | None = None  # bots come or go to make it
    roster: str | None = None  # who was seated when the host began to choose


class Speak(HostRequest):
    language: str


class Publish(HostRequest):
    on: bool


class AddBot(HostRequest): ...


class RemoveBot(HostRequest): ...


class Fill(HostRequest):
    size: int


class Unseat(HostRequest):
    member: int


class Kick(HostRequest):
    member: int


class Promote(HostRequest):
    member: int


class Replace(HostRequest):
    seat: int
    member: int | None = None


class Start(HostRequest): ...


class Pause(HostRequest): ...


class Resume(HostRequest): ...


class AddTime(HostRequest): ...


class Abort(HostRequest): ...


class Rematch(HostRequest): ...
