"""Werewolf's bots. Pure: a seat's view in, a command out."""

from random import Random

from lobby.kit.bots import Move, Policy
from lobby.kit.rules import Seat
from werewolf.bots import baselines, smart
from werewolf.rules.cards import WOLF_CARDS
from werewolf.rules.views import View

POLICIES: dict[str, Policy] = {
    "random": baselines.at_random,
    "naive": baselines.naive,
    "easy": smart.play_easy,
    "smart": smart.play,
}


def by_card(good: Policy, wolves: Policy) -> Policy:
    def play(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
        is_wolf = view.me is not None and view.me.role in WOLF_CARDS
        return (wolves if is_wolf else good)(view, people, chance)

    return play
