"""Bots see a player's Screen and nothing else. Keep one for a whole run: it remembers."""

from collections.abc import Callable
from typing import Protocol

from tower.bots.naive import Naive
from tower.bots.random_play import RandomPlay
from tower.bots.smart import Blind, Smart
from tower.rules.intents import Intent
from tower.rules.packs.book import Book
from tower.rules.viewing.view_types import Screen


class Bot(Protocol):
    def decide(self, screen: Screen) -> Intent: ...


BOTS: dict[str, Callable[[Book], Bot]] = {
    "smart": Smart,
    "blind": Blind,
    "naive": Naive,
    "random": RandomPlay,
}
