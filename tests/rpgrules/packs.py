"""Packs and characters for the tests."""

import json
import re

import pytest

from rpgrules import engine
from rpgrules.engine import CLASSIC, PackError, load
from tests.support.programs import ROOT

MANUAL = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


BARD = examples("json")[0]
# Uses every key that a pack can have.
FROST = {
    "Id": "frost",
    "Name": "Frost",
    "Depends": ["classic_rpg_pack"],
    "Stats": [
        {"Id": "focus", "Formula": "wis + level", "Pool": True},
        {"Id": "wis", "Group": "Attributes", "Default": 5},
    ],
    "Slots": [{"Id": "head", "Accepts": ["hat"]}],
    "Items": [
        {
            "Id": "frost/hood",
            "Name": {"en": "Hood", "zh": "兜帽"},
            "Type": "hat",
            "Archetypes": ["frost/witch"],
            "Modifiers": [{"Stat": "wis", "Flat": 2}],
        },
        {
            "Id": "frost/tea",
            "Use": [{"Stat": "wis", "Permanent": 1}, {"Stat": "focus", "Restore": "rand(1, 4)"}],
            "Data": {"Icon": "frost", "Tags": ["warm"]},
        },
    ],
    "Skills": [
        {
            "Id": "frost/shard",
            "Type": "ToEnemy",
            "Values": ["Cost=focus:2", "Pierce=0.5", "Stun=10:2", "Formula=a.wis * 2", "x.Y=5"],
        }
    ],
    "Archetypes": [
        {
            "Id": "frost/witch",
            "Growth": {"wis": "6 + level"},
            "Modifiers": [{"Stat": "mp", "Percent": 10}],
            "Learns": [{"Level": 1, "Skill": "frost/shard"}],
            "StartsWith": ["frost/hood"],
        }
    ],
    "Characters": [
        {
            "Id": "frost/hag",
            "Archetype": "frost/witch",
            "Level": 3,
            "Stats": {"vit": 9},
            "Skills": ["classic/heal"],
            "Bag": ["frost/tea"],
            "Equipped": ["frost/hood"],
            "Current": {"hp": 30},
        }
    ],
    "Shops": [{"Id": "frost/stall", "Stock": ["frost/tea"]}],
    "Rules": [{"Id": "damage", "Formula": "max(0, raw - armour)"}],
    "Patches": [
        {"Target": "classic/merchant", "Add": {"Stock": ["frost/tea"]}},
        {"Target": "classic/mage", "Set": {"Growth.luk": "4 + level", "Name.en": "Wizard"}},
        {"Target": "classic/fireball", "Remove": {"Values": ["Pierce"]}},
        {"Target": "frost/tea", "Remove": {"Data.Tags": ["warm"]}, "Add": {"Data.More": [1]}},
    ],
}


def pack(id="mod", depends=("classic_rpg_pack",), **lists):
    return {"Id": id, "Depends": list(depends), **lists}


def patch(target, id="mod", **verbs):
    return pack(id, Patches=[{"Target": target, **verbs}])


def skill(*values, type="ToEnemy", id="mod/skill"):
    return {"Id": id, "Type": type, "Values": list(values)}


def saved(data):
    return json.dumps(data, indent=2, ensure_ascii=False).encode()


def modded(**lists):
    return load(CLASSIC, pack(**lists))


def problems(*packs):
    with pytest.raises(PackError) as caught:
        load(CLASSIC, *packs)
    return caught.value.problems


def hero(rules, archetype, level=1, *gear):
    who = engine.give(rules, engine.new_character(rules, archetype, level), *gear)
    for item in gear:
        who = engine.equip(rules, who, item)
    return engine.filled(rules, who)


def custom(rules, *skills, **stats):
    own = {stat: str(value) for stat, value in stats.items()}
    return engine.filled(rules, engine.Character(own_stats=own, own_skills=skills))


def texts(rules, who):
    return {id: line.text(who.current) for id, line in engine.sheet_of(rules, who).lines.items()}
