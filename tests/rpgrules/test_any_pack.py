"""Whatever a pack holds, it is refused clearly, or else it loads and everything works with it."""

import json
from copy import deepcopy

import pytest
from django.contrib.auth.models import AnonymousUser
from django.test import RequestFactory
from django.urls import resolve
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from rpgrules import engine, shelf
from rpgrules.engine import CLASSIC, PackError, classic, load
from rpgrules.engine.packs.changes import changes
from rpgrules.engine.packs.schema import pack_schema
from rpgrules.pages.sparring import rules_key
from tests.rpgrules.packs import BARD, FROST, pack, patch, saved, skill


def paths(value, path=()):
    inner = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in inner:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


def at(value, path):
    return at(value[path[0]], path[1:]) if path else value


PATHS = list(paths(FROST))
KEYS = sorted({key for path in PATHS for key in path if isinstance(key, str)})
WORDS = [*KEYS, *classic().entities, "health", "-9", "level / 0", "Formula=b.health", "Cost=hp:9"]
plausible = st.sampled_from([*WORDS, *(at(FROST, path) for path in PATHS)])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | plausible,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS) | st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def damaged(draw):
    """A full pack with one part replaced, which gets much further than JSON made from nothing."""
    data, (*way, last) = deepcopy(FROST), draw(st.sampled_from(PATHS))
    at(data, way)[last] = draw(anything)
    return json.dumps(data)


dotted = st.lists(st.sampled_from(KEYS), min_size=1, max_size=3).map(".".join)
patches = st.builds(
    lambda target, verb, key, value: patch(target, **{verb: {key: value}}),
    st.sampled_from(list(classic().entities)),
    st.sampled_from(["Set", "Remove", "Add"]),
    dotted,
    anything | st.lists(anything, max_size=2),
)
cut = st.builds(
    lambda n, junk: saved(FROST)[:n] + junk + saved(FROST)[n + 1 :],
    st.integers(0, len(saved(FROST))),
    st.binary(max_size=2),
)


@settings(max_examples=200)
@given(damaged() | patches | anything.map(json.dumps) | cut)
def test_any_json_gives_playable_rules_or_clear_errors(source):
    try:
        rules = load(CLASSIC, source)
    except PackError as error:
        found = error.problems
    else:
        changes(classic(), rules)
        first, *_, last = (engine.new_character(rules, id, 3) for id in rules.archetypes)
        battle = engine.duel.start(rules, "cards", first, last, seed=0)
        assert engine.tactics.take_turn(rules, battle).log
        return
    assert all(each.place.pack and each.fix.say() and each.say().encode() for each in found)


TAG = '<script>"x"</script>'
ODD_PACKS = {
    "markup": pack(
        Name=TAG,
        Data={"Words": {"hat": TAG}},
        Stats=[{"Id": "x", "Name": TAG, "Group": TAG, "Pool": True, "Data": {"About": TAG}}],
        Slots=[{"Id": "s", "Name": TAG, "Accepts": ["hat", TAG]}],
        Items=[
            {"Id": "i", "Name": TAG, "Type": TAG, "Modifiers": [{"Stat": "mp", "Flat": "-x"}]},
            {"Id": "p", "Name": TAG, "Use": [{"Stat": "x", "Permanent": "max(1, 2, -level)"}]},
        ],
        Skills=[skill("Cost=x:0", "Formula=if(a.x < b.health, abs(a.x), 1)") | {"Name": TAG}],
        Archetypes=[
            {"Id": "odd", "Name": TAG, "Learns": [{"Skill": "mod/skill"}], "StartsWith": ["i"]}
        ],
    ),
    "names that templates use": pack(
        Stats=[{"Id": id} for id in ("items", "values", "names", "lines", "raw")],
        Archetypes=[{"Id": "odd", "Data": {"Portrait": [], "About": 1}}],
        Items=[{"Id": "职业.x:1", "Data": {"Icon": {}, "About": {"en": []}}}],
        Data={"Words": 3},
    ),
    "no roles": pack(
        Stats=[{"Id": id} for id in ("hp", "atk", "def")],
        Slots=[{"Id": "weapon"}],
        Archetypes=[{"Id": "odd", "StartsWith": ["classic/dagger"]}],
        Characters=[{"Id": "classic/drillmaster"}],
    ),
    "extremes": pack(
        Stats=[{"Id": "x", "Formula": "+".join("1" * 128)}],
        Items=[{"Id": "p", "Use": [{"Stat": "vit", "Permanent": -(10**9)}]}],
        Skills=[skill("RequiredPoint=0", "Stun=100:99", type="ToSelf")],
        Archetypes=[
            {
                "Id": "odd",
                "Growth": {"vit": 10**9, "str": "-level"},
                "Modifiers": [{"Stat": "hp", "Percent": 10**9}, {"Stat": "mp", "Percent": -500}],
                "Learns": [{"Skill": "mod/skill"}],
            }
        ],
    ),
}


@pytest.mark.parametrize("name", ODD_PACKS)
def test_every_page_shows_an_odd_pack_as_text(db, name, monkeypatch):
    rules = load(CLASSIC, ODD_PACKS[name])
    monkeypatch.setattr(shelf, "current", lambda: shelf.Shelf(rules, [], {}))
    build = f"?class=odd&dose.p=2&partner=odd&seed=1&rules={rules_key(rules)}"
    for page in ("", "classes/odd/", "gear/", "skills/", "rules/", "builder/", "spar/"):
        for moves in ("", "&moves=2") if page == "spar/" else ("",):
            request = RequestFactory().get(f"/rulebook/{page}{build}{moves}")
            request.user, match = AnonymousUser(), resolve(request.path)
            response = match.func(request, **match.kwargs)
            assert response.status_code == 200
            assert "<script>" not in response.text
            assert ("&lt;script&gt;" in response.text) == (name == "markup")


def test_the_schema_accepts_good_packs_and_finds_slips():
    Draft202012Validator.check_schema(schema := pack_schema())
    validator = Draft202012Validator(schema)
    for good in (json.loads(CLASSIC), json.loads(BARD) | {"$schema": "pack.schema.json"}, FROST):
        validator.validate(good)
        load(CLASSIC, good)
    for bad in (
        {},
        pack(Item=[]),
        pack(Stats=[{"Id": "Wis"}]),
        pack(Stats=[{"Id": "x", "Formula": []}]),
        pack(Skills=[skill("Formla=1")]),
        pack(Characters=[{"Id": "x", "Level": 100}]),
    ):
        assert not validator.is_valid(bad)
