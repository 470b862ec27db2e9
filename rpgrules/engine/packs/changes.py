"""How one set of rules differs from another."""

import json
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from msgspec import to_builtins

from rpgrules.engine.packs.shapes import KINDS, Entity, Skill
from rpgrules.engine.rules import Rules


class Difference(NamedTuple):
    key: str
    before: str | None
    after: str | None


class Change(NamedTuple):
    what: Literal["added", "changed", "removed"]
    kind: str
    entity: Entity
    differences: list[Difference]


def changes(before: Rules, after: Rules) -> list[Change]:
    kinds = {kind: key for key, kind in KINDS.items()}
    found = []
    for id, entity in {**before.entities, **after.entities}.items():
        old, new = _keys(before.entities.get(id)), _keys(after.entities.get(id))
        differences = [
            Difference(key, old.get(key), new.get(key))
            for key in sorted(old | new, key=str.casefold)
            if key != "Id" and old.get(key) != new.get(key)
        ]
        if old != new:
            kind = kinds.get(type(entity), type(entity).__name__)
            what: Any = "changed" if old and new else "added" if new else "removed"
            found.append(Change(what, kind, entity, differences))
    return found


def _keys(entity: Entity | None) -> dict[str, str]:
    data = to_builtins(entity, enc_hook=str) or {}
    if isinstance(entity, Skill):
        data["Values"] = {value.key: value.text for value in entity.values}
    return dict(_flatten(data, ""))


def _flatten(data: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            yield prefix + key, json.dumps(value, ensure_ascii=False, sort_keys=True)
