from typing import Annotated

import pytest

from rpgrules.engine import CLASSIC, Formula, classic, load
from rpgrules.engine.formulas.formula import Scope
from rpgrules.engine.packs.advice import advice
from rpgrules.engine.packs.changes import changes
from rpgrules.engine.packs.shapes import Entity, ItemId, reads
from tests.rpgrules.packs import FROST, hero, modded, pack, patch, problems, saved, skill, texts

SWORD, STOCK = "classic/iron_sword", "classic/merchant"


def stocking(id, item, depends=()):
    stock = [{"Target": STOCK, "Add": {"Stock": [item]}}]
    return pack(id, ["classic_rpg_pack", *depends], Patches=stock)


def test_packs_load_as_listed_each_after_its_dependencies_and_once():
    late, early = stocking("late", SWORD, ["early"]), stocking("early", "classic/robe")
    rules = load(late, CLASSIC, early, late)
    assert [each.id for each in rules.packs] == ["classic_rpg_pack", "early", "late"]
    assert rules.shops[STOCK].stock == ("classic/robe", SWORD)


def test_a_pack_reaches_the_dependencies_of_its_dependencies():
    further = pack("far", ["frost", "stats_engine"], Skills=[skill("Formula=a.str + b.wis")])
    assert "mod/skill" in load(CLASSIC, FROST, further).skills


def test_an_override_replaces_the_whole_entity_and_the_last_one_wins():
    patching = patch(SWORD, id="first", Set={"Name": "Patched"})
    overriding = pack(Items=[{"Id": SWORD, "Type": "sword"}])
    sword = load(CLASSIC, patching, overriding).items[SWORD]
    assert (sword.name, sword.archetypes, sword.modifiers) == (None, (), ())
    assert load(CLASSIC, overriding, patching).items[SWORD].name == "Patched"


def test_a_patch_sets_then_removes_then_adds():
    robe, dagger = "classic/robe", "classic/dagger"
    verbs = {"Add": {"Stock": [robe]}, "Remove": {"Stock": [robe, SWORD]}}
    rules = load(CLASSIC, patch(STOCK, **verbs, Set={"Stock": [robe, dagger, robe]}))
    assert rules.shops[STOCK].stock == (dagger, robe)


def test_a_patch_follows_paths_and_null_clears_a_key():
    changed = {
        "Growth.luk": 9,
        "Growth.int": None,
        "Name.zh": "巫师",
        "Data.a.b": 1,
        "Learns": None,
    }
    mage = load(CLASSIC, patch("classic/mage", Set=changed)).archetypes["classic/mage"]
    assert (mage.growth["luk"].text, "int" in mage.growth, mage.learns) == ("9", False, ())
    assert (mage.title("en"), mage.title("zh-hans")) == ("Mage", "巫师")
    assert (mage.data["a"], mage.data["Portrait"]) == ({"b": 1}, "mage")


def test_remove_finds_an_entry_however_it_is_spelt():
    trait = {"Flat": "FLOOR(agi/4)", "Stat": "atk"}
    rules = load(CLASSIC, patch("classic/rogue", Remove={"Modifiers": [trait]}))
    assert rules.archetypes["classic/rogue"].modifiers == ()


def test_values_are_patched_by_key():
    added = {"Values": ["Cost=mp:9", "tower.Range=Far = 5"]}
    rules = load(CLASSIC, patch("classic/fireball", Remove={"Values": ["Pierce"]}, Add=added))
    fireball = rules.skills["classic/fireball"]
    assert (fireball.cost.amount.text, fireball.pierce, len(fireball.values)) == ("9", 0, 4)
    assert fireball.settings["tower.Range"] == "Far = 5"


def test_a_json_number_means_its_digits():
    rules = modded(Stats=[{"Id": "x", "Formula": 0.29}, {"Id": "y", "Default": 1e-7}])
    assert rules.stats["x"].formula.exact({}) * 100 == 29
    assert rules.stats["y"].default.text == "0.0000001"


def test_what_an_ime_or_a_slip_changes_reads_the_same():
    def written(id, type, stat, kind, values):
        item = {"Id": id, "Type": type, "Modifiers": [{"Stat": stat, "Flat": 1}]}
        return modded(Items=[item], Skills=[skill(*values, type=kind)])

    clean = written("mod/a1", "sword", "atk", "ToEnemy", ["Cost=mp:2", "Stun=35:1", "Pierce=0.5"])
    sloppy = ["Cost ＝ MP：２", " Stun=３５：１ ", "Pierce=０．５"]
    assert changes(clean, written(" mod／a１ ", "Sword ", "ＡＴＫ", "toenemy", sloppy)) == []


