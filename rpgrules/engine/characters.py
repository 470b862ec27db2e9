"""Making a character, and changing what it is: archetype, level and pools."""

from graphlib import CycleError

from msgspec.structs import replace

from rpgrules.engine import limits
from rpgrules.engine.errors import Refused
from rpgrules.engine.packs.shapes import Archetype, Item, Stat, Template
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import sheet_of, stat_order
from rpgrules.engine.state import ACTION_POINTS, Boost, Character
from rpgrules.engine.words import Text, _


class TemplateError(Refused):
    def __init__(self, code: str, key: str, reason: Text, fix: Text) -> None:
        super().__init__(code, reason)
        self.key, self.fix = key, fix


def new_character(rules: Rules, archetype: str, level: int = 1) -> Character:
    """With full pools and an empty bag: StartsWith is for a game to give."""
    return set_archetype(rules, set_level(rules, Character(), level), archetype)


def create(rules: Rules, template: Template, fill: bool = True) -> Character:
    """Without `fill` it only checks the template, and works out no sheet."""
    if template.stats:
        _check_own_stats(rules, template)
    character = Character(
        archetype=template.archetype,
        level=template.level,
        own_stats={stat: formula.text for stat, formula in template.stats.items()},
        own_skills=template.skills,
        bag=template.bag,
        equipped=_worn(rules, template),
    )
    if not fill:
        return character
    full = filled(rules, character).current
    for pool, amount in template.current.items():
        if pool not in full:
            reason = _("This character has no pool “%(stat)s”.", stat=pool)
            raise TemplateError("pool", f"Current.{pool}", reason, _("Remove it."))
        if amount > full[pool]:
            reason = _("That is more than the pool holds.")
            fix = _("Write a whole number from %(low)s to %(high)s.", low=0, high=full[pool])
            raise TemplateError("shape", f"Current.{pool}", reason, fix)
    return replace(character, current=full | template.current)


def _check_own_stats(rules: Rules, template: Template) -> None:
    try:
        stat_order(rules, template.stats)
    except CycleError as error:
        loop = error.args[1][::-1]
        reason = _("These stats are worked out from each other: %(loop)s.", loop=" → ".join(loop))
        key = f"Stats.{next(stat for stat in loop if stat in template.stats)}"
        fix = _("Read another stat here. To scale a stat by itself, use Percent.")
        raise TemplateError("stat_loop", key, reason, fix) from None


def _worn(rules: Rules, template: Template) -> dict[str, str]:
    worn: dict[str, str] = {}
    for number, id in enumerate(template.equipped, 1):
        try:
            slot = slot_to_wear(rules, template.archetype, rules.get(Item, id))
            if slot in worn:
                raise Refused("slot_taken", _("Two items need the slot “%(slot)s”.", slot=slot))
        except Refused as refusal:
            fix = _("Put it in the Bag instead.")
            raise TemplateError("shape", f"Equipped[{number}]", refusal.reason, fix) from None
        worn[slot] = id
    return worn


def slot_to_wear(rules: Rules, archetype: str | None, item: Item) -> str:
    if not (slot := rules.slot_for(item)):
        raise Refused("not_gear", _("No slot accepts “%(item)s”.", item=item.id))
    require_fit(archetype, item)
    return slot


def require_fit(archetype: str | None, item: Item) -> None:
    if not item.fits(archetype):
        raise Refused("wrong_archetype", _("“%(item)s” is for another class.", item=item.id))


def skills_of(rules: Rules, character: Character) -> list[str]:
    lessons = rules.get(Archetype, character.archetype).learns if character.archetype else ()
    learnt = (lesson.skill for lesson in lessons if lesson.level <= character.level)
    return list(dict.fromkeys((*learnt, *character.own_skills)))


def is_down(rules: Rules, character: Character) -> bool:
    return character.current.get(rules.roles.get("health", "")) == 0


def require_standing(rules: Rules, character: Character) -> None:
    if not character.has_sheet:
        raise Refused("no_archetype", _("This character has no sheet. Give it an archetype."))
    if is_down(rules, character):
        raise Refused("down", _("This character is down."))


def require_able(rules: Rules, character: Character) -> None:
    require_standing(rules, character)
    if character.stun:
        raise Refused("stunned", _("A stunned character can only end its turn."))


def filled(rules: Rules, character: Character) -> Character:
    names = sheet_of(rules, character).names
    return replace(character, current={pool: names[pool] for pool in rules.pools if names})


def clamped(rules: Rules, character: Character) -> Character:
    """With every pool between 0 and its value."""
    sheet = sheet_of(rules, character)
    current = {pool: max(0, min(now, sheet[pool])) for pool, now in character.current.items()}
    return replace(character, current=current)


def restore(rules: Rules, character: Character, pool: str, amount: int) -> Character:
    """Adds to a pool, or takes from it, as far as it goes."""
    if rules.get(Stat, pool).id not in character.current:
        raise Refused("pool", _("This character has no pool “%(stat)s”.", stat=pool))
    current = character.current | {pool: character.current[pool] + amount}
    return clamped(rules, replace(character, current=current))


def set_boosts(rules: Rules, character: Character, boosts: tuple[Boost, ...]) -> Character:
    for boost in boosts:
        rules.get(Stat, boost.stat)
    return clamped(rules, replace(character, boosts=boosts))


def set_level(rules: Rules, character: Character, level: int) -> Character:
    if not 1 <= level <= limits.HIGHEST_LEVEL:
        raise Refused("bad_level", _("A level is from 1 to %(high)s.", high=limits.HIGHEST_LEVEL))
    changed = replace(character, level=level)
    if not is_down(rules, character):
        old, new = sheet_of(rules, character), sheet_of(rules, changed)
        current = {p: now + max(0, new[p] - old[p]) for p, now in character.current.items()}
        changed = replace(changed, current=current)
    return clamped(rules, changed)


def set_archetype(rules: Rules, character: Character, archetype: str) -> Character:
    rules.get(Archetype, archetype)
    worn = character.equipped
    kept = {slot: id for slot, id in worn.items() if rules.get(Item, id).fits(archetype)}
    bag = (*character.bag, *(id for slot, id in worn.items() if slot not in kept))
    return filled(rules, replace(character, archetype=archetype, equipped=kept, bag=bag))


def end_turn(rules: Rules, character: Character) -> Character:
    require_standing(rules, character)
    return replace(character, points=ACTION_POINTS, stun=max(0, character.stun - 1))
