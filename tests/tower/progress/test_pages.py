"""The journal, a run's page, the lore, the profile, the download and the admin."""

import json
import re
from io import BytesIO

from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import Image

from accounts.models import User
from pictures import drawing_process
from tools.rig.careers import SWORD, Career
from tower import access, payloads, rules, services
from tower.models import Share
from tower.progress import crystals, last_turns, stats
from tower.progress.models import Entry, Line
from tower.progress.views import pages
from tower.rules import Intent
from tower.rules.results import earnings


def listed(client, query=""):
    page = client.get(f"/tower/journal/?{query}").text
    return re.findall(r"/tower/runs/(.{36})/summary/", page)


def summary(run):
    return f"/tower/runs/{run.pk}/summary/"


def download(client):
    return json.loads(client.get("/account/data.json").getvalue())["tower"]


def test_the_journal_filters_orders_and_pages_ones_own_runs(ann, client, monkeypatch):
    monkeypatch.setattr(pages, "PER_PAGE", 3)
    won = ann.end("victory", bosses=9)
    runs = [
        won,
        ann.end("death", services.go_on(ann.user, won.pk), bosses=9),
        ann.end("death", ann.begin(archetype="classic/mage", nightmare=1)),
        ann.end("retired", ann.begin(seed=5)),
    ]
    Career("Bo").end("death")
    won, endless, mage, seeded = (str(run.pk) for run in runs)
    for query, found in {
        "": [seeded, mage, endless],
        "page=2": [won],
        "ending=death": [mage, endless],
        "class=classic/mage": [mage],
        "nightmare=１": [mage],
        "kind=endless": [endless],
        "kind=seeded": [seeded],
        "kind=plain&order=score": [won, endless, mage],
        "page=x&ending=%00&nightmare=-1&order=seed": [seeded, mage, endless],
    }.items():
        assert listed(client, query) == found, query
    assert listed(Client()) == []


def test_the_last_ten_turns_are_those_of_the_journal(ann):
    run = ann.begin(seed=1)
    intents = [Intent("set_out"), Intent("move", "up"), Intent("choose", id="skip")]
    for number, intent in enumerate([*intents, *[Intent("wait")] * 12, Intent("retire")], 1):
        climb = services.play(ann.user.pk, run.pk, number, intent).climb
    told, last = last_turns.last_turns(climb), climb.state.tally.turns
    assert [turn.number for turn in told] == list(range(last - 9, last + 1))
    assert [text for _tone, text in told[-1].lines] == ["You wait.", "You leave the Tower alive."]


def test_the_ending_panel_tells_what_was_earned_and_leads_on(ann):
    run = ann.end("victory", bosses=9, weapon=SWORD)
    panel = payloads.whole(services.Climb(run))["panel"]
    told = ["+40 soul crystals", "Nightmare 1 unlocked", "Achievement: First Light"]
    assert [it for it in (*told, "/tower/heirlooms/", summary(run)) if it not in panel] == []


def test_a_run_is_private_until_shared_and_its_picture_is_drawn_once(ann, client, monkeypatch):
    run, stranger = ann.end("death", bosses=2, weapon=SWORD), Client()
    share, picture = f"/tower/runs/{run.pk}/share/", f"/tower/runs/{run.pk}/preview/zh-hans.png"

    def statuses():
        return [stranger.get(address).status_code for address in (summary(run), picture)]

    stranger.force_login(Career("Bo").user)
    stranger.post(share)
    assert statuses() == [404, 404]
    client.post(share)
    page = Client().get(summary(run)).text
    assert all(it in page for it in ("og:image", "Iron sword +4", "/replay/", str(run.seed)))
    assert "What this run earned" not in page
    assert Image.open(BytesIO(stranger.get(picture).content)).size == (1200, 630)
    monkeypatch.setattr(drawing_process, "run", None)
    assert statuses() == [200, 200]
    assert stranger.get(picture.replace("zh-hans", "fr")).status_code == 404
    client.post(share, {"stop": ""})
    assert statuses() == [404, 404]


def test_a_victorys_seed_stays_secret_until_its_endless_floors_are_over(ann, client):
    won = ann.end("victory")

    def is_told():
        return [
            str(won.seed) in text for text in (client.get(summary(won)).text, str(download(client)))
        ]

    assert is_told() == [False, False]
    sequel = services.go_on(ann.user, won.pk)
    assert is_told() == [False, False]
    assert (download(client)["runs_withheld"], client.get(summary(sequel)).status_code) == (1, 404)
    ann.end("death", sequel)
    assert is_told() == [True, True]
    assert summary(sequel) in client.get(summary(won)).text
    assert summary(won) in client.get(summary(sequel)).text
    assert download(client)["runs"][0]["moves"] == [{"do": "wait"}]


