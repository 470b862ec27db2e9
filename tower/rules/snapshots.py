"""A run as stored bytes."""

from typing import Any

from msgspec import convert, json

from lobby.kit.rules import Upgrade
from tower.rules.state import Run

UPGRADES: dict[int, Upgrade] = {}  # from format N to N + 1
FORMAT = len(UPGRADES) + 1
VERSION = 3  # of the rules. Raise it when a journal would replay to another result

_decoder = json.Decoder(Run)


def dump(run: Run) -> bytes:
    return json.encode(run)


def load(snapshot: bytes, format: int = FORMAT) -> Run:
    if format == FORMAT:
        return _decoder.decode(snapshot)
    if format > FORMAT:
        raise ValueError(f"This run was saved in format {format} by a newer Duskhall.")
    data: dict[str, Any] = json.decode(snapshot)
    for old_format in range(format, FORMAT):
        data = UPGRADES[old_format](data)
    return convert(data, Run, str_keys=True)


def copied(run: Run) -> Run:
    """Through the stored form, so that a run that was saved and one that was not are the same."""
    return load(dump(run))