def stat(id="x", **keys):
    return pack(Stats=[{"Id": id, **keys}])


def item(**keys):
    return pack(Items=[{"Id": "x", **keys}])


def casts(*values):
    return pack(Skills=[skill(*values, id="x")])


def character(**keys):
    return pack(Characters=[{"Id": "x", "Archetype": "classic/mage", **keys}])


@pytest.mark.parametrize(
    ("faulty", "kind", "entity", "key", "column", "fix"),
    [
        (pack(Item=[]), "shape", "", "Item", None, "“Items”"),
        (pack(Items={}), "shape", "", "Items", None, "[ ]"),
        (pack(Items=[{"Type": "hat"}]), "shape", "", "Items[1].Id", None, "text"),
        (pack(Skills=[{"Id": "x"}]), "shape", "x", "Type", None, "ToEnemy, ToSelf"),
        (stat(formula="1"), "shape", "x", "formula", None, "“Formula”"),
        (stat(Pool="yes"), "shape", "x", "Pool", None, "true or false"),
        (stat(Binds="defense"), "shape", "x", "Binds", None, "“defence”"),
        (stat(Formula=True), "shape", "x", "Formula", None, "number"),
        (stat("level"), "shape", "level", "Id", None, "another id"),
        (stat("Wis"), "shape", "Wis", "Id", None, "a–z"),
        (pack(Items=[{"Id": "../x"}]), "shape", "../x", "Id", None, "letters"),
        (pack(Rules=[{"Id": "damge", "Formula": 1}]), "shape", "damge", "Id", None, "damage"),
        (item(Name={"cn": "剑"}), "shape", "x", "Name.cn", None, "en, zh"),
        (item(Modifiers=[{"Stat": "atk"}]), "shape", "x", "Modifiers[1]", None, "Flat, Percent"),
        (casts("Formula=1", "Range=5"), "shape", "x", "Values", None, "with a dot"),
        (casts("Formula=1", "Formula=2"), "shape", "x", "Values", None, "only one"),
        (casts("Formula=1", "Pierce=50"), "shape", "x", "Values.Pierce", None, "0 to 1"),
        (casts("Formula=1", "RequiredPoint=-1"), "shape", "x", "Values.RequiredPoint", None, "99"),
        (casts("Formula=1", "Cost=4"), "shape", "x", "Values.Cost", None, "colon"),
        (casts("Stun=35"), "shape", "x", "Values.Stun", None, "50:1"),
        (casts("Pierce=1"), "shape", "x", "Values", None, "Formula=…, Stun=…"),
        (pack(depends=["classic_pack"]), "dependency", "", "Depends", None, "“classic_rpg_pack”"),
        (pack(depends=["mod"]), "dependency_loop", "", "Depends", None, "Remove"),
        (
            casts("Formula=3") | {"Depends": []},
            "dependency",
            "x",
            "Values.Formula",
            None,
            "battle_",
        ),
        (pack(Shops=[{"Id": "x"}, {"Id": "x"}]), "duplicate", "x", "Id", None, "another id"),
        (pack(Items=[{"Id": "str"}]), "duplicate", "str", "Id", None, "another id"),
        (stat("str") | {"Depends": []}, "duplicate", "str", "Id", None, "Depends"),
        (pack(Items=[{"Id": SWORD.upper()}]), "duplicate", SWORD.upper(), "Id", None, "same way"),
        (item(Archetypes=["mage"]), "unknown", "x", "Archetypes[1]", None, "“classic/mage”"),
        (stat(Formula="1 + vti"), "unknown", "x", "Formula", 5, "“vit”"),
        (stat(Formula="a.str"), "unknown", "x", "Formula", 1, "“str”"),
        (stat(Formula="str") | {"Depends": []}, "unknown", "x", "Formula", 1, "classic_rpg_pack"),
        (casts("Formula=2 * atk"), "unknown", "x", "Values.Formula", 5, "“a.atk”"),
        (casts("Formula=1", "Cost=mp:b.int"), "unknown", "x", "Values.Cost", 1, "“a.int”"),
        (patch("classic/mge"), "unknown", "classic/mge", "Patches[1]", None, "“classic/mage”"),
        (patch("hp", Set={"Id": "y"}), "shape", "hp", "Patches[1].Set.Id", None, "new entity"),
        (patch("hp", Add={"Group": []}), "shape", "hp", "Patches[1].Add.Group", None, "Set"),
        (patch("hp", Set={"Pool.x": 1}), "shape", "hp", "Patches[1].Set.Pool", None, "whole key"),
        (patch("hp", Set={"Formula": "1 +"}), "syntax", "hp", "Patches[1].Set.Formula", 4, "Put"),
        (stat(Formula="1 + rand(1, 2)"), "rand", "x", "Formula", 5, "fixed"),
        (casts("Formula=1", "Cost=mp:rand(1, 2)"), "rand", "x", "Values.Cost", 1, "fixed"),
        (patch("str", Set={"Formula": "1 + atk"}), "stat_loop", "str", "Formula", 5, "another"),
        (
            item(Modifiers=[{"Stat": "agi", "Flat": "atk"}]),  # by way of the rogue's trait
            *("stat_loop", "x", "Modifiers[1].Flat", 1, "Percent"),
        ),
        (character(Stats={"str": "atk"}), "stat_loop", "x", "Stats.str", None, "another"),
        (casts("Formula=1", "Cost=str:1"), "pool", "x", "Values.Cost", None, "Pool"),
        (item(Use=[{"Stat": "str", "Restore": 1}]), "pool", "x", "Use[1].Restore", None, "Pool"),
        (stat(Binds="attack"), "role", "x", "Binds", None, "null"),
        (character(Equipped=[SWORD]), "shape", "x", "Equipped[1]", None, "Bag"),
        (character(Current={"hp": 30}), "shape", "x", "Current.hp", None, "0 to 29"),
        (character(Level=100), "shape", "x", "Level", None, "1 to 99"),
    ],
)
def test_an_error_names_pack_entity_key_column_and_fix(faulty, kind, entity, key, column, fix):
    (problem,) = problems(faulty)
    place = problem.place
    assert (problem.kind, place.pack, place.entity) == (kind, "mod", entity)
    assert (place.key, place.column) == (key, column)
    assert fix in problem.fix.say()


