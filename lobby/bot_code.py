"""Tells whether a game's bots are still those that played a stored match."""

from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

DIGEST_LENGTH = 16


@cache
def digest(game: str) -> str:
    """Of all the source that a bot's reasoning runs through: its own, its rules' and the kit's."""
    found = sha256()
    for package in (f"{game}.bots", f"{game}.rules", "lobby.kit"):
        for source in _sources(package):
            found.update(source.read_text("utf-8").encode())  # whatever its line endings
    return found.hexdigest()[:DIGEST_LENGTH]


def _sources(module: str) -> list[Path]:
    spec = find_spec(module)
    if spec is None or spec.origin is None:  # a game may keep its bots beside its rules
        return []
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        return [origin]
    return sorted(origin.parent.rglob("*.py"), key=lambda source: source.parts)
