"""Reads JSON data as the types of `shapes`, for one pack.

msgspec would stop at the first fault, and say it in English. This goes by msgspec's description of
the same types, reports every fault, and checks ids and formulas against what the pack can reach.
"""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from msgspec import inspect as types

from rpgrules.engine import limits
from rpgrules.engine.errors import FormulaError, Place, Problems
from rpgrules.engine.formulas.formula import SHEET, Formula, Scope, as_text, compiled
from rpgrules.engine.packs.shapes import Shape
from rpgrules.engine.packs.values import Value, read_value
from rpgrules.engine.words import Text, _, nearest, tidy

describe = cache(types.type_info)


def unwrap(shape: types.Type) -> types.Type:
    return shape.type if isinstance(shape, types.Metadata) else shape


class Reader:
    def __init__(
        self,
        problems: Problems,
        ids: Mapping[str, Collection[str]],
        owners: Mapping[str, str] | None = None,
        has_battle_formulas: bool = True,
    ) -> None:
        """`ids` are those in reach, by kind. `owners` gives the pack of each id out of reach."""
        self.problems, self.ids, self.owners = problems, ids, owners or {}
        self.has_battle_formulas = has_battle_formulas

    def whole(self, value: Any, shape: types.Type, place: Place) -> Any:
        """The value, or None if anything in it is wrong."""
        known = len(self.problems)
        result = self.read(value, shape, place)
        return result if len(self.problems) == known else None

    def read(self, value: Any, shape: types.Type, place: Place) -> Any:
        notes = shape.extra or {} if isinstance(shape, types.Metadata) else {}
        match shape := unwrap(shape):
            case types.AnyType():
                return value
            case types.UnionType(members):
                if value is None and shape.includes_none:
                    return None
                is_object = isinstance(value, dict)
                fitting = (m for m in members if isinstance(m, types.StructType) == is_object)
                chosen = next((m for m in fitting if not isinstance(m, types.NoneType)), members[0])
                return self.read(value, chosen, place)
            case types.CustomType(cls) if cls is Formula:
                return self.formula(value, notes.get("scope", SHEET), place)
            case types.CustomType() if isinstance(value, str):
                return read_value(value, self, place)
            case types.StructType() if isinstance(value, dict):
                return self._struct(value, shape, place)
            case types.DictType() if isinstance(value, dict):
                return self._mapping(value, shape, place)
            case types.CollectionType() if isinstance(value, list):
                return self._list(value, shape, place)
            case types.StrType() if isinstance(value, str):
                if "refers" in notes:
                    return self.reference(value, notes["refers"], place)
                text = tidy(value).casefold() if "folded" in notes else value.strip()
                return self._text(text, shape, place)
            case types.LiteralType(choices) if isinstance(value, str):
                return self._choice(value, [str(choice) for choice in choices], place)
            case types.BoolType() if isinstance(value, bool):
                return value
            case types.IntType(ge=low, le=high) if (
                type(value) in (int, float)
                and value == int(value)
                and (low is None or value >= low)
                and (high is None or value <= high)
            ):
                return int(value)
        self.wrong_value(value, shape, place)
        return None

    def wrong_value(self, value: Any, shape: types.Type, place: Place) -> None:
        outlines: dict[type, str] = {dict: "{…}", list: "[…]"}
        shown = outlines.get(type(value)) or json.dumps(value, ensure_ascii=False)
        message = _("%(value)s does not fit here.", value=shown)
        self.problems.add("shape", place, message, _wanted(shape))

    def formula(self, value: Any, scope: Scope, place: Place) -> Formula | None:
        if type(value) not in (str, int, float):
            self.wrong_value(value, describe(Formula), place)
            return None
        text = as_text(value)
        try:
            formula = compiled(text)
            faults = list(scope.faults(formula, self.ids.get("Stats", ())))
        except FormulaError as fault:
            faults = [fault]
        for each in faults:
            name = str(each.message.parts.get("name", "")).rpartition(".")[2]
            fix = self.missing_dependency(name) or each.fix
            self.problems.add(
                each.kind, replace(place, column=each.column), each.message, fix, text
            )
        return None if faults else formula

    def reference(self, value: str, kind: str, place: Place) -> str:
        wanted = tidy(value).lower() if kind == "Stats" else tidy(value)
        known = self.ids.get(kind, ())
        if wanted not in known:
            message = _("“%(id)s” is none of the %(kind)s in reach.", id=wanted, kind=kind)
            fix = self.missing_dependency(wanted) or nearest(wanted, known)
            self.problems.add("unknown", place, message, fix)
        return wanted

    def unknown_key(self, key: str, keys: Collection[str], place: Place) -> None:
        message = _("There is no key “%(key)s”.", key=key)
        self.problems.add("shape", place.at(key), message, nearest(key, keys))

    def has_room(self, entries: Collection[Any], shape: types.Type, place: Place) -> bool:
        most = getattr(shape, "max_length", None) or limits.LIST_LENGTH
        if len(entries) > most:
            message = _("This list can have %(count)s entries at most.", count=most)
            self.problems.past_limit(place, message)
        return len(entries) <= most

    def missing_dependency(self, wanted: str) -> Text | None:
        owner = self.owners.get(wanted)
        return _("Add “%(pack)s” to Depends.", pack=owner) if owner else None

    def _twice(self, key: str, place: Place) -> None:
        message = _("The key “%(key)s” is written twice.", key=key)
        self.problems.add("shape", place, message, _("Keep only one."))

    def _struct(self, data: dict[str, Any], shape: types.StructType, place: Place) -> Any:
        known = len(self.problems)
        fields = {field.encode_name: field for field in shape.fields}
        found = {}
        for key, value in data.items():
            if field := fields.get(key):
                found[field.name] = self.read(value, field.type, place.at(key))
            else:
                self.unknown_key(key, fields, place)
        for key, field in fields.items():
            if field.required and key not in data:
                message = _("The key “%(key)s” is missing.", key=key)
                self.problems.add("shape", place.at(key), message, _wanted(unwrap(field.type)))
        if len(self.problems) > known:
            return None
        result: Any = shape.cls(**found)
        if isinstance(result, Shape) and (keys := result.lacks()):
            fix = _("Add one of: %(choices)s.", choices=", ".join(keys))
            self.problems.add("shape", place, _("This entry does nothing."), fix)
        return result

    def _mapping(self, data: dict[str, Any], shape: types.DictType, place: Place) -> Any:
        if isinstance(shape.value_type, types.AnyType):
            return data
        found: dict[Any, Any] = {}
        for key, value in data.items():
            name = self.read(key, shape.key_type, place.at(key))
            if name in found:
                self._twice(name, place)
            found[name] = self.read(value, shape.value_type, place.at(key))
        return found

    def _list(self, entries: list[Any], shape: types.CollectionType, place: Place) -> Any:
        if not self.has_room(entries, shape, place):
            return None
        keyed = shape.item_type == describe(Value)
        found = tuple(
            self.read(entry, shape.item_type, place if keyed else place.at(number))
            for number, entry in enumerate(entries, 1)
        )
        keys = [value.key for value in found if value] if keyed else []
        for key in sorted({key for key in keys if keys.count(key) > 1}):
            self._twice(key, place)
        return list(found) if isinstance(shape, types.ListType) else found

    def _text(self, text: str, shape: types.StrType, place: Place) -> str:
        if shape.min_length and not text:
            self.problems.add("shape", place, _("This text is empty."), _wanted(shape))
        if shape.max_length and len(text) > shape.max_length:
            message = _("This text can have %(count)s characters at most.", count=shape.max_length)
            self.problems.past_limit(place, message)
        return text

    def _choice(self, typed: str, choices: list[str], place: Place) -> str | None:
        chosen = next((c for c in choices if c.casefold() == tidy(typed).casefold()), None)
        if chosen is None:
            message = _("“%(entry)s” is not a possible value.", entry=typed)
            self.problems.add("shape", place, message, nearest(typed, choices))
        return chosen


def _wanted(shape: types.Type) -> Text:
    match shape:
        case types.CustomType(cls) if cls is Formula:
            return _("Write a number, or a formula in quotes.")
        case types.StructType() | types.DictType():
            return _("Write an object, in { }.")
        case types.CollectionType():
            return _("Write a list, in [ ].")
        case types.BoolType():
            return _("Write true or false, without quotes.")
        case types.LiteralType(choices):
            return _("Choose from: %(choices)s.", choices=", ".join(map(str, choices)))
        case types.IntType(ge=int(low), le=int(high)):
            return _(
                "Write a whole number from %(low)s to %(high)s, without quotes.", low=low, high=high
            )
        case types.IntType():
            return _("Write a whole number, without quotes.")
    return _("Write a text, in quotes.")
