"""The benchmark's parts. Each has servers of its own, and gives its figures by name."""

from collections.abc import Awaitable, Callable

from tools.bench.figures import Json
from tools.bench.harness import Harness
from tools.bench.parts import busy, crowds, games, growth

PARTS: dict[str, Callable[[Harness], Awaitable[Json]]] = {
    "werewolf": games.werewolf,
    "damned": games.damned,
    "tower": games.tower,
    "cluster": games.cluster,
    "rooms": growth.more_rooms,
    "late": growth.longer_games,
    "busy": busy.bots_and_recaps,
    "crowd": crowds.crowd,
    "storm": crowds.storm,
}
BY_DEFAULT = ("werewolf", "damned", "tower", "cluster")
