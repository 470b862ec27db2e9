import html
import re
from itertools import count

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from rpgrules import services
from rpgrules.engine import Formula, classic
from rpgrules.pages import time_limit
from rpgrules.pages.formula_text import FormulaText
from rpgrules.pages.sparring import rules_key
from tests.rpgrules.packs import FROST, pack, saved

pytestmark = pytest.mark.django_db
ROGUE = {
    "class": "classic/rogue",
    "level": "2",
    "wear.weapon": "classic/iron_sword",
    "dose.classic/strength_potion": "1",
}
BOUT = ROGUE | {"seed": "1", "rules": rules_key(classic())}


def words(markup):
    return " ".join(html.unescape(strip_tags(markup)).split())


@pytest.fixture
def read(client):
    def page(path, query=None, language="en"):
        response = client.get(
            f"/rulebook/{path}", query, HTTP_ACCEPT_LANGUAGE=language, follow=True
        )
        assert response.status_code == 200
        return words(response.text)

    with translation.override("en"):  # a request leaves its language active
        yield page


def enable(data):
    services.enable(services.upload(saved(data), "pack.json"))


@pytest.mark.parametrize(
    ("formula", "prose"),
    [
        (
            "a.atk * 1.5 + rand(0, a.str / 2)",
            "your Attack × 1.5 + (a roll of 0 to your Strength ÷ 2)",
        ),
        ("floor(vit / 2)", "Vitality ÷ 2, rounded down"),
        ("((1 + 2)) * 3 - (4 - 5) / (6 * 7)", "(1 + 2) × 3 − (4 − 5) ÷ (6 × 7)"),
        ("-(level + 1)", "−(Level + 1)"),
        ("(1 < 2) == (3 >= 4)", "(1 < 2) = (3 ≥ 4)"),
        ("b.health / b.hp", "target’s current Health ÷ target’s maximum Health"),
        (
            "if(luk > 5, min(1, 2, 3), 0)",
            "(1, 2 or 3, whichever is lower) if Luck > 5, otherwise 0",
        ),
    ],
)
def test_a_formula_reads_as_words_with_only_the_brackets_that_it_needs(formula, prose):
    assert words(FormulaText(classic()).formula(Formula(formula))) == prose


@pytest.mark.parametrize(
    ("path", "english", "chinese"),
    [
        ("", "Warrior 41 → 209", "战士 41 → 209"),
        ("?stat=mp&to=99", "Mage 27 → 762", "法师 27 → 762"),
        ("classes/classic/rogue/", "Attack + (Agility ÷ 4, rounded down)", "敏捷 ÷ 4，向下取整"),
        ("classes/classic/rogue/", "2 7 12 5 6 9 9 34 14 12 3 7", "2 7 12 5 6 9 9 34 14 12 3 7"),
        ("gear/", "Attack +5 Only for Warrior Rogue", "攻击 +5 仅限 战士 盗贼"),
        ("skills/", "35% chance, for 1 turn", "35% 几率，持续 1 回合"),
        ("rules/", "12 + Vitality × 3 + Level × 2", "12 + 体力 × 3 + 等级 × 2"),
    ],
)
def test_the_rulebook_is_in_both_languages(read, path, english, chinese):
    for language, expected in (("en", english), ("zh-CN", chinese)):
        assert expected.replace(" ", "") in read(path, None, language).replace(" ", "")


def test_the_home_page_leads_to_the_rulebook_and_it_to_the_schema(client):
    assert 'href="/rulebook/"' in client.get("/").text
    assert 'href="/rulebook/pack.schema.json"' in client.get("/rulebook/rules/").text
    assert client.get("/rulebook/pack.schema.json").json()["required"] == ["Id"]
    assert client.get("/rulebook/classic_rpg_pack.json").json()["Id"] == "classic_rpg_pack"
    assert client.get("/rulebook/classes/classic/robe/").status_code == 404


@pytest.mark.parametrize("typed", [{}, {"level": " ２　", "dose.classic/strength_potion": "０１"}])
def test_the_builder_shows_each_part_of_a_number(read, typed):
    assert (
        "Attack 18 (+8) Strength 8 + Level 2 10 "
        "Rogue trait · Agility 12 ÷ 4, rounded down +3 Iron sword +5"
    ) in read("builder/", ROGUE | typed)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        *(({"level": bad}, "from 1 to 99") for bad in ("", "0", "100", "2.5", "²", "9" * 5000)),
        (
            {"dose.classic/strength_potion": "100"},
            "Strength potion: enter a whole number from 0 to",
        ),
        ({"class": "classic/mage"}, "Iron sword does not suit this class"),
        ({"class": "gone"}, "That class is not in the rulebook."),
        ({"wear.body": "\0"}, "That item is not in the rulebook."),
    ],
)
def test_the_builder_says_what_it_cannot_take(read, change, message):
    assert message in read("builder/", ROGUE | change)


def test_a_modders_entities_get_fitting_pictures(client):
    enable(FROST)
    page = "".join(client.get(f"/rulebook/{path}").text for path in ("", "gear/", "skills/"))
    for picture in ("#hat", "#frost", "#stun", "#drop", "#gem", "wanderer.svg"):
        assert picture in page


def test_long_lists_are_paged_and_every_potion_can_be_tried(client, read):
    potions = [{"Id": f"p{n}", "Use": [{"Stat": "luk", "Permanent": n}]} for n in range(70)]
    enable(pack(Items=potions, Archetypes=[{"Id": f"class{n}"} for n in range(4)]))
    assert ("class3" in read(""), "class3" in read("?page=2")) == (False, True)
    link = re.findall(
        r'href="/rulebook/(builder/\?.*?)"', client.get("/rulebook/gear/?page=2").text
    )
    assert "Luck 74" in read(link[-1])


def test_a_menu_battle_is_played_from_its_address(read):
    page = read("spar/", BOUT | {"moves": "1-0"})
    for line in ("You On guard for the next hit.", "meets a guard and deals", "Attack deals 12."):
        assert line in page
    assert page == read("spar/", BOUT | {"moves": "1-0"})
    assert "You win the bout!" in read("spar/", BOUT | {"level": "50", "moves": "0"})
    assert "You are down." in read("spar/", BOUT | {"moves": "0-0"})


def test_each_new_battle_has_its_own_dice(client):
    first, second = (client.get("/rulebook/spar/", ROGUE).url for _ in range(2))
    assert first != second


@pytest.mark.parametrize(
    "edit",
    [
        *({"moves": bad} for bad in ("9", "-1", "x", "4", "0-0-0", "0-" * 3000, "9" * 5000)),
        {"form": "cards", "moves": "0-0-0-0"},
        {"seed": "x"},
        {"partner": "classic/robe"},
    ],
    ids=range(10),
)
def test_an_edited_address_is_refused(read, edit):
    assert "This address is not that of a battle." in read("spar/", BOUT | edit)


def test_a_battle_does_not_go_on_under_other_rules(read):
    enable(FROST)
    assert "The rules have changed" in read("spar/", BOUT | {"moves": "0"})
    assert "frost/hag Level 3 Health 30/45" in read("spar/", ROGUE | {"partner": "frost/hag"})


@pytest.mark.parametrize("path", ["", "builder/", "spar/"])
def test_a_page_gives_up_on_work_that_takes_too_long(read, monkeypatch, path):
    monkeypatch.setattr(time_limit, "thread_time", count().__next__)  # a second for each step
    assert "Too much to work out" in read(path, BOUT | {"dose.classic/strength_potion": "3"})
