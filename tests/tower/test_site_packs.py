"""A site's pack works in the Tower as written, or its author is told why it would not."""

import json
from hashlib import sha256

import pytest
from django.core.management import call_command

from rpgrules import services as packs
from rpgrules.engine import PackError
from rpgrules.models import Pack
from tests.tower.packs import SAGE
from tests.tower.test_web import Player
from tower import editions, payloads
from tower.display.names import Names

pytestmark = pytest.mark.django_db


def pack(id="mine", **lists):
    return {"Id": id, "Depends": ["classic_rpg_pack"], **lists}


def with_value(value):
    return pack(Skills=[{"Id": "my/zap", "Type": "ToEnemy", "Values": ["Formula=1", value]}])


def with_data(kind, **data):
    return pack(**{kind: [{"Id": "my/it", "Data": data}]})


def upload(data):
    return packs.upload(json.dumps(data).encode(), "pack.json")


def enabled_unchecked(data):
    text = json.dumps(data)
    digest = sha256(text.encode()).hexdigest()
    return Pack.objects.create(pack_id=data["Id"], source=text, digest=digest, position=1)


def checkpack(data, tmp_path, capsys):
    (file := tmp_path / "pack.json").write_text(json.dumps(data))
    try:
        call_command("checkpack", file)
    except SystemExit as stop:
        return stop.code, capsys.readouterr().out
    return 0, capsys.readouterr().out


CLASH = pack(
    Items=[{"Id": "tower/stiletto"}], Shops=[{"Id": "my/stall", "Stock": ["tower/stiletto"]}]
)
MISSPELT = with_data("Archetypes", Perk="tower/ambsh")
FAULTY = {
    "A game of this hall uses it.": CLASH,
    "One of the Monsters has this id": pack(Items=[{"Id": "tower/sentry"}]),
    "Another pack has the id": pack("tower_pack"),
    "Did you mean “tower/ambush”?": MISSPELT,
    "Did you mean “Perk”?": with_data("Items", perk="tower/ambush"),
    "whole number of gold": with_data("Items", Price="25"),
    "Did you mean “tower.Range”?": with_value("tower.Rnage=3"),
    "Did you mean “tower.Uses”?": with_value("twoer.Uses=3"),
    "Did you mean “frost”?": with_value("tower.Element=Frost"),
    "from 0 to 999": with_value("tower.Range=far"),
    "bound to health": pack(Patches=[{"Target": "hp", "Set": {"Binds": None}}]),
}


@pytest.mark.parametrize("message", FAULTY)
def test_what_the_tower_could_not_use_is_refused(message, tmp_path, capsys):
    status, report = checkpack(FAULTY[message], tmp_path, capsys)
    assert (status, message in report) == (1, True), report
    assert "to Depends" not in report
    with pytest.raises(PackError, match=message.rstrip("?")):
        upload(FAULTY[message])


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (SAGE, "No errors."),
        (with_value("chess.Range=far"), "No errors."),
        (with_data("Archetypes", Perk="ambush"), "No errors."),
        (with_data("Items", price=3), "Did you mean “Price”?"),
        (with_data("Items", Icon="swrod"), "Did you mean “sword”?"),
        (pack(Items=[{"Id": "flask"}]), "a word of its own"),
    ],
)
def test_what_is_only_doubtful_passes(data, advice, tmp_path, capsys):
    status, report = checkpack(data, tmp_path, capsys)
    assert (status, advice in report) == (0, True), report


def test_a_pack_that_was_enabled_with_a_slip_still_loads_and_blocks_no_other(admin_client):
    old = enabled_unchecked(MISSPELT)
    packs.enable(upload(SAGE))
    assert {"my/it", "sage/sage"} <= set(editions.current_book().rules.archetypes)
    assert "tower/ambush" in admin_client.get(f"/admin/rpgrules/pack/{old.pk}/change/").text


def test_the_admin_is_told_that_the_tower_leaves_an_enabled_pack_out(admin_client):
    old = enabled_unchecked(CLASH)
    assert "Enabled, but left out of: The Tower" in admin_client.get("/admin/rpgrules/pack/").text
    assert "Choose another id." in admin_client.get(f"/admin/rpgrules/pack/{old.pk}/change/").text
    packs.enable(upload(SAGE))
    packs.disable(old)


def test_the_gate_opens_under_a_pack_that_leaves_nobody_able_to_climb(client):
    enabled_unchecked(FAULTY["bound to health"])
    assert client.get("/tower/").status_code == 200


def test_potions_and_skills_say_what_they_do():
    packs.enable(upload(SAGE))
    ann = Player("sage/sage")
    bag = payloads.panel(ann.climb, payloads.Subject("bag"))
    for told in (
        "Health + (a roll of 2 to 9)",
        "50% chance to stun for 2 turns · Cost: Calm of the deep lake 30",
        "Damage: your Intellect + 2 · Range 4 · Frost · 3 uses a floor",
        "Heals: 5 · 2 uses a floor",
    ):
        assert told in bag
    potion = Names(ann.climb.book).about("classic/strength_potion")
    assert potion.startswith("Strength +1 for the whole run")
