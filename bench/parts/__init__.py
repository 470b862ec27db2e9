"""The benchmark's parts. Each has servers of its own, and gives its figures by name."""

from collections.abc import Awaitable, Callable

from bench.figures import Json
from bench.parts import busy, crowds, games, growth
from bench.stage import Stage

PARTS: dict[str, Callable[[Stage], Awaitable[Json]]] = {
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
