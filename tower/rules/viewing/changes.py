"""The difference between two views, as a JSON Merge Patch (RFC 7386)."""

from typing import Any

from msgspec import to_builtins

from tower.rules.viewing.view_types import View

Json = dict[str, Any]


def as_json(view: View) -> Json:
    data: Json = to_builtins(view, str_keys=True)
    return data


def changes(old: View, new: View) -> Json:
    """Objects merge, anything else replaces, and null removes: so a missing key means null."""
    return _difference(as_json(old), as_json(new))


def _difference(old: Json, new: Json) -> Json:
    patch: Json = {key: None for key in old if key not in new}
    for key, value in new.items():
        if (before := old.get(key)) != value:
            nested = isinstance(value, dict) and isinstance(before, dict)
            patch[key] = _difference(old[key], value) if nested else value
    return patch
