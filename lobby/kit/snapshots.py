"""States and events as stored bytes, for matches and Tower runs alike."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from msgspec import convert, json

from lobby.kit.rules import AnyRules, Told, Upgrade

S = TypeVar("S")

KEYFRAME_EVERY = 16  # steps
MOST_KEYFRAMES = 256  # a longer journal has them further apart


def dump(value: object) -> bytes:
    return json.encode(value)


def load(snapshot: bytes, format: int, state_type: type[S], upgrades: Mapping[int, Upgrade]) -> S:
    """`upgrades[N]` turns the JSON of format N into that of format N + 1."""
    newest = len(upgrades) + 1
    if format == newest:
        return json.decode(snapshot, type=state_type)
    if format > newest:
        raise ValueError(f"This game was saved in format {format} by a newer Duskhall.")
    data = json.decode(snapshot)
    for old_format in range(format, newest):
        data = upgrades[old_format](data)
    return convert(data, state_type, str_keys=True)


def load_state(rules: AnyRules, snapshot: bytes, format: int) -> Any:
    return load(snapshot, format, rules.state_type, rules.upgrades)


def load_events(rules: AnyRules, events: bytes) -> tuple[Told[Any], ...]:
    told: Any = Told
    return tuple(json.decode(events, type=list[told[rules.event_type]]))


def change(before: bytes, after: bytes) -> bytes:
    """The new snapshot, compressed with the old one as its dictionary."""
    compressor = zlib.compressobj(zdict=before)
    return compressor.compress(after) + compressor.flush()


def replay(changes: Iterable[bytes], snapshot: bytes = b"") -> Iterable[bytes]:
    """Every snapshot from a journal's changes, or those after a known one."""
    for packed in changes:
        snapshot = zlib.decompressobj(zdict=snapshot).decompress(packed)
        yield snapshot


class JournalReader(Generic[S]):
    """The state after any step, from each step's change and format. No rule is run."""

    def __init__(self, steps: Iterable[tuple[Any, int]], load: Callable[[bytes, int], S]) -> None:
        changes, self._formats = zip(*steps, strict=True)
        self._changes, self._load = list(map(bytes, changes)), load
        self._spacing = max(KEYFRAME_EVERY, len(changes) // MOST_KEYFRAMES)
        self._keyframes = list(islice(replay(self._changes), 0, None, self._spacing))

    def states(self, first: int, last: int) -> Iterator[S]:
        """Both included, as far as the journal goes."""
        index, ahead = divmod(first, self._spacing)
        keyframe = self._keyframes[index]
        every = chain([keyframe], replay(self._changes[first - ahead + 1 : last + 1], keyframe))
        return map(self._load, islice(every, ahead, None), self._formats[first : last + 1])

    def state_at(self, step: int) -> S:
        return next(self.states(step, step))
