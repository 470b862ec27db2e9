"""Which packs load, and in what order."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from rpgrules.engine import limits
from rpgrules.engine.errors import Place, Problems
from rpgrules.engine.packs.files import PackFile
from rpgrules.engine.packs.ids import is_well_formed
from rpgrules.engine.packs.reader import Reader, describe
from rpgrules.engine.packs.shapes import Header, Kinds
from rpgrules.engine.words import _, nearest, tidy

BATTLE_FORMULAS = "battle_formulas"
# The engine's own parts. A pack may name them, though only battle_formulas must be asked for.
BUILT_IN = (BATTLE_FORMULAS, "stats_engine", "equipment", "items_base", "characters_engine")
HEADER_KEYS = ("Id", "Name", "Depends", "Data")


@dataclass
class Pack:
    header: Header
    file: PackFile
    lists: dict[str, list[Any]]  # its entities by kind, and its patches, still unread
    reach: set[str] = field(default_factory=set)  # itself, and all that it depends on

    @property
    def id(self) -> str:
        return self.header.id


def in_order(files: Iterable[PackFile], kinds: Kinds, problems: Problems) -> list[Pack]:
    """As listed, each after its dependencies, once. Leaves out those that cannot load at all."""
    listed: dict[str, Pack] = {}
    for file in files:
        if not (pack := _open(file, kinds, problems)):
            continue
        if pack.id in BUILT_IN or listed.setdefault(pack.id, pack).file.data != file.data:
            message = _("Another pack has the id “%(id)s”.", id=pack.id)
            problems.add("duplicate", Place(pack.id, key="Id"), message, _("Choose another id."))
        if len(listed) > limits.GAME_PACKS:
            message = _("A game can have %(count)s packs at most.", count=limits.GAME_PACKS)
            problems.past_limit(Place(pack.id), message)
            problems.raise_any()

    ordered: list[Pack] = []
    can_load = dict.fromkeys(BUILT_IN, True)

    def visit(name: str, path: tuple[str, ...]) -> bool:
        if name in can_load:
            return can_load[name]
        place = Place(path[-1] if path else name, key="Depends")
        if name in path:
            loop = " → ".join((*path[path.index(name) :], name))
            message = _("These packs depend on each other: %(loop)s.", loop=loop)
            problems.add("dependency_loop", place, message, _("Remove one of the dependencies."))
            return False
        if name not in listed:
            message = _("The pack “%(pack)s” is not loaded.", pack=name)
            otherwise = _("Load or enable that pack too, or remove it from Depends.")
            others = [other for other in (*listed, *BUILT_IN) if other != place.pack]
            problems.add("dependency", place, message, nearest(name, others, otherwise))
            return False
        pack = listed[name]
        needs = [visit(needed, (*path, name)) for needed in pack.header.depends]
        can_load[name] = all(needs)
        if can_load[name]:
            further = (listed[needed].reach for needed in pack.header.depends if needed in listed)
            pack.reach = {name, *pack.header.depends}.union(*further)
            ordered.append(pack)
        return can_load[name]

    for name in listed:
        visit(name, ())
    return ordered


def id_of(file: PackFile) -> str:
    """Empty if it has none."""
    return tidy(file.data["Id"]) if isinstance(file.data.get("Id"), str) else ""


def _steps_in(patch: Any) -> int:
    verbs = patch.values() if isinstance(patch, dict) else ()
    return max(1, sum(len(keys) for keys in verbs if isinstance(keys, dict)))


def _open(file: PackFile, kinds: Kinds, problems: Problems) -> Pack | None:
    data, reader = file.data, Reader(problems, {})
    name = id_of(file)
    place = Place(name or file.label)
    about = {key: data[key] for key in HEADER_KEYS if key in data}
    header = reader.whole(about, describe(Header), place)
    lists = {}
    for key, value in data.items():
        if key not in (*kinds, "Patches"):
            if key not in (*HEADER_KEYS, "$schema"):
                reader.unknown_key(key, [*HEADER_KEYS, *kinds, "Patches"], place)
        elif isinstance(value, list):
            lists[key] = value
        else:
            reader.wrong_value(value, describe(list), place.at(key))

    if sum(len(lists.get(kind, ())) for kind in kinds) > limits.PACK_ENTITIES:
        message = _("A pack can have %(count)s entities at most.", count=limits.PACK_ENTITIES)
    elif sum(map(_steps_in, lists.get("Patches", ()))) > limits.PATCH_STEPS:
        message = _("A pack’s patches can change %(count)s keys at most.", count=limits.PATCH_STEPS)
    elif header and is_well_formed(name, "", place.at("Id"), problems):
        return Pack(replace(header, id=name, depends=tuple(map(tidy, header.depends))), file, lists)
    else:
        return None
    problems.add("limit", place, message, _("Split it into packs that depend on each other."))
    problems.raise_any()
    return None
