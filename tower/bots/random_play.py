"""A bot that takes any choice on offer, to find faults in the rules."""

from random import Random

from tower.rules.intents import Intent
from tower.rules.packs.book import Book
from tower.rules.viewing.view_types import Screen


class RandomPlay:
    def __init__(self, book: Book, seed: int = 0) -> None:
        self.chance = Random(seed)

    def decide(self, screen: Screen) -> Intent:
        view, chance = screen.view, self.chance
        offers = list(view.powers)
        if view.panel and (panel := screen.panel()):
            offers = list(panel.offers)
        elif chance.random() < 0.05:
            offers += (offer for item in screen.inventory().items for offer in item.offers)
        choices = [offer.intent for offer in offers if not offer.refusal]
        if view.panel != "draft":
            moves = (Intent("move", to) for to, move in view.moves.items() if not move.refusal)
            choices += [*moves, Intent("wait")]
            choices += (
                Intent("cast", id=id, target=next(iter(skill.targets), None))
                for id, skill in view.skills.items()
                if not skill.refusal
            )
            if view.hero.purse.get("flask") and view.hero.health < view.hero.max_health:
                choices.append(Intent("drink"))
        return chance.choice(choices)
