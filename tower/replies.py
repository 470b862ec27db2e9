"""The answer to an intent, as it is stored: in no language, and with only what the hero saw."""

import zlib
from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from msgspec import Struct, json

from tower.rules import events as facts
from tower.rules.viewing.changes import changes
from tower.rules.viewing.view_types import View


class Alert(IntEnum):
    """How much a step gives reason to stop walking. Stored and sent as `stir`."""

    CALM = 0
    NEWS = 1
    DANGER = 2


class Reply(Struct, frozen=True):
    events: tuple[facts.Event, ...]
    changes: dict[str, Any] = {}
    stir: Alert = Alert.DANGER

    def packed(self) -> bytes:
        return zlib.compress(json.encode(self))


def unpack(packed: bytes | memoryview) -> Reply:
    return json.decode(zlib.decompress(packed), type=Reply)


def reply_to(before: View, events: Sequence[facts.Event], after: View) -> Reply:
    return Reply(tuple(events), changes(before, after), _alert_level(before, events, after))


def _alert_level(before: View, events: Sequence[facts.Event], after: View) -> Alert:
    if after.telegraphs or _awake(after) - _awake(before) or any(map(_is_alarming, events)):
        return Alert.DANGER
    is_new = after.monsters.keys() - before.monsters or after.things.keys() - before.things
    return Alert.NEWS if is_new else Alert.CALM


def _awake(view: View) -> set[int]:
    return {id for id, monster in view.monsters.items() if monster.mood == "awake"}


def _is_alarming(event: facts.Event) -> bool:
    if isinstance(event, facts.Moved):
        return event.how != "step"
    return isinstance(event, facts.Hurt | facts.Missed | facts.Sealed | facts.Arrived | facts.Met)
