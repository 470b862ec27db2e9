"""A run as stored bytes."""

from msgspec import json

from lobby.kit import snapshots
from lobby.kit.rules import Upgrade
from tower.rules.state import Run

UPGRADES: dict[int, Upgrade] = {}  # from format N to N + 1
FORMAT = len(UPGRADES) + 1
VERSION = 3  # of the rules. Raise it when a journal would replay to another result


def dump(run: Run) -> bytes:
    return json.encode(run)


def load(snapshot: bytes, format: int = FORMAT) -> Run:
    return snapshots.load(snapshot, format, Run, UPGRADES)


def copied(run: Run) -> Run:
    """Through the stored form, so that a run that was saved and one that was not are the same."""
    return load(dump(run))
