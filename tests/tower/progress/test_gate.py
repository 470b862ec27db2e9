"""Buying talents and looks, and what is carried through the gate."""

import json

import pytest
from django.utils.html import escape

from rpgrules import services as packs
from tests.support.rooms import refusal
from tools.rig.careers import GREATSWORD, SWORD, Career
from tower import services
from tower.display.refusals import explain
from tower.models import Run
from tower.progress import crystals, heirlooms, looks
from tower.progress.models import Climber, Line
from tower.rules.state import Gear

LUTES = {
    "Id": "lutes",
    "Depends": ["classic_rpg_pack"],
    "Items": [{"Id": "my/lute", "Name": "<i>Lute</i>", "Type": "sword"}],
}


def hero(user):
    return services.Climb(services.open_run_of(user.pk)).state.hero


def test_a_talent_is_bought_once_and_changes_the_run_that_carries_it(ann, client):
    ann.give(45)
    for talent, told in [
        ("keyring", "Keyring is yours"),
        ("keyring", "already own"),
        ("scout", "not have enough"),
        ("glass", "no longer on offer"),
    ]:
        assert told in client.post("/tower/talents/buy/", {"talent": talent}, follow=True).text
    assert list(Line.objects.order_by("id").values_list("amount", "balance")) == [
        (45, 45),
        (-20, 25),
    ]
    assert "Talent · Keyring" in client.get("/tower/crystals/").text

    client.post("/tower/runs/new/", {"class": "classic/mage", "talent": "keyring", "prepared": 1})
    assert hero(ann.user).purse["brass_key"] == 1
    ann.end("death", services.open_run_of(ann.user.pk))
    assert 'value="keyring" checked' in client.get("/tower/").text


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ({"talent": ["forager", "keyring", "patron"]}, "too_many_talents"),
        ({"talent": "scout"}, "not_owned"),
        ({"talent": "windfall"}, "not_owned"),
        ({"heirloom": "9" * 30}, "no_heirloom"),
        ({"seed": str(2**63)}, "bad_seed"),
    ],
)
def test_the_gate_explains_a_refusal_and_keeps_what_was_typed(ann, client, form, code):
    ann.give(60)
    for talent in ("forager", "keyring", "patron"):
        crystals.buy_talent(ann.user, talent)
    form = {"class": "classic/mage", "seed": "lantern"} | form
    page = client.post("/tower/runs/new/", form, follow=True).text
    assert escape(explain(code)) in page
    assert (f'name="seed" value="{form["seed"]}"' in page, Run.objects.count()) == (True, 0)


def test_a_look_is_bought_or_achieved_and_reaches_the_canvas(ann, client):
    ann.give(10)
    assert refusal(looks.buy, ann.user, "dawn_lantern") == "no_such_offer"
    assert refusal(looks.wear, ann.user, "dawn_lantern") == "not_owned"
    client.post("/tower/looks/change/", {"buy": "jade_lantern"})
    won = ann.end("victory", flasks=0)
    client.post("/tower/looks/change/", {"wear": "cactus_companion"})
    for address in (won.get_absolute_url(), f"/tower/runs/{won.pk}/replay/"):
        page = client.get(address).text
        assert '"id": "jade_lantern", "light": "#5cf0a8"' in page
        assert '"id": "cactus_companion"' in page
    client.post("/tower/looks/change/", {"take_off": "jade_lantern"})
    assert (ann.crystals, list(looks.worn(Climber.objects.get()))) == (0, ["companion"])


def test_an_heirloom_is_kept_with_one_affix_and_worn_in_the_next_run(ann, client):
    won = ann.end("victory", weapon=SWORD)
    assert "Choose an heirloom" in client.get("/tower/").text
    assert client.get("/tower/heirlooms/").text.count('name="choice"') == 2
    keep = f"/tower/runs/{won.pk}/keep/"
    assert "Choose the item" in client.post(keep, {"choice": 2}, follow=True).text
    assert "on your shelf" in client.post(keep, {"choice": 1}, follow=True).text
    assert "already been decided" in client.post(keep, {"choice": 0}, follow=True).text

    (kept,) = ann.shelves
    client.post("/tower/runs/new/", {"class": "classic/warrior", "heirloom": kept.pk})
    worn = hero(ann.user).worn["weapon"]
    assert (worn.base, worn.level, worn.plus, worn.affixes) == (SWORD.base, 1, 0, ("heavy",))


@pytest.mark.parametrize(("ending", "left"), [("death", 0), ("retired", 1), ("victory", 1)])
def test_an_heirloom_is_lost_only_if_its_run_dies_and_is_never_copied(ann, ending, left):
    ann.end(ending, ann.begin(heirloom=ann.inherit().pk), landing=True)
    assert [heirloom.carried_in for heirloom in ann.shelves] == [None] * left
    assert Climber.objects.get().bequest is None


def test_the_endless_floors_neither_risk_an_heirloom_nor_give_another(ann):
    won = ann.end("victory", ann.begin(heirloom=ann.inherit().pk))
    ann.end("death", services.go_on(ann.user, won.pk), floor=11, weapon=GREATSWORD)
    assert (len(ann.shelves), Climber.objects.get().bequest) == (1, None)


def test_a_fourth_heirloom_replaces_one_that_is_at_home(ann):
    first, second, third = (ann.inherit() for _ in range(3))
    won = ann.end("victory", weapon=GREATSWORD)
    ann.begin(heirloom=first.pk)
    assert refusal(heirlooms.keep, ann.user, won.pk, 0) == "shelves_full"
    assert refusal(heirlooms.keep, ann.user, won.pk, 0, first.pk) == "heirloom_away"
    heirlooms.keep(ann.user, won.pk, 0, second.pk)
    assert [it.piece.base for it in ann.shelves] == [SWORD.base, GREATSWORD.base, SWORD.base]
    assert refusal(Career("Bo").begin, heirloom=third.pk) == "no_heirloom"


def test_only_the_latest_choice_waits_and_it_may_be_declined(ann, client):
    earlier, later = ann.end("victory"), ann.end("retired", floor=3, landing=True)
    ann.end("retired", floor=2, landing=True)
    assert refusal(heirlooms.keep, ann.user, earlier.pk, 0) == "no_bequest"
    assert Climber.objects.get().bequest == later
    client.post(f"/tower/runs/{later.pk}/keep/", {"decline": ""})
    assert (Climber.objects.get().bequest, ann.shelves) == (None, [])


def test_an_heirloom_needs_its_class_and_waits_by_name_for_its_pack(ann, client):
    assert refusal(ann.begin, archetype="classic/mage", heirloom=ann.inherit(GREATSWORD).pk) == (
        "heirloom_misfit"
    )
    pack = packs.upload(json.dumps(LUTES).encode(), "lutes.json")
    packs.enable(pack)
    lute = ann.inherit(Gear("found", "my/lute"))
    packs.disable(pack)
    shelves = client.get("/tower/heirlooms/").text
    assert "&lt;i&gt;Lute" in shelves
    assert "switched off" in shelves
    assert "Lute" not in client.get("/tower/").text
    assert refusal(ann.begin, heirloom=lute.pk) == "heirloom_misfit"
    packs.enable(pack)
    ann.begin(heirloom=lute.pk)
    assert hero(ann.user).worn["weapon"].base == "my/lute"
