"""The Tower's rules. Pure: no Django, clock, socket or global random.

book = open_book()
run, events = start(book, Options("classic/mage"), seed, secret)
run, events = apply(book, run, Intent("move", "up"))
view(book, run)
"""

from tower.rules.engine import IntentResult, apply, go_on, replay, start
from tower.rules.intents import Intent, read_intent
from tower.rules.packs.book import SOURCES, Book, open_book
from tower.rules.packs.content import KINDS
from tower.rules.results.scoring import outcome, score
from tower.rules.snapshots import FORMAT, VERSION, dump, load
from tower.rules.state import Heirloom, Options, Run
from tower.rules.viewing.changes import as_json, changes
from tower.rules.viewing.panels import inspect, inspect_item, inventory, panel, screen
from tower.rules.viewing.views import view

__all__ = [
    "FORMAT",
    "KINDS",
    "SOURCES",
    "VERSION",
    "Book",
    "Heirloom",
    "Intent",
    "IntentResult",
    "Options",
    "Run",
    "apply",
    "as_json",
    "changes",
    "dump",
    "go_on",
    "inspect",
    "inspect_item",
    "inventory",
    "load",
    "open_book",
    "outcome",
    "panel",
    "read_intent",
    "replay",
    "score",
    "screen",
    "start",
    "view",
]