def test_an_open_daily_and_its_endless_run_show_nowhere_until_it_closes(ann, client, monkeypatch):
    daily = ann.end("victory", ann.begin_daily(), bosses=9, weapon=SWORD, met=["hexstone"])
    endless = ann.end("death", services.go_on(ann.user, daily.pk), floor=13)
    staff = Client()
    staff.force_login(User.objects.create_superuser("Root"))

    def leaks():
        data, own = str(download(client)), client.get(summary(endless)).text
        return [
            "iron_sword" in data,
            "hexstone" in data,
            "'seed'" in data,
            "Iron sword" in own,
            "Sentry" in own,
            stats.section(None, ann.user) is not None,
            "hexstone" in staff.get("/admin/progress/meeting/").text,
        ]

    client.post(f"/tower/runs/{daily.pk}/share/")
    assert leaks() == [False] * 7
    monkeypatch.setattr(access, "_seals", [])
    assert leaks() == [True] * 7
    assert Client().get(summary(daily)).status_code == 404


def test_lore_opens_as_it_is_met(ann, client):
    ann.end("death", met=["ooze"])
    index = client.get("/tower/lore/").text
    assert ["Sentry" in index, "Ooze" in index, "Hexstone" in index] == [True, True, False]
    assert client.get("/tower/lore/hexstone/").status_code == 404
    book = rules.open_book()
    chapters = earnings.pages(book).values()
    ann.end("death", met=[id for ids in chapters for id in ids])
    for id in (ids[-1] for ids in chapters):
        assert f"<h1>{book.name(id)}</h1>" in client.get(f"/tower/lore/{id}/").text
    assert client.get("/tower/lore/dusk_king/").context["floor"] == 9
    sentry = client.get("/tower/lore/sentry/").context
    assert (sentry["deaths"], sentry["meeting"].runs, sentry["specimen"].armour) == (2, 2, 1)


def test_the_profile_counts_real_runs_by_class_with_streaks(ann, client):
    ann.end("victory")
    won = ann.end("victory", bosses=9)
    ann.end("death", services.go_on(ann.user, won.pk), floor=14)
    ann.end("death", ann.begin(archetype="classic/mage"), floor=2)
    ann.end("victory", ann.begin(nightmare=1))
    ann.end("retired", floor=0)
    ann.end("death", ann.begin(seed=3))
    shown = stats.section(None, ann.user)
    assert shown["total"] == stats.Tally(
        played=4, won=3, score=won.result.score, floor=9, nightmare=1
    )
    assert [(id, tally.rate) for id, tally in shown["classes"]] == [
        ("classic/warrior", 100),
        ("classic/mage", 0),
    ]
    assert [shown[key] for key in ("streak", "best_streak")] == [1, 2]
    assert shown["endless"].floor == 14
    assert [point.value for point in shown["charts"][2].points] == ["100%", "100%", "67%", "75%"]
    assert "Score, run by run" in Client().get(reverse("records:profile", args=[ann.user.pk])).text


def test_pages_make_as_many_queries_for_many_runs_as_for_few(ann, client):
    names = ("journal", "ledger", "lore", "achievements", "talents", "looks", "heirlooms")
    addresses = [reverse(f"progress:{name}") for name in names]
    addresses += ["/tower/", reverse("records:profile", args=[ann.user.pk])]

    def queries(address):
        with CaptureQueriesContext(connection) as made:
            assert client.get(address).status_code == 200
        return len(made)

    ann.inherit()
    ann.end("death", bosses=2)
    client.get("/tower/")
    few = list(map(queries, addresses))
    ann.inherit()
    for bosses in range(5):
        ann.end("death", bosses=bosses + 9, longest_chain=bosses)
    crystals.buy_talent(ann.user, "forager")
    assert list(map(queries, addresses)) == few


def test_an_admin_reads_everything_and_deletes_it_only_with_its_user(ann, admin_client):
    bo = Career("Bo")
    bo.end("death", bosses=2)
    ann.give(5).inherit()
    run = ann.end("victory", ann.begin(heirloom=ann.shelves[0].pk), weapon=SWORD, met=["ooze"])
    services.go_on(ann.user, run.pk)
    for model in (
        *apps.get_app_config("progress").get_models(),
        *set(apps.get_app_config("tower").get_models()) - {Share},  # a column of the runs' page
    ):
        listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        for address in (listing, f"{listing}{model.objects.last().pk}/change/"):
            page = admin_client.get(address)
            assert (page.status_code, str(run.seed) in page.text) == (200, False), address
    line = f"/admin/progress/line/{Line.objects.last().pk}/delete/"
    assert admin_client.post(line, {"post": "yes"}).status_code == 403
    admin_client.post(f"/admin/accounts/user/{ann.user.pk}/delete/", {"post": "yes"})
    assert (Entry.objects.get().user, Line.objects.get().user) == (bo.user, bo.user)
