"""Checks the keys of a site's pack that only the Tower reads."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA

from rpgrules.engine import Problem, Rules
from rpgrules.engine.errors import Place
from rpgrules.engine.packs.shapes import Entity, Item, Skill
from rpgrules.engine.words import _, nearest
from tower.rules.fixtures.shops import stated_price
from tower.rules.hero import casting
from tower.rules.packs.book import PREFIX, Book
from tower.rules.state import ELEMENTS

SKILL_KEYS = ("tower.Range", "tower.Element", "tower.Uses")


def check(rules: Rules) -> Iterator[Problem]:
    book = Book(rules)
    if "health" not in rules.roles:
        message = _("The Tower needs a stat that is bound to health.")
        fix = _('Give a stat "Binds": "health".')
        yield Problem("role", _place(book, "hp").at("Binds"), message, fix)
    for id, entity in rules.entities.items():
        if not book.is_from_a_site(id):
            continue
        place = _place(book, id)
        if id in book.terms:
            message = _("The Tower has a word of its own for this id, and shows that instead.")
            yield Problem("advice", place.at("Id"), message, _("Choose another id."))
        if isinstance(entity, Skill):
            yield from _check_skill(entity, place.at("Values"))
        if id in rules.items or id in rules.archetypes:
            yield from _check_data(book, entity, place.at("Data"))


def _place(book: Book, id: str) -> Place:
    return Place(book.rules.authors[id][-1], id)


def _is_near(typed: str, word: str) -> bool:
    return OSA.distance(typed.casefold(), word.casefold(), score_cutoff=1) <= 1


def _check_skill(skill: Skill, place: Place) -> Iterator[Problem]:
    for key, text in skill.settings.items():
        if key not in SKILL_KEYS:
            game = key.partition(".")[0].casefold()
            if game == "tower" or any(_is_near(key, known) for known in SKILL_KEYS):
                message = _("There is no key “%(key)s”.", key=key)
                yield Problem("shape", place.at(key), message, nearest(key, SKILL_KEYS))
            continue
        entry = f"{key}={text}"
        impossible = _("“%(entry)s” is not a possible value.", entry=entry)
        if key == "tower.Element" and text not in ELEMENTS:
            yield Problem("shape", place.at(key), impossible, nearest(text, ELEMENTS))
        elif key != "tower.Element" and casting.setting(skill, key.partition(".")[2]) is None:
            fix = _("Write a whole number from %(low)s to %(high)s.", low=0, high=999)
            yield Problem("shape", place.at(key), impossible, fix)
        elif key != "tower.Uses" and skill.heals:
            message = _("A skill that heals has no target, so this never counts.")
            yield Problem("advice", place.at(key), message, _("Remove it."))


def _check_data(book: Book, entity: Entity, place: Place) -> Iterator[Problem]:
    data = entity.data
    for key, value in data.items():
        if key != "Perk" and _is_near(key, "Perk"):
            # Data is free, so the key is surely a slip only if its value is the Tower's.
            kind = "shape" if PREFIX in str(value) else "advice"
            message = _("The Tower does not read “%(key)s”.", key=key)
            yield Problem(kind, place.at(key), message, nearest(key, ["Perk"]))
        elif key != "Price" and _is_near(key, "Price") and isinstance(entity, Item):
            message = _("The Tower does not read “%(key)s”.", key=key)
            yield Problem("advice", place.at(key), message, nearest(key, ["Price"]))
    if data.get("Perk") is not None and not book.perk_of(entity.id):
        message = _("The Tower has no perk “%(perk)s”.", perk=data["Perk"])
        otherwise = _("Name one of the Perks of the Tower’s pack, such as tower/ambush.")
        fix = nearest(str(data["Perk"]), (PREFIX + id for id in book.perks), otherwise)
        yield Problem("unknown", place.at("Perk"), message, fix)
    if isinstance(entity, Item) and data.get("Price") is not None and stated_price(entity) is None:
        message = _("“%(entry)s” is not a possible value.", entry=data["Price"])
        fix = _("Write a whole number of gold, without quotes.")
        yield Problem("shape", place.at("Price"), message, fix)
