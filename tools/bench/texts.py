"""The benchmark's texts, in the terminal's language. The JSON's keys stay as they are."""

from functools import cache

from config.bootstrap import terminal


@cache
def gettext(message: str) -> str:
    return terminal.gettext(message, "tools.bench")


def label(key: str) -> str:
    _ = gettext
    return {
        "floor": _("Bare broadcast"),
        "werewolf": _("Werewolf"),
        "damned": _("Damned"),
        "tower_early": _("Tower, early"),
        "tower_late": _("Tower, late"),
        "cluster_1": _("Cluster, one web"),
        "cluster_2": _("Cluster, two webs"),
        "few_rooms": _("Few rooms"),
        "many_rooms": _("Many rooms"),
        "early_game": _("Early in a game"),
        "late_game": _("Late in a long game"),
        "calm": _("People only"),
        "busy": _("With bots and recaps"),
        "crowd": _("A crowd"),
        "sockets": _("sockets"),
        "commands": _("commands"),
        "cpu_ms": _("CPU ms"),
        "p50_ms": "p50 ms",
        "p99_ms": "p99 ms",
        "rate": _("peak/s"),
        "median_bytes": _("bytes"),
        "socket_kb": _("KB/socket"),
        "cpu_ratio": _("CPU per command, against the floor"),
        "p99_ratio": _("p99 latency, against the floor"),
        "rate_ratio": _("Peak rate, against the floor"),
        "rooms_cpu_ratio": _("CPU per command, many rooms against few"),
        "late_cpu_ratio": _("CPU per command, late in a game against early"),
        "tower_late_cpu_ratio": _("CPU per step, late in a run against early"),
        "busy_p99_ratio": _("p99 latency, with bots and recaps against without"),
    }[key]
