"""The JSON Schema that lets an editor complete and check a pack."""

from typing import Annotated, Any

from msgspec import Meta, defstruct, field, json

from rpgrules.engine import limits
from rpgrules.engine.formulas.formula import RESERVED_NAMES, Formula
from rpgrules.engine.packs.ids import STAT_ID
from rpgrules.engine.packs.shapes import DAMAGE_RULE, KINDS, Header, Patch


def pack_schema() -> dict[str, Any]:
    lists: Any = [
        (key.lower(), Annotated[list[kind], Meta(max_length=limits.PACK_ENTITIES)], [])  # type: ignore[valid-type]
        for key, kind in (KINDS | {"Patches": Patch}).items()
    ]
    address = ("schema", str, field(default="", name="$schema"))
    pack = defstruct("Pack", [*lists, address], bases=(Header,), frozen=True, kw_only=True)
    definitions = json.schema(pack, schema_hook=_describe)["$defs"]
    definitions["Stat"]["properties"]["Id"] |= {
        "pattern": f"^{STAT_ID}$",
        "not": {"enum": sorted(RESERVED_NAMES)},
    }
    definitions["Rule"]["properties"]["Id"] |= {"enum": [DAMAGE_RULE]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **definitions.pop("Pack"),
        "title": "Duskhall rule pack",
        "$defs": definitions,
    }


def _describe(custom: type) -> dict[str, Any]:
    if custom is Formula:
        return {
            "type": ["string", "number"],
            "maxLength": limits.FORMULA_LENGTH,
            "description": "A number, or a formula such as floor(level / 3) + 1.",
        }
    return {
        "type": "string",
        "pattern": r"^\s*(RequiredPoint|Cost|Formula|Pierce|Stun|[^=]*\.[^=]*)\s*=",
        "description": "RequiredPoint=n, Cost=pool:formula, Formula=…, Pierce=0…1, "
        "Stun=percent:turns, or a game's own key with a dot.",
    }
