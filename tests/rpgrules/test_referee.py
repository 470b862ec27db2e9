import json

import pytest

from lobby.referee import answer
from tests.rpgrules.packs import FROST, pack

MAGE = {"Archetype": "classic/mage"}


def play(*commands, characters=(MAGE, MAGE), **setup):
    script = {
        "game": "rpgrules",
        "setup": {"characters": characters, **setup},
        "commands": commands,
    }
    return answer(json.dumps(script).encode())


def test_a_script_uses_every_command():
    reply = play(
        {"seat": 1, "do": "set_archetype", "archetype": "frost/witch"},
        {"seat": 1, "do": "set_level", "level": 2},
        {"seat": 1, "do": "equip", "item": "frost/hood"},
        {"seat": 1, "do": "cast", "skill": "frost/shard", "target": 2},
        {"seat": 1, "do": "use", "item": "frost/tea"},
        {"seat": 1, "do": "unequip", "slot": "head"},
        {"seat": 1, "do": "check", "stat": "wis", "difficulty": 12},
        {"seat": 2, "do": "end_turn"},
        characters=[{"Bag": ["frost/hood", "frost/tea"]}, {"Stats": {"hp": 100, "def": 7}}],
        packs=[FROST],
        dice=[10, 1, 3, 7],
    )
    assert reply["start"]["seats"]["1"]["hint"] == "no_archetype"
    assert reply["steps"][3]["facts"]["last"] == {"amount": 17, "stunned": True}
    facts = reply["steps"][-1]["facts"]
    witch, dummy = facts["seats"].values()
    assert (witch["text"]["focus"], witch["bag"], witch["points"]) == ("9/11", ["frost/hood"], 2)
    assert (dummy["current"]["hp"], dummy["stun"]) == (83, 1)
    assert (facts["last"], facts["dice_left"]) == ({"total": 12, "success": True}, 1)
    assert facts["shops"] == {"classic/merchant": ["frost/tea"], "frost/stall": ["frost/tea"]}


@pytest.mark.parametrize(
    "command",
    [
        "cast",
        {"do": "timeout"},
        {"seat": 1, "do": "timeout"},
        {"seat": 3, "do": "end_turn"},
        {"seat": True, "do": "end_turn"},
        {"seat": 1, "do": "set_level", "level": 1.5},
        {"seat": 1, "do": "check", "stat": "charm", "difficulty": 1},
        {"seat": 1, "do": "check", "stat": "cha", "difficulty": "1"},
        {"seat": 1, "do": "cast", "skill": ["classic/fireball"], "target": 2},
        {"seat": 1, "do": "cast", "skill": "classic/fireball"},
        {"seat": 1, "do": "cast", "skill": "classic/fireball", "target": 9},
        {"seat": 1, "do": "cast", "skill": "classic/power_strike", "target": 2},
    ],
)
def test_a_refused_command_changes_nothing_and_takes_no_die(command):
    reply = play(command, dice=[1])
    (step,) = reply["steps"]
    assert (step["accepted"], step["facts"]) == (False, reply["start"])
    assert step["reason"]


@pytest.mark.parametrize(
    "setup",
    [
        {"characters": []},
        {"characters": [MAGE] * 9},
        {"characters": [{"Archetype": "classic/bard"}]},
        {"characters": [MAGE | {"Equipped": ["classic/dagger", "classic/oak_staff"]}]},
        {"characters": [MAGE | {"Current": {"hp": -1}}]},
        {"characters": [MAGE | {"Current": {"str": 1}}]},
        {"characters": [{"Stats": {"str": "atk"}}]},
        {"characters": [{"Stats": {"str": "rand(1, 6)"}}]},
        {"dice": [1.5]},
        {"packs": [pack(depends=["absent"])]},
    ],
)
def test_an_illegal_setup_is_an_error(setup):
    assert set(play(**setup)) == {"error"}
