"""Applies a patch's Set, Remove and Add to an entity."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import NODEFAULT, json, structs
from msgspec import inspect as types

from rpgrules.engine import limits
from rpgrules.engine.errors import Place
from rpgrules.engine.packs import values
from rpgrules.engine.packs.reader import Reader, describe, unwrap
from rpgrules.engine.packs.shapes import Entity, Names, Patch
from rpgrules.engine.words import _, tidy

# Takes what is at the end of a path, and its type. Gives what to put there; None clears the key.
Edit = Callable[[Any, types.Type, Place], Any]
ANY = types.AnyType()


class Patcher:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.problems = reader, reader.problems

    def apply(self, entity: Entity, patch: Patch, place: Place) -> Entity:
        """A step that is at fault is reported and left out."""
        verbs: list[tuple[str, dict[str, Any], Callable[..., Any]]] = [
            ("Set", patch.set, self._set),
            ("Remove", patch.remove, self._remove),
            ("Add", patch.add, self._add),
        ]
        for verb, arguments, edit in verbs:
            for path, argument in arguments.items():
                known, steps = len(self.problems), [tidy(step) for step in path.split(".")]
                if steps[0] == "Id":
                    message = _("A patch cannot change an Id.")
                    fix = _("Define a new entity instead.")
                    self.problems.add("shape", place.at(verb).at("Id"), message, fix)
                elif len(steps) > limits.PACK_DEPTH:
                    message = _("A pack can nest %(count)s deep at most.", count=limits.PACK_DEPTH)
                    self.problems.past_limit(place.at(verb).at(path), message)
                else:
                    shape = describe(type(entity))
                    new = self._edit(entity, shape, steps, partial(edit, argument), place.at(verb))
                    entity = new if len(self.problems) == known else entity
        return entity

    def _edit(self, old: Any, shape: types.Type, steps: list[str], edit: Edit, place: Place) -> Any:
        if not steps:
            return edit(old, shape, place)
        (key, *rest), shape = steps, unwrap(shape)
        if isinstance(shape, types.UnionType) and describe(Names) in shape.types:
            old, shape = old if isinstance(old, Names) else Names(old, old), describe(Names)
        if shape == ANY and isinstance(old, dict | None):
            shape = types.DictType(ANY, ANY)

        if isinstance(shape, types.DictType):
            name, entries = self.reader.read(key, shape.key_type, place.at(key)), dict(old or {})
            entries[name] = self._edit(
                entries.get(name), shape.value_type, rest, edit, place.at(key)
            )
            if entries[name] is None:
                del entries[name]
            return entries
        if not isinstance(shape, types.StructType):
            message = _("This is no object, so a path cannot lead into it.")
            fix = _("Set the whole key. To change a list, use Add and Remove.")
            self.problems.add("shape", place, message, fix)
            return None
        fields = {field.encode_name: field for field in shape.fields}
        if not (field := fields.get(key)):
            self.reader.unknown_key(key, fields, place)
            return None
        known = len(self.problems)
        new = self._edit(getattr(old, field.name), field.type, rest, edit, place.at(key))
        if new is None and field.required and len(self.problems) == known:
            self.reader.wrong_value(None, unwrap(field.type), place.at(key))
        if new is None:
            new = field.default if field.default_factory is NODEFAULT else field.default_factory()
        return structs.replace(old, **{field.name: new})

    def _set(self, value: Any, old: Any, shape: types.Type, place: Place) -> Any:
        return None if value is None else self.reader.read(value, shape, place)

    def _remove(self, entries: list[Any], old: Any, shape: types.Type, place: Place) -> Any:
        if not self._is_list(old, shape, place):
            return None
        if _holds_values(shape):
            keys = {self._bare_key(entry, place) for entry in entries}
            return tuple(value for value in old if value.key not in keys)
        unwanted = {_identity(entry) for entry in self.reader.whole(entries, shape, place) or ()}
        return old and type(old)(entry for entry in old if _identity(entry) not in unwanted)

    def _add(self, entries: list[Any], old: Any, shape: types.Type, place: Place) -> Any:
        if not self._is_list(old, shape, place):
            return None
        joined = [*(old or ()), *(self.reader.whole(entries, shape, place) or ())]
        if _holds_values(shape):
            joined = list({value.key: value for value in joined}.values())
        self.reader.has_room(joined, unwrap(shape), place)
        return tuple(joined) if isinstance(old, tuple) else joined

    def _is_list(self, old: Any, shape: types.Type, place: Place) -> bool:
        if isinstance(old, tuple | list) or (shape == ANY and old is None):
            return self.reader.has_room(old or (), unwrap(shape), place)
        message = _("Add and Remove work only on lists.")
        self.problems.add("shape", place, message, _("Use Set for this key."))
        return False

    def _bare_key(self, entry: Any, place: Place) -> str | None:
        if not isinstance(entry, str):
            self.reader.wrong_value(entry, types.StrType(), place)
            return None
        key, text = values.split(entry)
        if values.is_key(key, self.problems, place) and text is not None:
            fix = _("Write it like this: %(example)s", example=json.encode(key).decode())
            self.problems.add("shape", place, _("Remove takes only the keys of Values."), fix)
        return key


def _holds_values(shape: types.Type) -> bool:
    return bool(getattr(unwrap(shape), "item_type", None) == describe(values.Value))


def _identity(entry: Any) -> bytes:
    """Equal for equal entries, however a formula in them is spaced."""
    return json.encode(entry, enc_hook=lambda part: str(part).replace(" ", ""), order="sorted")
