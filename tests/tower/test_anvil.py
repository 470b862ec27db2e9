"""The anvil says what each operation would really do."""

import html
import re

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import strip_tags

from tests.tower.rules.stage import Stage, gear
from tower import rules
from tower.display import panels
from tower.display.names import Names

SWORD, RING = "classic/wooden_sword", "classic/silver_ring"
TRINKET = {"Id": "odd", "Depends": ["classic_rpg_pack"], "Items": [{"Id": "bead", "Type": "ring"}]}


def anvil(*worn, bag=(), packs=(), **purse):
    stage = Stage("@", worn=worn, purse={"gold": 500, **purse}, packs=packs)
    stage.hero.bag = list(bag)
    return stage.at_the_anvil()


def markup(stage, name, context):
    shared = {"names": Names(stage.book), "view": stage.view}
    return render_to_string(f"tower/panels/{name}.html", shared | context)


def words(text):
    return " ".join(html.unescape(strip_tags(text)).split())


def benches(stage):
    page = markup(stage, *panels.meeting(rules.panel(stage.book, stage.run), stage.view))
    return [bench.partition(">")[2] for bench in page.split('<details class="bench"')[1:]]


def test_a_bag_items_preview_is_of_the_forging_alone():
    sword = gear("classic/iron_sword", affixes=("keen",))
    stage = anvil(gear(SWORD), bag=[sword])
    offer = next(o for o in stage.offers if o.kind == "enhance" and o.intent.uid == sword.uid)
    change = offer.card.comparison
    assert [(s.stat, s.after - s.before) for s in change.sheet if s.after != s.before] == [
        ("atk", 1)
    ]
    assert change.won == change.lost == ()
    worn, carried = map(words, benches(stage))
    assert "Once worn:" in carried
    assert "Once worn:" not in worn
    assert "In place of" not in worn + carried


def test_only_what_is_worn_is_called_so():
    shown = benches(anvil(gear(SWORD), bag=[gear("classic/oak_staff")]))
    assert ["· worn" in words(bench) for bench in shown] == [True, False]


def test_a_gem_is_sure_and_the_risk_is_the_old_ones():
    (bench,) = benches(anvil(gear(SWORD, socket=True, gem="jade"), garnet=1))
    assert "You get the Jade back 50% of the time" in words(bench)
    assert "50% chance" not in words(bench)


def test_a_favour_is_a_token_like_any_other_and_is_explained():
    stage = anvil(gear(SWORD), free_enhancement=1)
    page = markup(stage, *panels.meeting(rules.panel(stage.book, stage.run), stage.view))
    assert "−1" not in words(page)
    assert len(re.findall(r"free_enhancement[^>]*>1<", page)) == 2  # held, and as the price
    assert "Your next enhancement is free." in words(page)


def test_an_enhancement_that_changes_nothing_says_so_and_what_it_leads_to():
    (odd,), (even,) = (benches(anvil(gear(RING, plus=plus))) for plus in (0, 1))
    assert re.search(
        r"\+1 changes no stat. It is the step to \+2, which gives: \w+ \d+→", words(odd)
    )
    assert "changes no stat" not in words(even)
    (bead,) = benches(anvil(gear("bead", plus=1), packs=[TRINKET]))
    assert "It counts only toward awakening." in words(bead)


def test_the_way_to_awakening_is_counted_at_the_anvil_and_in_the_bag():
    stage = anvil(gear(SWORD, affixes=("keen",), plus=2, kills=7))
    bag = markup(stage, "bag", panels.bag(rules.inventory(stage.book, stage.run), stage.view))
    for page in (*benches(stage), bag):
        assert "Enhanced +2 of +4 · kills while worn 7 of 15" in words(page)


@pytest.mark.parametrize(
    ("language", "name", "other"), [("en", "Armour", "Defence"), ("zh-hans", "护甲", "防御")]
)
def test_armour_has_one_name(language, name, other):
    glossary = rules.open_book().glossary(language)
    assert glossary["def"]["name"] == name
    assert other.lower() not in str(glossary).lower()
    with translation.override(language):
        assert other not in words(benches(anvil(gear("classic/leather_armour")))[0])
