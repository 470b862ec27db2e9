"""No content without a handler, a text in both languages, and art."""

import re
from pathlib import Path

import pytest

import tower
from tower import rules
from tower.rules import hooks
from tower.rules.geometry.grid import TERRAIN
from tower.rules.hero import moving
from tower.rules.packs.book import short
from tower.rules.state import ELEMENTS

BOOK = rules.open_book()
ROOT = Path(tower.__file__).parent
ART = ROOT.parent / "static" / "tower" / "art"
SOURCE = "".join(file.read_text() for file in (ROOT / "rules").rglob("*.py"))
TESTS = "".join(file.read_text() for file in Path(__file__).parent.glob("test_*.py"))
REACTIONS = list(BOOK.reactions.values())
DOORS = {f"{metal}_door": f"door_{metal}" for metal in ("brass", "silver", "dusk")}


def test_the_content_is_all_there():
    kinds = (BOOK.monsters, BOOK.elite_affixes, BOOK.bosses, BOOK.runes, BOOK.affixes, BOOK.sets)
    kinds += (BOOK.gems, BOOK.rarities, BOOK.nightmares, BOOK.floors, REACTIONS)
    kinds += (BOOK.talents, BOOK.mutators, BOOK.achievements)
    assert list(map(len, kinds)) == [10, 6, 9, 28, 15, 3, 4, 4, 25, 9, 6, 9, 8, 10]


def test_every_id_has_a_handler():
    perks = (id for id, perk in BOOK.perks.items() if not perk.boosts)
    ids = {*BOOK.species, *BOOK.elite_affixes, *perks, *REACTIONS, *BOOK.fixtures}
    # What every guard, door, stair and brazier does is in the engine itself.
    assert ids - hooks.HANDLED == {"sentry", "brazier", *DOORS, *moving.WAYS_UP}
    assert set(BOOK.bosses) == set(hooks.MECHANIC.handlers)
    assert hooks.HANDLED.issubset(BOOK.terms)


def test_every_value_of_the_tuning_is_read_and_every_nightmare_changes_one():
    read_by_stat = {"monster_health", "monster_attack", "health_percent", "attack_percent"}
    assert {name for name in BOOK.values if f'"{name}"' not in SOURCE} <= read_by_stat
    for nightmare in BOOK.nightmares.values():
        assert set() < set(nightmare.changes) <= set(BOOK.values)
    for id, twist in BOOK.twists.items():
        assert set(twist.changes) <= set(BOOK.values)
        assert twist.changes or id in hooks.HANDLED


def test_every_piece_is_named_by_a_test():
    ids = (*BOOK.species, *BOOK.elite_affixes, *BOOK.runes, *BOOK.affixes, *BOOK.sets, *REACTIONS)
    ids += tuple(BOOK.twists)
    assert [id for id in ids if f"def test_{id}" not in TESTS and f'("{id}",)' not in TESTS] == []


def test_every_id_has_its_texts_in_both_languages():
    verbs = {"buy", "take", "rune", "reroll", "skip", "equip", "unequip", "use", "salvage"}
    for id in (*BOOK.terms, *BOOK.rules.items, *BOOK.rules.skills, *BOOK.rules.archetypes):
        for text in (BOOK.name,) if id in verbs else (BOOK.name, BOOK.about):
            assert re.fullmatch("[A-Z0-9+][^{}\u4e00-\u9fff]+", text(id, "en")), id
            assert re.fullmatch("[^{}]*[\u4e00-\u9fff][^{}]*", text(id, "zh-hans")), id


@pytest.mark.parametrize(
    ("folder", "ids"),
    [
        ("monsters", BOOK.monsters),
        ("bosses", BOOK.bosses),
        ("elites", BOOK.elite_affixes),
        ("runes", BOOK.runes),
        ("gems", BOOK.gems),
        ("sets", BOOK.sets),
        ("rarities", BOOK.rarities),
        ("reactions", REACTIONS),
        ("elements", ELEMENTS),
        ("terrain", TERRAIN.values()),
        ("items", BOOK.rules.items),
        ("skills", BOOK.rules.skills),
        ("heroes", BOOK.rules.archetypes),
        ("tiles", [f"{theme}-floor-1" for theme in (*BOOK.floors, "camp", "landing")]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_id_has_art(folder, ids):
    assert [id for id in ids if not (ART / folder / f"{id.split('/')[-1]}.svg").is_file()] == []


def test_every_fixture_has_art():
    drawn = {file.stem for folder in ("objects", "npcs") for file in (ART / folder).iterdir()}
    aliases = DOORS | {"training_ground": "training_dummy"}
    assert {aliases.get(short(id), id) for id in BOOK.fixtures} <= drawn
