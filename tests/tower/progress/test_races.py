"""Tabs racing for crystals and heirlooms. They run again on PostgreSQL."""

from functools import partial

import pytest

from tests.lobby.test_races import race
from tools.rig.careers import SWORD, Career
from tower import services
from tower.models import Run
from tower.progress import crystals, heirlooms, looks, settling
from tower.progress.models import Line


@pytest.fixture
def ann(transactional_db):
    return Career()


def test_racing_purchases_spend_each_crystal_once(ann):
    ann.give(30)
    purchases = [
        partial(crystals.buy_talent, ann.user, id) for id in ("forager", "keyring", "patron")
    ]
    purchases.append(partial(looks.buy, ann.user, "moon_lantern"))
    assert race(purchases) == ["no_crystals"] * 3 + ["ok"]
    ann.give(200)
    assert race([partial(crystals.buy_talent, ann.user, "scout")] * 4) == ["ok"] + ["owned"] * 3
    assert ann.crystals == sum(Line.objects.values_list("amount", flat=True))


def test_racing_tabs_keep_one_heirloom_and_take_it_on_one_run(ann):
    won = ann.end("victory", weapon=SWORD)
    keeps = [partial(heirlooms.keep, ann.user, won.pk, choice % 2) for choice in range(4)]
    assert race(keeps) == ["no_bequest"] * 3 + ["ok"]
    (kept,) = ann.shelves
    assert race([partial(ann.begin, heirloom=kept.pk)] * 4) == ["ok"] * 4
    assert Run.objects.exclude(pk=won.pk).get() == ann.shelves[0].carried_in


def test_racing_catch_ups_pay_once(ann, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(settling, "settle", lambda climb: None)
        run = ann.end("victory", bosses=2)
    assert race([lambda: settling.settle(services.Climb(run))] * 4) == ["ok"] * 4
    assert (ann.crystals, Line.objects.count()) == (9, 1)
