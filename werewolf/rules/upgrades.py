"""Turns the stored states of earlier formats into today's."""

from typing import Any


def from_format_1(state: dict[str, Any]) -> dict[str, Any]:
    """Last targets and spent potions move into each player's memory."""
    spent = state.pop("spent_potions", [])
    for player in state["players"]:
        player["memory"] = {potion: [] for potion in spent if player["role"] == "witch"}
        if target := player.pop("last_target", None):
            player["memory"] |= {"last_target": [target], "last_hit": [target]}
    return state