def test_a_pack_cannot_use_a_sibling_that_it_does_not_depend_on():
    (problem,) = problems(FROST, stocking("mod", "frost/tea"))
    assert problem.fix.say() == "Add “frost” to Depends."


def test_a_clash_is_blamed_on_the_pack_that_made_it():
    found = problems(patch("mp", Set={"Pool": False}))
    assert {(each.place.pack, each.place.entity) for each in found} == {("mod", "mp")}


def test_every_error_is_listed_at_once():
    two_faults = pack("a", Stats=[{"Id": "y", "Formula": "(", "Pol": True}])
    found = problems(b"{", two_faults, casts("Pierce=1"), pack("a"))
    assert sorted(each.kind for each in found) == ["duplicate", "json", "shape", "shape", "syntax"]


def test_a_file_with_a_bom_and_crlf_loads():
    windows = b"\xef\xbb\xbf" + saved(FROST).replace(b"\n", b"\r\n")
    assert changes(load(CLASSIC, FROST), load(CLASSIC, windows)) == []


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ('"Id": "mod",', 12, "comma has nothing after it"),
        ('"Depends": ["a", ]', 16, "comma has nothing after it"),
        ('“Id”: "mod"', 1, "curly quote"),
        ('"Id": “mod”', 7, "curly quote"),
        ('"Id": "mod”', 11, "curly quote"),
        ('"Id”: "mod"', 4, "curly quote"),
        ("'Id': 'mod'", 1, "single quote"),
        ('"Id"： "mod"', 5, "full-width"),
        ('"Data": {"a": ５}', 15, "full-width"),
        ("// mine", 1, "no comments"),
        ('"Id": "mod" "Name": "x"', 13, "missing comma"),
    ],
)
def test_broken_json_has_its_line_column_and_cause(line, column, cause, newline):
    (problem,) = problems(newline.join(["\ufeff{", line, "}"]).encode())
    assert (problem.place.line, problem.place.column) == (2, column)
    assert cause in problem.say()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (b"[]", "one JSON object"),
        (b'```json\n{"Id": "a"}\n```', "before its first"),
        ('{"Id": "法"}'.encode("gbk"), "UTF-8"),
        ('{"Id": "a"}'.encode("utf-16"), "UTF-8"),
        ('{"Id": "a", "Items": [], "Items": []}', "“Items” is written twice"),
        ('{"Id": "a", "Data": {"x": NaN}}', "finite"),
        ('{"Id": "a", "Data": {"x": ' + "9" * 5000 + "}}", "finite"),
        (r'{"Id": "a", "Name": "\ud800"}', "half of a character"),
        (b"[" * 100_000, "32 deep"),
        ({"Id": "battle_formulas"}, "Another pack"),
    ],
    ids=range(11),
)
def test_what_json_would_misread_is_refused(source, cause):
    (problem,) = problems(source)
    assert cause in problem.say()


