"""The weakest bot: attacks the nearest monster, drinks when low, and takes the first rune."""

from tower.bots.pathfinding import Paths, toward
from tower.rules.intents import Intent
from tower.rules.packs.book import Book
from tower.rules.places import CHOICES
from tower.rules.viewing.view_types import Screen


class Naive:
    def __init__(self, book: Book) -> None:
        self.has_set_out = False

    def decide(self, screen: Screen) -> Intent:
        view, hero = screen.view, screen.view.hero
        if view.panel in ("draft", *CHOICES) and (panel := screen.panel()):
            return panel.offers[0].intent
        if view.place == "camp" and not self.has_set_out:
            self.has_set_out = True
            return Intent("set_out")
        if hero.health * 3 < hero.max_health and hero.purse.get("flask"):
            return Intent("drink")
        ways, things = Paths(view), view.things.values()
        flasks = {t.cell for t in things if t.good and t.good.kind == "flask"}
        barred = any(monster.boss for monster in view.monsters.values())
        way = (
            ways.nearest({monster.cell for monster in view.monsters.values() if not monster.boss})
            or ways.nearest(flasks if hero.purse.get("flask", 0) < hero.belt else ())
            or ways.nearest({monster.cell for monster in view.monsters.values()})
            or ways.nearest(ways.edges_of_fog())
            or ways.nearest({t.cell for t in things if t.kind in ("gate", "stairs") and not barred})
        )
        return toward(hero.cell, way[0]) if way else Intent("wait")
