"""Names, descriptions and pictures from a run's packs, in the active language."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tower.display import art
from tower.display.effects import effects_of
from tower.rules import Book
from tower.rules.state import Gear, Good


class Names:
    def __init__(self, book: Book) -> None:
        self.book, self.language = book, get_language() or "en"

    def of(self, id: str | None) -> str:
        return self.book.name(id, self.language) if id else ""

    def about(self, id: str | None) -> str:
        if not id:
            return ""
        effects = " · ".join(effects_of(self.book, id))
        return " — ".join(filter(None, (effects, self.book.about(id, self.language))))

    def gear(self, gear: Gear) -> str:
        return self.book.gear_name(gear, self.language)

    def good(self, good: Good) -> str:
        if good.gear:
            return self.gear(good.gear)
        name = self.of(good.gem or good.kind)
        return f"{name} ×{good.amount}" if good.amount != 1 else name

    def place(self, place: str, floor: int) -> str:
        return _("Floor %(floor)s") % {"floor": floor} if place == "floor" else self.of(place)

    def picture(self, subject: str | Gear | Good | None) -> str:
        """What a site's own pack adds gets the picture of its kind."""
        rules = self.book.rules
        if isinstance(subject, Good):
            subject = subject.gear or subject.gem or subject.kind
        id = subject.base if isinstance(subject, Gear) else subject or ""
        if item := rules.items.get(id):
            slot = rules.slot_for(item)
            return art.address(id, slot, "accessory" if slot else "strength_potion")
        if id in rules.archetypes:
            return art.address(id, "wanderer")
        return art.address(id, "generic" if id in rules.skills else None)
