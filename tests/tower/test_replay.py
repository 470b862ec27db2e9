"""Watching a finished run, and sparring at the camp."""

import re

import pytest
from msgspec.json import decode, encode

from accounts.services import create_guest
from rpgrules import services as packs
from tests.rpgrules.packs import saved
from tests.tower.test_web import BARD, RETIRE, Player
from tower import rules
from tower.bots import BOTS
from tower.models import Run, Share
from tower.replay import batches
from tower.rules.geometry.grid import FOG

pytestmark = pytest.mark.django_db


@pytest.fixture
def ann(client, monkeypatch):
    """A finished run of 25 moves in reels of 10, with the view that she had after each."""
    monkeypatch.setattr(batches, "BATCH", 10)
    ann = Player().enter()
    bot = BOTS["smart"](ann.climb.book)
    ann.views = {}
    while (climb := ann.climb).run.number < 24:
        played = ann.play(bot.decide(rules.screen(climb.book, climb.state)))
        ann.views[played.climb.run.number] = rules.as_json(played.climb.view)
    ann.play(RETIRE)
    ann.address = f"/tower/runs/{ann.id}/replay/"
    client.force_login(ann.user)
    return ann


def merged(old, patch):
    if not isinstance(patch, dict):
        return patch
    kept = {key: value for key, value in (old or {}).items() if key not in patch}
    return kept | {k: merged((old or {}).get(k), v) for k, v in patch.items() if v is not None}


def watch(client, ann, sight):
    views = {}
    for index in range(3):
        reel = client.get(f"{ann.address}reels/{index}/", {"sight": sight}).json()
        view = reel["view"]
        for number, step in enumerate(reel["steps"], index * 10 + 1):
            views[number] = view = merged(view, step["changes"])
    return views


def test_a_replay_shows_what_the_hero_saw_and_applies_no_intent(client, ann, monkeypatch):
    monkeypatch.delattr(rules, "apply")
    watched = watch(client, ann, "hero")
    assert max(watched) == 25
    for number, view in ann.views.items():
        assert merged(None, watched[number]) == merged(None, decode(encode(view)))


def test_without_fog_it_shows_the_whole_floor(client, ann):
    seen, whole = watch(client, ann, "hero")[5], watch(client, ann, "all")[5]
    level = batches.moment(ann.climb, 5).state.level
    assert len(seen["monsters"]) < len(whole["monsters"]) == len(level.monsters)
    assert FOG in "".join(seen["tiles"].values())
    assert FOG not in "".join(whole["tiles"].values())

    boss = {"name": "monster", "id": next(each.id for each in level.monsters if each.boss)}
    assert client.get(f"{ann.address}panels/5/", boss).status_code == 404
    assert (
        "Porter" in client.get(f"{ann.address}panels/5/", boss | {"sight": "all"}).json()["panel"]
    )


def test_its_page_lists_the_maps_and_its_panels_show_what_was_on_offer(client, ann):
    chapters = re.findall(r'<option value="(\d+)">([^×<]+)<', client.get(ann.address).text)
    assert [number for number, _title in chapters] == ["0", "2"]
    assert "Choose a rune" in client.get(f"{ann.address}panels/2/?name=open").json()["panel"]
    for wrong in ("reels/3/", "panels/26/?name=bag", "panels/2/?name=seed", "panels/2/"):
        assert client.get(ann.address + wrong).status_code == 404


def test_only_a_finished_run_is_replayed_and_for_others_only_once_shared(client, ann):
    def statuses(run_id):
        paths = ("", "reels/0/?sight=all", "panels/0/?name=bag")
        return {client.get(f"/tower/runs/{run_id}/replay/{path}").status_code for path in paths}

    assert statuses(Player(user=ann.user).id) == {404}
    client.logout()
    assert statuses(ann.id) == {404}
    Share.objects.bulk_create(Share(run=run) for run in Run.objects.all())
    assert statuses(ann.id) == {200}


def test_sparring_keeps_to_the_packs_that_the_run_began_with(client):
    packs.enable(pack := packs.upload(saved(BARD), "bards.json"))
    ann = Player("my/bard")
    packs.disable(pack)
    address = f"/tower/runs/{ann.id}/spar/"
    client.force_login(ann.user)
    page = client.get(address, {"level": 99}, follow=True)
    assert "class=my%2Fbard&level=3" in page.redirect_chain[-1][0]
    for shown in ("Drillmaster", "Back to the camp", f'hx-get="{address}"'):
        assert shown in page.text
    client.force_login(create_guest("Bo"))
    assert client.get(address).status_code == 404