def many(count, prefix="e"):
    return [{"Id": f"{prefix}{n}"} for n in range(count)]


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


@pytest.mark.parametrize(
    ("most", "packs"),
    [
        (2**20, lambda n: ['{"Id": "mod"}'.ljust(n)]),
        (32, lambda n: [pack(Data=nested(n - 1))]),
        (2000, lambda n: [pack(Items=many(n - 1), Shops=many(1, "s"))]),
        (2000, lambda n: [patch("hp", Set={f"Data.{k}": 1 for k in range(n)})]),
        (2000, lambda n: [patch(STOCK, Add={"Stock": [SWORD] * n})]),
        (32, lambda n: many(n - 1)),
        (64, lambda n: [pack(Stats=many(n - len(classic().stats)))]),
        (32, lambda n: [pack(Slots=many(n - len(classic().slots)))]),
        (64, lambda n: [patch(SWORD, Add={"Modifiers": [{"Stat": "hp", "Flat": 1}] * (n - 1)})]),
        (128, lambda n: [character(Skills=["classic/heal"] * n)]),
        (100, lambda n: [item(Name="n" * n)]),
    ],
)
def test_a_limit_admits_its_number_and_no_more(most, packs):
    load(CLASSIC, *packs(most))
    assert [problem.kind for problem in problems(*packs(most + 1))] == ["limit"]


def test_checking_characters_and_listing_errors_are_bounded():
    heavy = [{"Stat": "luk", "Flat": "9" * 250}] * 64
    crowd = [each | {"Archetype": "a", "Current": {"hp": 1}} for each in many(300)]
    (problem,) = problems(pack(Archetypes=[{"Id": "a", "Modifiers": heavy}], Characters=crowd))
    assert problem.kind == "limit"
    found = problems(pack(Items=[1] * 2000))
    assert (len(found), found[-1].kind) == (201, "limit")


def test_changes_list_each_key_before_and_after():
    found = {change.entity.id: change for change in changes(classic(), load(CLASSIC, FROST))}
    assert (found["frost/witch"].what, found["frost/witch"].kind) == ("added", "Archetypes")
    assert found["classic/fireball"].differences == [("Values.Pierce", "1", None)]
    assert SWORD not in found


def test_gear_that_no_slot_accepts_loads_with_advice():
    rules = load(CLASSIC, item(Type="swrod", Modifiers=[{"Stat": "atk", "Flat": 1}]))
    assert [note.fix.say() for note in advice(rules)] == ["Did you mean “sword”?"]
    assert list(advice(classic())) == []


def test_the_sources_of_rules_make_the_same_rules_again():
    rules = load(CLASSIC, FROST)
    again = load(*rules.sources)
    assert again.fingerprint == rules.fingerprint != classic().fingerprint
    assert texts(again, hero(again, "frost/witch")) == texts(rules, hero(rules, "frost/witch"))


class Monster(Entity, frozen=True, kw_only=True):
    health: Annotated[Formula, reads(Scope(prefixes=(), extra=("storey",)))]
    drops: tuple[ItemId, ...] = ()


def test_a_game_adds_kinds_that_are_checked_and_patched():
    game = pack("game", Monsters=[{"Id": "rat", "Health": "storey * 6"}])
    mod = patch("rat", Add={"Drops": [SWORD]}) | {"Depends": ["game"]}
    rat = load(CLASSIC, game, mod, kinds={"Monsters": Monster}).all(Monster)["rat"]
    assert (rat.health.exact({"storey": 2}), rat.drops) == (12, (SWORD,))
    assert problems(game)[0].place.key == "Monsters"
