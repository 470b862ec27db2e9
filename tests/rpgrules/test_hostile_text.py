"""Reading a pack takes time in proportion to its size. A slower reader would not finish these."""

import json

import pytest

from rpgrules import checking
from rpgrules.engine import PackError
from tests.rpgrules.packs import pack

SIZE = 240_000
TEXTS = {
    "spaces": "1" + " " * 4 * SIZE + "x",
    "marks": "a" + "\u0301" * SIZE + "\u0316" * SIZE,
    "letters": "a" * 4 * SIZE + "!",
    "parts": "a/" * 2 * SIZE + "/",
    "digits": "9" * 4 * SIZE,
}


def skill(value):
    return pack(Skills=[{"Id": "zap", "Type": "ToEnemy", "Values": ["Formula=1", value]}])


def places(text):
    yield {"Id": text}
    yield {"Id": "mod", "Depends": [text]}
    yield {"Id": "mod", text: 1}
    for key in ("Stun", "Cost", "Pierce", "RequiredPoint", "tower.Range", "tower.Element"):
        yield skill(f"{key}={text}")
    yield skill(f"{text}=1")
    yield skill(f"tower.{text}=1")
    for item in ({"Id": text}, {"Type": text}, {"Archetypes": [text]}, {"Data": {text: 1}}):
        yield pack(Items=[{"Id": "it"} | item])
    for key in ("Perk", "Icon"):
        yield pack(Items=[{"Id": "it", "Data": {key: text}}])
    for patch in ({"Target": text}, {"Set": {text: 1}}, {"Remove": {"Values": [text]}}):
        yield pack(Patches=[{"Target": "classic/heal"} | patch])


def errors_in(data):
    try:
        return checking.examine([json.dumps(data, ensure_ascii=False)]).errors
    except PackError as error:
        return error.problems


@pytest.mark.parametrize("name", TEXTS)
def test_a_megabyte_of_awkward_text_is_read_wherever_it_stands(name):
    verdicts = [errors_in(data) for data in places(TEXTS[name])]
    assert sum(map(bool, verdicts)) >= 15
    assert not any("1 MiB" in error.say() for errors in verdicts for error in errors)
