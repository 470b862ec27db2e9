"""Reporting and blocking, from each place where people meet."""

from datetime import timedelta

import pytest
from django.test import Client

from accounts import services as accounts
from accounts.models import User
from moderation import reports
from moderation.models import Report
from tests.moderation.support import (
    CARDS,
    QUEUE,
    Form,
    browser_of,
    finish,
    give_photo,
    mark_on,
    report_in_room,
    report_line,
    report_profile,
)
from tests.replays.support import Watcher, finished

pytestmark = pytest.mark.django_db


def quoted(report):
    return [(it.text, it.is_reported) for it in report.quotes.order_by("pk")]


def test_a_guest_reports_a_message_with_the_talk_around_it(party, desk):
    party.come("Ann", "Bo")
    for name, text in ("Ann", "hello"), ("Bo", "<b>idiot</b>"), ("Ann", "stop"):
        party.type(name, text)
    assert mark_on(party.page("Bo"), "idiot") is None
    mark = mark_on(party.page("Ann"), "idiot")
    form = Form(party.users["Ann"], f"/r/{party.room.code}/report/", message=mark)
    form.send("<b>idiot", comment="  again\r\nand again ")
    report = Report.objects.get()
    assert (report.accused.name, report.comment) == ("Bo", "again and again")
    assert quoted(report) == [("hello", False), ("<b>idiot</b>", True), ("stop", False)]
    for page in form.reply.text, desk.read(QUEUE), desk.read(report.get_absolute_url()):
        assert "&lt;b&gt;idiot" in page
        assert "<b>idiot" not in page


def test_reporting_changes_nothing_at_the_table(party):
    party.deal("Ann Bo Cy", CARDS)
    party.type("Bo", "whisper", channel="wolves")
    screens = [party.screen(name) for name in party.users]
    before = party.table.room.version, [next_frame() for next_frame in screens]
    report_line(party, "Ann", "whisper")
    assert party.table.room.version == before[0]
    assert [next_frame() for next_frame in screens] == ["", "", ""]


def test_one_can_report_only_what_one_could_read(party):
    party.deal("Ann Bo Cy", CARDS)
    cy, bo, address = party.users["Cy"], party.users["Bo"], f"/r/{party.room.code}/report/"
    before = Form(cy, address, player=bo.pk).choices
    party.type("Bo", "whisper", channel="wolves")
    right_guess = Form(cy, address, message=mark_on(party.page("Ann"), "whisper")).reply
    wrong_guess = Form(cy, address, message="0" * 16).reply
    assert (right_guess.status_code, right_guess.text) == (404, wrong_guess.text)
    assert Form(cy, address, player=bo.pk).choices == before == ["Their name", "How they behave"]
    assert Form(party.users["Ann"], address, player=bo.pk).choices[0] == "whisper"
    outsider = accounts.create_guest("Out")
    assert Form(outsider, address).reply.status_code == 404
    assert Form(outsider, f"/matches/{party.table.match.pk}/report/").reply.status_code == 404
    assert Form(cy, address, player=outsider.pk).reply.status_code == 404
    assert Client().get(address).url.startswith("/login/")


def test_a_report_outlives_a_new_name_a_kick_and_an_abandoned_game(party):
    party.deal("Ann Bo", CARDS, mute_night=False)
    party.type("Ann", "idiot")
    ann = party.users["Ann"]
    form = Form(party.users["Bo"], f"/r/{party.room.code}/report/", player=ann.pk)
    party.ask("Ann", "kick", member=party.member("Bo").pk)
    party.ask("Ann", "abort")
    accounts.rename(ann, "Angel")
    form.send("idiot")
    form.send("Their name")
    assert {(it.topic, it.text) for it in Report.objects.all()} == {
        ("message", "idiot"),
        ("name", "Ann"),
    }


def test_a_form_is_its_openers_alone_and_bad_input_is_named():
    ann, bo, cy = map(accounts.create_guest, ("Ann", "Bo", "Cy"))
    form = Form(ann, f"/players/{bo.pk}/report/")
    refused = form.send("Their name", reason="", comment="keep me")
    assert (refused.status_code, 'value="keep me"' in refused.text) == (400, True)
    assert "at most 300" in form.send("Their name", comment="x" * 301).text
    assert form.send("Their name", exhibit=9).status_code == 400
    assert "expired" in form.send("Their name", evidence="made-up").text
    assert "yourself" in Form(ann, f"/players/{ann.pk}/report/").reply.text
    mine, form.client = form.client, browser_of(cy)
    assert "expired" in form.send("Their name").text
    form.client = mine
    accounts.delete_account(bo)
    assert "has been deleted" in form.send("Their name").text
    assert not Report.objects.exists()


