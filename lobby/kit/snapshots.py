"""States and events as stored bytes."""

import zlib
from collections.abc import Iterable
from typing import Any

from msgspec import convert, json

from lobby.kit.rules import AnyRules, Told


def dump(value: object) -> bytes:
    return json.encode(value)


def load_state(rules: AnyRules, snapshot: bytes, format: int) -> Any:
    if format == rules.format:
        return json.decode(snapshot, type=rules.state_type)
    if format > rules.format:
        raise ValueError(f"This game was saved in format {format} by a newer Duskhall.")
    data = json.decode(snapshot)
    for old_format in range(format, rules.format):
        data = rules.upgrades[old_format](data)
    return convert(data, rules.state_type, str_keys=True)


def load_events(rules: AnyRules, events: bytes) -> tuple[Told[Any], ...]:
    told: Any = Told
    return tuple(json.decode(events, type=list[told[rules.event_type]]))


def change(before: bytes, after: bytes) -> bytes:
    """The new snapshot, compressed with the old one as its dictionary."""
    compressor = zlib.compressobj(zdict=before)
    return compressor.compress(after) + compressor.flush()


def replay(changes: Iterable[bytes], snapshot: bytes = b"") -> Iterable[bytes]:
    """Every snapshot of a match from its changes, or those after a known one. No rule is run."""
    for packed in changes:
        snapshot = zlib.decompressobj(zdict=snapshot).decompress(packed)
        yield snapshot
