"""What a pack may hold. The loader's checks and the JSON Schema both come from these types."""

from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, cast

from msgspec import Meta, Struct

from rpgrules.engine import limits
from rpgrules.engine.formulas.formula import DAMAGE, SHEET, USE, Formula, Scope
from rpgrules.engine.packs.values import Cost, Stun, Value


def refers_to(kind: str) -> Meta:
    return Meta(description=f"The id of one of the {kind}.", extra={"refers": kind})


def reads(scope: Scope) -> Meta:
    return Meta(extra={"scope": scope})


Words = Annotated[str, Meta(min_length=1, max_length=limits.TEXT_LENGTH)]
ItemType = Annotated[Words, Meta(extra={"folded": True})]
Level = Annotated[int, Meta(ge=1, le=limits.HIGHEST_LEVEL)]
StatId = Annotated[str, refers_to("Stats")]
ItemId = Annotated[str, refers_to("Items")]
SkillId = Annotated[str, refers_to("Skills")]
ArchetypeId = Annotated[str, refers_to("Archetypes")]
SheetFormula = Annotated[Formula, reads(SHEET)]
UseFormula = Annotated[Formula, reads(USE)]
EFFECTS = Meta(max_length=limits.EFFECTS)
SKILLS = Meta(max_length=limits.SKILLS)
Role = Literal["health", "attack", "defence"]


class Shape(Struct, frozen=True, rename="pascal", forbid_unknown_fields=True, omit_defaults=True):
    def lacks(self) -> tuple[str, ...]:
        """Keys of which it needs one and has none."""
        return ()


class Names(Shape, frozen=True, rename="lower"):
    """A name in English and in Chinese. Either stands in for the other."""

    en: Words | None = None
    zh: Words | None = None


class Entity(Shape, frozen=True, kw_only=True):
    id: Annotated[Words, Meta(description="Unique over all kinds. A dependency's id overrides.")]
    name: Words | Names | None = None
    data: Annotated[dict[str, Any], Meta(description="Free, for a game to read.")] = {}

    def title(self, language: str = "en") -> str:
        names = self.name
        if isinstance(names, Names):
            chinese = language.startswith("zh")
            names = (names.zh or names.en) if chinese else (names.en or names.zh)
        return names or self.id


class Stat(Entity, frozen=True, kw_only=True):
    """A number on the sheet. Its base is its Formula, else its Default, else 0."""

    group: Words | None = None
    default: SheetFormula | None = None
    formula: SheetFormula | None = None
    binds: Role | None = None
    pool: bool = False

    @property
    def is_pool(self) -> bool:
        return self.pool or self.binds == "health"


class Slot(Entity, frozen=True, kw_only=True):
    """A place to wear one item, of a Type that it Accepts."""

    accepts: tuple[ItemType, ...] = ()


class Modifier(Shape, frozen=True):
    """A bonus to a stat. Flats are added first; then the sum of the percents applies."""

    stat: StatId
    flat: SheetFormula | None = None
    percent: SheetFormula | None = None

    def lacks(self) -> tuple[str, ...]:
        return () if self.flat or self.percent else ("Flat", "Percent")


class Effect(Shape, frozen=True):
    """Permanent adds to a stat's base. Restore adds to a pool's current amount."""

    stat: StatId
    permanent: UseFormula | None = None
    restore: UseFormula | None = None

    def lacks(self) -> tuple[str, ...]:
        return () if self.permanent or self.restore else ("Permanent", "Restore")


class Item(Entity, frozen=True, kw_only=True):
    """Gear, if a slot accepts its Type. Otherwise it can be used up, if it has a Use."""

    type: ItemType | None = None
    archetypes: tuple[ArchetypeId, ...] = ()
    modifiers: Annotated[tuple[Modifier, ...], EFFECTS] = ()
    use: Annotated[tuple[Effect, ...], EFFECTS] = ()

    def fits(self, archetype: str | None) -> bool:
        return not self.archetypes or archetype in self.archetypes


class Skill(Entity, frozen=True, kw_only=True, dict=True):
    """ToEnemy damages another character. ToSelf heals the caster."""

    type: Literal["ToEnemy", "ToSelf"]
    values: Annotated[tuple[Value, ...], EFFECTS] = ()

    @cached_property
    def settings(self) -> dict[str, Any]:
        """By key. Those with a dot hold their text, for a game to read."""
        return {value.key: value.meaning for value in self.values}

    @property
    def points(self) -> int:
        return cast(int, self.settings.get("RequiredPoint", 1))

    @property
    def cost(self) -> Cost | None:
        return self.settings.get("Cost")

    @property
    def formula(self) -> Formula | None:
        return self.settings.get("Formula")

    @property
    def pierce(self) -> Fraction:
        return Fraction(self.settings.get("Pierce", 0))

    @property
    def stun(self) -> Stun | None:
        return self.settings.get("Stun")

    @property
    def heals(self) -> bool:
        return self.type == "ToSelf"


class Lesson(Shape, frozen=True):
    """A skill that an archetype knows from a level on."""

    skill: SkillId
    level: Level = 1


class Archetype(Entity, frozen=True, kw_only=True):
    """A class. Growth gives bases by level, and Modifiers are its trait."""

    growth: dict[StatId, SheetFormula] = {}
    modifiers: Annotated[tuple[Modifier, ...], EFFECTS] = ()
    learns: Annotated[tuple[Lesson, ...], SKILLS] = ()
    starts_with: tuple[ItemId, ...] = ()


class Template(Entity, frozen=True, kw_only=True):
    """A ready-made character. Equipped is worn besides what is in the Bag."""

    archetype: ArchetypeId | None = None
    level: Level = 1
    stats: dict[StatId, SheetFormula] = {}
    skills: Annotated[tuple[SkillId, ...], SKILLS] = ()
    bag: tuple[ItemId, ...] = ()
    equipped: tuple[ItemId, ...] = ()
    current: dict[StatId, Annotated[int, Meta(ge=0, le=limits.LARGEST_NUMBER)]] = {}


class Shop(Entity, frozen=True, kw_only=True):
    """What a merchant offers, in order."""

    stock: tuple[ItemId, ...] = ()


class Rule(Entity, frozen=True, kw_only=True):
    """The one rule is `damage`, which reads `raw` and `armour`."""

    formula: Annotated[Formula, reads(DAMAGE)]


class Patch(Shape, frozen=True):
    """Changes an entity: Set first, then Remove, then Add. A key may be a dotted path."""

    target: str
    set: dict[str, Any] = {}
    remove: dict[str, list[Any]] = {}
    add: dict[str, list[Any]] = {}


class Header(Entity, frozen=True, kw_only=True):
    """A pack, without its entities."""

    depends: Annotated[tuple[Words, ...], Meta(max_length=2 * limits.GAME_PACKS)] = ()


Kinds = dict[str, type[Entity]]
KINDS: Kinds = {
    "Stats": Stat,
    "Slots": Slot,
    "Items": Item,
    "Skills": Skill,
    "Archetypes": Archetype,
    "Characters": Template,
    "Shops": Shop,
    "Rules": Rule,
}
DAMAGE_RULE = "damage"