def test_reports_are_limited_by_the_hour_and_a_repeat_counts_once(clock):
    ann, bo = map(accounts.create_guest, ("Ann", "Bo"))
    form = Form(ann, f"/players/{bo.pk}/report/")
    for number in [0, 0, *range(1, reports.REPORTS_PER_HOUR)]:
        assert form.send("How", comment=str(number)).status_code == 200
    assert "10 reports an hour" in form.send("How", comment="more").text
    assert Report.objects.count() == 10
    clock.now += timedelta(minutes=61)
    assert form.send("How", comment="more").status_code == 200


def test_a_reported_avatar_is_kept_though_its_owner_removes_it(desk):
    ann, bo = map(accounts.create_guest, ("Ann", "Bo"))
    jpeg = give_photo(bo)
    assert f"/players/{bo.pk}/report/" in browser_of(ann).get(f"/players/{bo.pk}/").text
    address = f"{QUEUE}{report_profile(ann, bo, 'Their avatar').pk}/avatar.jpg"
    browser_of(bo).post("/account/profile/avatar/remove/")
    assert desk.client.get(address).content == jpeg
    assert browser_of(ann).get(address).status_code == 302


def test_a_finished_match_is_reported_from_its_page_and_its_replay(party):
    match, outsider = finished(party, public=True), accounts.create_guest("Out")
    bo, address = party.users["Bo"], f"{match.get_absolute_url()}report/"
    talk = mark_on(browser_of(outsider).get(match.get_absolute_url()).text, "table-talk")
    whisper = mark_on(Watcher(match, bo, at=999).log, "wolf-whisper")
    assert mark_on(Client().get(match.get_absolute_url()).text, "table-talk") is None
    assert Form(outsider, address, message=whisper).reply.status_code == 404
    Form(outsider, address, message=talk).send("table-talk")
    Form(bo, address, message=whisper).send("wolf-whisper")
    assert quoted(outsider.reports_made.get()) == [("table-talk", True)]
    assert quoted(bo.reports_made.get()) == [("wolf-whisper", True), ("table-talk", False)]
    listed = Form(outsider, address).reply.text
    assert [name for name in ("Ann", "Bo", "Eye") if f">{name}<" in listed] == ["Ann", "Bo"]


def test_behaviour_comes_with_their_last_words(party):
    party.come("Ann", "Bo").type("Bo", "you will lose")
    report = report_in_room(party, "Ann", "Bo", "How")
    assert quoted(report) == [("you will lose", False)]


def test_a_block_hides_words_from_the_blocker_alone_until_it_is_undone(party):
    match = finished(party)
    ann, bo = browser_of(party.users["Ann"]), party.users["Bo"]
    ann.post(f"/players/{bo.pk}/block/")
    assert "table-talk" not in ann.get(match.get_absolute_url()).text
    assert "table-talk" not in Watcher(match, party.users["Ann"], at=999).log
    assert "table-talk" in browser_of(bo).get(match.get_absolute_url()).text
    address = f"/r/{party.room.code}/report/"
    assert "table-talk" in Form(party.users["Ann"], address, player=bo.pk).choices
    assert ">Bo<" in ann.get("/account/blocked/").text
    assert ">Bo<" not in ann.post(f"/players/{bo.pk}/block/", {"undo": ""}, follow=True).text
    assert "table-talk" in ann.get(match.get_absolute_url()).text
    assert "yourself" in browser_of(bo).post(f"/players/{bo.pk}/block/").text


def test_the_download_and_the_deletion_cover_moderation(party, desk):
    party.deal("Ann Bo Cy", CARDS, mute_night=False)
    party.type("Cy", "aside")
    party.type("Bo", "idiot")
    ann, bo, cy = party.users.values()
    report = report_line(party, "Ann", "idiot", comment="my-comment")
    desk.act(report, "hide", "reset_name", sanction="warn", note="my-note")

    def download(user):
        return browser_of(user).get("/account/data.json").json()["moderation"]

    assert download(ann)["reports_made"] == []
    finish(party)
    assert [it["comment"] for it in download(ann)["reports_made"]] == ["my-comment"]
    assert [it["kind"] for it in download(bo)["actions"]] == ["hide", "reset_name", "warn"]
    assert not any(word in str(download(bo)) for word in ("Ann", "Mod", "my-comment"))

    for user in ann, cy:
        accounts.delete_account(user)
    case = desk.read(report.get_absolute_url())
    assert not any(name in case for name in (">Cy<", "by Ann"))
    accounts.delete_account(User.objects.get(pk=bo.pk))
    log = desk.read("/admin/moderation/action/")
    assert not Report.objects.exists()
    assert "Reset the name" in log
    assert not any(word in log for word in ("idiot", ">Bo<", "my-note"))
    for kind in "hide", "reset_name", "warn":
        assert "Undone:" in desk.undo(kind).text
