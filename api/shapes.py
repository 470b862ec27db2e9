"""The JSON of version 1 for what sockets and HTTP share. Fields may be added, never changed."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext
from msgspec import structs, to_builtins

from accounts.models import User
from lobby.chat.stream import Entry
from lobby.games import Face
from lobby.kit.rules import EVERYONE, AnyRules, Command, Refused, Told, View

Json = dict[str, Any]


def player(user: User | None) -> Json | None:
    return {"id": user.pk, "name": user.name, "bot": user.is_program} if user else None


def face(it: Face) -> Json:
    name = gettext(it.name) if it.bot or it.gone else it.name
    return {"seat": it.seat, "name": name, "bot": it.is_automated}


def entry(it: Entry) -> Json:
    """Never its audience, which may be more of a secret than its content."""
    if isinstance(it, Told):
        return {"kind": "event", "event": _plain(it.event), "private": it.to is not EVERYONE}
    who = face(it.face) if it.face else None
    if it.notice:
        return {"kind": "notice", "notice": it.notice, "who": who}
    text = None if it.is_hidden else it.text
    return {"kind": "chat", "channel": it.channel, "who": who, "text": text}


def view(it: View[Any]) -> Json:
    """Without its choices, which an update has beside it."""
    shown: Json = _plain(structs.replace(it, choices=()))
    del shown["choices"]
    # With the bots' seed, a program could test each deal against their play and find the wolves.
    if cast := shown.get("options", shown).get("cast"):
        cast["seed"] = 0
    return shown


def choices(rules: AnyRules, offered: Iterable[Command]) -> list[Json]:
    """Each can be sent back as it is. Speech cannot, and is left out: it is sent as chat."""
    return [data for command in offered if (data := _sendable(rules, command))]


def _sendable(rules: AnyRules, command: Command) -> Json | None:
    """A command's short form omits defaults, which a game may need spelled out."""
    for form in (command, structs.asdict(command)):
        data: Json = to_builtins(form)
        with suppress(Refused):
            if rules.read_command(data) == command:
                return data
    return None


def _plain(value: Any) -> Any:
    """Sorted, since the order in which a set or a mapping was filled could tell a secret."""
    return to_builtins(value, str_keys=True, order="deterministic")
