"""Answers a referee's script. docs/modding.md lists its setup, commands and facts."""

from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert, structs

from rpgrules.engine import characters, inventory, limits, skills
from rpgrules.engine.dice import Dice
from rpgrules.engine.errors import PackError, Place, Problems, Refused
from rpgrules.engine.packs.loading import CLASSIC, classic, load
from rpgrules.engine.packs.reader import Reader, describe
from rpgrules.engine.packs.shapes import KINDS, Template
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import sheet_of
from rpgrules.engine.state import Character
from rpgrules.engine.words import Translate, _

Json = dict[str, Any]


class Setup(Struct, forbid_unknown_fields=True):
    characters: Annotated[list[Json], Meta(min_length=1, max_length=limits.REFEREE_SEATS)]
    packs: list[Json] = []
    dice: tuple[int, ...] = ()
    seed: int = 0


def answer(setup: Any, commands: list[Any], translate: Translate = str) -> Json:
    try:
        table = Scenario(convert(setup, Setup))
    except ValidationError as error:
        return {"error": str(error)}
    except PackError as error:
        return {"error": error.say(translate)}

    start, steps = table.facts(), []
    for command in commands:
        try:
            table.apply(command)
            step: Json = {"accepted": True}
        except Refused as refusal:
            reason = refusal.reason.say(translate)
            step = {"accepted": False, "reason": reason, "code": refusal.code}
        steps.append(step | {"facts": table.facts()})
    return {"start": start, "steps": steps}


class Scenario:
    def __init__(self, setup: Setup) -> None:
        self.rules = load(CLASSIC, *setup.packs) if setup.packs else classic()
        self.dice = Dice(setup.seed, setup.dice)
        self.seats = _seated(self.rules, setup.characters)
        self.last: Json | None = None

    def apply(self, command: Any) -> None:
        do, seat = _argument(command, "do", str), self._seat(command, "seat")
        rules, who, roll = self.rules, self.seats[seat], self.dice.roll
        match do:
            case "set_archetype":
                who = characters.set_archetype(rules, who, _argument(command, "archetype", str))
            case "set_level":
                who = characters.set_level(rules, who, _argument(command, "level", int))
            case "equip":
                who = inventory.equip(rules, who, _argument(command, "item", str))
            case "use":
                who = inventory.use(rules, who, _argument(command, "item", str), roll)
            case "unequip":
                who = inventory.unequip(rules, who, _argument(command, "slot", str))
            case "cast":
                who = self._cast(seat, command)
            case "check":
                stat, goal = _argument(command, "stat", str), _argument(command, "difficulty", int)
                self.last = structs.asdict(skills.check(rules, who, stat, goal, roll))
            case "end_turn":
                who = characters.end_turn(rules, who)
            case _:
                raise Refused("unknown_command", _("These rules have no such “%(id)s”.", id=do))
        self.seats[seat] = who

    def facts(self) -> Json:
        return {
            "seats": {str(seat): _facts(self.rules, who) for seat, who in self.seats.items()},
            "last": self.last,
            "shops": {id: list(shop.stock) for id, shop in self.rules.shops.items()},
            "dice_left": self.dice.pinned_left,
        }

    def _seat(self, command: Json, key: str) -> int:
        if (seat := _argument(command, key, int)) not in self.seats:
            raise Refused("no_such_seat", _("Nobody has that seat."))
        return int(seat)

    def _cast(self, seat: int, command: Json) -> Character:
        skill = _argument(command, "skill", str)
        aim = seat if command.get("target") is None else self._seat(command, "target")
        target = None if aim == seat else self.seats[aim]
        outcome = skills.cast(self.rules, self.seats[seat], skill, target, self.dice.roll)
        self.seats[aim] = outcome.target
        self.last = {"amount": outcome.amount, "stunned": outcome.stunned}
        return outcome.caster


def _argument(command: Any, key: str, kind: type) -> Any:
    if not isinstance(command, dict) or type(command.get(key)) is not kind:
        raise Refused("malformed", _("The command has no usable “%(key)s”.", key=key))
    return command[key]


def _seated(rules: Rules, entries: list[Json]) -> dict[int, Character]:
    problems, seats = Problems(), {}
    reader = Reader(problems, {key: rules.all(kind) for key, kind in KINDS.items()})
    for seat, entry in enumerate(entries, 1):
        place = Place(key="characters").at(seat)
        if template := reader.whole({"Id": str(seat)} | entry, describe(Template), place):
            try:
                seats[seat] = characters.create(rules, template)
            except characters.TemplateError as error:
                problems.add(error.code, place.at(error.key), error.reason, error.fix)
    problems.raise_any()
    return seats


def _facts(rules: Rules, who: Character) -> Json:
    sheet = sheet_of(rules, who)
    return {
        "archetype": who.archetype,
        "level": who.level,
        "stats": {id: line.value for id, line in sheet.lines.items()},
        "bonus": {id: line.bonus for id, line in sheet.lines.items()},
        "text": {id: line.text(who.current) for id, line in sheet.lines.items()},
        "current": who.current,
        "equipped": {slot: who.equipped.get(slot) for slot in rules.slots},
        "bag": sorted(who.bag),
        "skills": sorted(characters.skills_of(rules, who)),
        "points": who.points,
        "stun": who.stun,
        "down": characters.is_down(rules, who),
        "hint": sheet.hint,
    }
