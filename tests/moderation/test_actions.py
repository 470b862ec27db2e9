"""Each action of a moderator: what it does, what its subject is told, and its undoing."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError
from django.test import Client

from accounts import photos
from accounts import services as accounts
from accounts.models import User
from moderation import actions, ranks
from moderation.models import Action, Report
from pictures.models import Album
from tests.moderation.support import (
    CARDS,
    LOG,
    QUEUE,
    Desk,
    Form,
    browser_of,
    finish,
    fresh,
    give_photo,
    report_line,
    report_profile,
)
from tests.replays.support import Watcher, command, finished, short_game
from tests.support.rooms import refusal

pytestmark = pytest.mark.django_db


def told(user, language="en"):
    return browser_of(fresh(user), language).get("/account/").text


def test_a_dismissal_settles_like_reports_tells_nobody_and_can_be_undone(party, desk):
    party.come("Ann", "Bo", "Cy").type("Bo", "harmless")
    report, _twin = (report_line(party, name, "harmless") for name in ("Ann", "Cy"))
    assert "harmless" not in desk.act(report, dismiss="").text
    assert desk.read(f"{QUEUE}?settled").count("harmless") == 2
    assert "moderator" not in told(party.users["Bo"])
    desk.undo("dismiss")
    assert desk.read(QUEUE).count("harmless") == 2
    assert "Undone by Mod" in desk.read(LOG)


def test_hiding_redraws_open_pages_and_reaches_the_record(party, desk):
    party.deal("Ann Bo", CARDS, mute_night=False)
    for text in "buy gold", "fair words", "buy gold":
        party.type("Bo", text)
    next_frame, report = party.screen("Ann"), report_line(party, "Ann", "buy gold")
    next_frame()
    desk.act(report, "hide", reason="spam")
    frame = next_frame()
    assert (frame.count("Hidden by a moderator"), "buy gold" in frame) == (2, False)
    assert "fair words" in frame
    assert "Reason: Spam or advertising" in told(party.users["Bo"])
    finish(party)
    ann, match = party.users["Ann"], party.table.match
    log = f"{match.get_absolute_url()}log.txt"
    assert "buy gold" not in browser_of(ann).get(log).text + Watcher(match, ann, at=9999).log
    desk.undo("hide")
    assert next_frame().count("buy gold") == 2
    assert "put your message back" in told(party.users["Bo"])


def test_the_note_on_a_key_offer_is_moderated_as_chat_is(manor, desk, admin):
    party = manor(round=7, keys=[5])
    admin.client.post("/admin/accounts/sitesettings/1/change/", {"blocked_words": "darn"})
    offer = {"do": "give", "target": 1}
    assert refusal(command, party, "Ed", **offer, note="DARN") == "blocked_word"
    desk.act(party.users["Ed"], sanction="mute")
    assert refusal(command, party, "Ed", **offer, note="rude note") == "muted"
    desk.undo("mute")
    command(party, "Ed", **offer, note="rude note")
    party.type("Ed", "over")
    assert party.page("Ann").count("rude note") == 2  # in the log, and in the question to her
    report = report_line(party, "Bo", "rude note")
    assert report.accused.name == "Ed"
    desk.act(report, "hide")
    assert "rude note" not in party.page("Ann") + party.page(None)
    desk.undo("hide")
    assert party.page("Ann").count("rude note") == 2


def test_a_warning_stays_in_the_readers_language_until_it_is_read(desk):
    bo = accounts.create_guest("Bo")
    for _double_tap in range(2):
        desk.act(bo, sanction="warn", note="<i>last time</i>")
    assert Action.objects.count() == 1
    assert "原因：辱骂或骚扰" in told(bo, "zh-hans")
    assert "&lt;i&gt;last time" in told(bo)
    seen = bo.notices.get().pk
    desk.act(bo, sanction="warn", reason="spam")
    browser_of(bo).post("/account/notices/", {"up_to": seen})
    assert ("last time" in told(bo), "Spam" in told(bo)) == (False, True)
    assert "last time" in browser_of(bo).get("/account/notices/").text


def test_a_mute_stops_words_but_not_play_and_runs_out(party, desk):
    party.deal("Ann Bo", CARDS)
    desk.act(party.users["Bo"], sanction="mute", minutes=10)
    desk.act(party.users["Bo"], sanction="mute", minutes=1440)
    party.play("Bo", "kill", 4)
    desk.undo("mute")
    assert refusal(party.type, "Bo", "hello", channel="wolves") == "muted"
    party.clock.now += timedelta(minutes=11)
    party.type("Bo", "hello", channel="wolves")


def test_a_ban_gives_the_seat_to_a_bot_and_undoing_lets_them_take_it_back(party, desk):
    party.deal("Ann Bo", CARDS)
    bo, room = browser_of(party.users["Bo"]), party.room.get_absolute_url()
    desk.act(party.users["Bo"], sanction="ban", note="cool off")
    assert party.table.seats_of_people == {1}
    assert not party.table.holders[2].walked_out
    assert "removed by a moderator" in party.page("Ann")
    assert refusal(party.type, "Bo", "hello") == "not_in_room"
    for reply in bo.get(room), bo.post("/rooms/new/werewolf/"), bo.post("/tower/runs/new/"):
        assert reply.status_code == 403
        assert all(word in reply.text for word in ("banned you", "Insults", "cool off", "Ends:"))
    assert bo.get("/account/data.json").status_code == bo.get("/account/delete/").status_code == 200
    desk.undo("ban")
    assert "withdrawn a ban" in bo.get(room).text
    party.ask("Bo", "reclaim")
    assert party.table.seats_of_people == {1, 2}


def test_a_replay_shows_the_bot_in_a_banned_players_seat(party, desk):
    short_game(party)
    desk.act(party.users["Bo"], sanction="ban")
    party.wait(31)
    watcher = Watcher(party.table.match, party.users["Ann"])
    assert "A bot plays for them" not in watcher.page
    assert "A bot plays for them" in watcher.go(watcher.stops[-2]).page


def test_a_ban_runs_out(clock, desk):
    bo = accounts.create_guest("Bo")
    assert "for how long" in desk.act(bo, sanction="ban", minutes="").text
    desk.act(bo, sanction="ban")
    assert browser_of(bo).get("/").status_code == 403
    clock.now += timedelta(minutes=61)
    assert browser_of(bo).get("/").status_code == 200


def test_a_reset_name_leaves_chat_and_pictures_but_still_logs_in(party, desk):
    party.users["Bo"] = bo = accounts.register("Bo", "lantern-light")[0]
    match, next_frame = finished(party), party.screen("Ann")
    Album.objects.create(subject=match.pk, name="preview", ordered_at=match.ended_at)
    assert ">Bo<" in next_frame()
    desk.act(bo, "reset_name")
    assert fresh(bo).name.startswith("Player ")
    assert (bo.name in (frame := next_frame()), ">Bo<" in frame) == (True, False)
    assert not Album.objects.exists()
    client = Client()
    assert client.post("/login/", {"username": "Bo", "password": "lantern-light"}).url == "/"
    assert "reset that name" in client.post("/account/name/", {"name": "ＢＯ"}).text
    desk.undo("reset_name")
    assert (fresh(bo).name, ">Bo<" in next_frame()) == ("Bo", True)
    desk.act(bo, "reset_name")
    client.post("/account/name/", {"name": "Bea"})
    desk.undo("reset_name")
    assert fresh(bo).name == "Bea"


def test_a_reset_avatar_is_no_longer_served_until_that_is_undone(party, desk):
    bo = party.come("Ann", "Bo").users["Bo"]
    jpeg, key = give_photo(bo), bo.avatar
    party.type("Bo", "look")
    desk.act(report_profile(party.users["Ann"], bo, "Their avatar"), "reset_avatar")
    assert (photos.jpeg_of(key), key in party.page("Ann")) == (None, False)
    assert "no longer be done" in desk.act(bo, "reset_avatar").text
    desk.undo("reset_avatar")
    assert (fresh(bo).avatar, photos.jpeg_of(key)) == (key, jpeg)


def test_a_run_is_reported_from_its_board_and_struck(contest, desk):
    worse, run = contest.climb("Ann", 100), contest.climb("Ann", 900)
    bo, address = contest.user("Bo"), f"/runs/{run.pk}/report/"
    assert address in browser_of(bo).get("/tower/boards/all-time/").text
    assert Form(bo, f"/runs/{worse.pk}/report/").reply.status_code == 404
    Form(bo, address).send("This run", reason="cheating")
    assert "Score 900" in desk.read(QUEUE)
    desk.act(Report.objects.get(), "strike")
    assert contest.board("all-time") == [("Ann", 100)]
    assert "off the boards" in told(run.user)
    desk.undo("strike")
    assert contest.board("all-time") == [("Ann", 900)]


def test_a_closed_room_opens_again_with_its_game_and_all_its_people_are_told(party, desk):
    party.deal("Ann Bo", CARDS, mute_night=False)
    bo, room = browser_of(party.users["Bo"]), party.room.get_absolute_url()
    desk.act(party.room, "close_room", reason="spam")
    game = party.state
    assert bo.post(room, {"resume": ""}).status_code == 410
    assert "Unfinished" not in bo.get("/").text
    door = bo.get(f"{room}?gone").text
    assert all(word in door for word in ("A moderator closed it", "Reason: Spam"))
    desk.undo("close_room")
    assert all("opened your room again" in told(user) for user in party.users.values())
    assert "Come and play Werewolf</h1>" in Client().get(room).text
    party.connected.clear()
    party.connect("Bo")
    party.wait(4)
    assert (party.table.room.host.name, party.table.options["mute_night"]) == ("Bo", False)
    party.ask("Bo", "resume")
    assert (party.state, party.member("Ann").seat, party.table.match.paused_at) == (game, 1, None)


def test_the_lists_own_actions_are_logged_too(party, contest, admin):
    give_photo(ann := party.come("Ann").users["Ann"])
    run = contest.climb("Bo", 900)
    for page, action, row in (
        ("lobby/room", "close", party.room),
        ("accounts/photo", "reset", ann.photo),
        ("contests/entry", "strike", run),
        ("contests/entry", "restore", run),
    ):
        admin.client.post(f"/admin/{page}/", {"action": action, "_selected_action": row.pk})
    logged = [(it.kind, it.undone_at is None) for it in Action.objects.order_by("pk")]
    assert logged == [("close_room", True), ("reset_avatar", True), ("strike", False)]


def test_a_moderator_reaches_neither_staff_nor_what_an_admin_did(party, desk, admin):
    colleague, bo = User.objects.create_user("Colleague"), accounts.create_guest("Bo")
    ranks.appoint(colleague)
    for person in desk.user, fresh(colleague), admin.user:
        desk.act(person, "reset_name", sanction="ban")
        with pytest.raises(ValidationError, match="own rank"):
            actions.take(desk.user, "warn", person)
        case = report_profile(bo, person, "How").get_absolute_url()
        assert desk.client.post(case, {"dismiss": ""}).status_code == 404
        assert admin.client.get(case).status_code == 200
    party.users["Root"] = admin.user
    desk.act(party.come("Root").room, "close_room")
    admin.act(admin.user, sanction="ban")
    assert not Action.objects.exists()
    admin.act(bo, sanction="ban")
    admin.act(desk.user, sanction="mute")
    assert all("Only an admin" in desk.undo(kind).text for kind in ("ban", "mute"))
    assert fresh(bo).is_banned
    admin.act(desk.user, sanction="ban")
    assert desk.client.get(QUEUE).status_code == 403


def test_the_group_has_what_it_needs_and_only_an_admin_gives_it(desk, admin):
    ann, guest = User.objects.create_user("Ann"), accounts.create_guest("Bo")
    assert desk.user.get_all_permissions() == {
        *("moderation.moderate", "moderation.view_report", "moderation.view_action"),
        *("accounts.view_user", "lobby.view_room"),
    }
    chosen = {"action": "appoint_moderators", "_selected_action": [ann.pk, guest.pk]}
    desk.client.post("/admin/accounts/user/", chosen)
    assert not fresh(ann).is_staff
    own_page = f"/admin/accounts/user/{desk.user.pk}/change/"
    assert desk.client.post(own_page, {"is_superuser": "on"}).status_code == 403
    assert desk.client.get(f"/admin/accounts/user/{ann.pk}/password/").status_code == 403
    admin.client.post("/admin/accounts/user/", chosen)
    assert (fresh(ann).is_staff, fresh(guest).is_staff) == (True, False)
    admin.client.post("/admin/accounts/user/", chosen | {"action": "dismiss_moderators"})
    assert not fresh(ann).is_staff
    group = Group.objects.get(name="Moderators")
    admin.client.post(
        f"/admin/accounts/user/{ann.pk}/change/", {"is_active": 1, "groups": group.pk}
    )
    assert Desk(ann).client.get(QUEUE).status_code == 200


def test_staff_who_may_only_look_cannot_act(desk):
    ann, bo = map(accounts.create_guest, ("Ann", "Bo"))
    report = report_profile(ann, bo, "How")
    desk.act(bo, sanction="warn")
    Group.objects.get(name="Moderators").permissions.filter(codename="moderate").delete()
    assert 'id="decide"' not in desk.read(report.get_absolute_url())
    replies = desk.act(report, dismiss=""), desk.act(bo, sanction="ban"), desk.undo("warn")
    assert [reply.status_code for reply in replies] == [403] * 3
