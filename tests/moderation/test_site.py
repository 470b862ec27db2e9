"""The site's settings, and the dashboard."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from accounts import words
from accounts.models import Invitation, User
from lobby.models import games_switched_off
from tests.moderation.support import CARDS, browser_of, report_profile
from tests.support.rooms import refusal

pytestmark = pytest.mark.django_db
SETTINGS = "/admin/accounts/sitesettings/1/change/"


def configure(admin, **changes):
    usual = {"admits_guests": True, "games": ["werewolf", "damned", "tower"]}
    return admin.client.post(SETTINGS, usual | changes, follow=True).text


def register(name, link="/register/"):
    return Client().post(link, {"name": name, "password": "lantern-light"})


def test_the_name_and_the_announcement_reach_pages_in_each_language(party, admin, desk):
    assert desk.client.get(SETTINGS).status_code == 403
    configure(admin, name="Owl Inn", name_in_chinese="夜枭居", announcement="<b>Friday</b>")
    ann = party.come("Ann").users["Ann"]
    for page in "/", party.room.get_absolute_url():
        assert "Owl Inn</title>" in (text := browser_of(ann).get(page).text)
        assert "&lt;b&gt;Friday" in text
    assert "夜枭居</title>" in browser_of(ann, "zh-hans").get("/").text
    assert "Owl Inn</title>" in desk.read("/admin/")


def test_an_invitation_makes_as_many_accounts_as_it_says_while_it_lasts(clock, admin, desk):
    configure(admin, is_invite_only=True)
    assert register("Ann").status_code == 403
    week = clock.now + timedelta(days=7)
    form = {"uses_left": 2, "expires_at_0": week.date(), "expires_at_1": "12:00"}
    listed = admin.client.post("/admin/accounts/invitation/add/", form, follow=True).text
    link = re.search(r"/register/\?invitation=\w+", listed)[0]
    assert "taken" in register("Mod", link).text
    assert [register(name, link).status_code for name in ("Ann", "Bo", "Cy")] == [200, 200, 403]
    Invitation.objects.update(uses_left=1)
    clock.now = week + timedelta(days=1)
    assert "expired" in register("Cy", link).text
    assert not User.objects.filter(name="Cy").exists()


def test_without_guests_no_door_makes_one_but_earlier_ones_stay(party, admin):
    room = party.come("Ann").room.get_absolute_url()
    configure(admin, admits_guests=False)
    for door in "/rooms/new/werewolf/", room, "/tower/runs/new/":
        reply = Client().post(door, {"name": "Bo", "class": "classic/mage"}, follow=True)
        assert "does not take guests" in reply.text
    assert User.objects.filter(is_guest=True).count() == 1
    assert browser_of(party.users["Ann"]).get(room).status_code == 200


def test_games_are_switched_off_and_on(admin):
    configure(admin, games=["werewolf"])
    assert games_switched_off() == {"damned", "tower"}
    assert re.findall(r'name="games" value="(\w+)"[^>]*checked', admin.read(SETTINGS)) == [
        "werewolf"
    ]
    configure(admin)
    assert games_switched_off() == set()


def test_blocked_words_are_refused_in_chat_and_names(party, admin):
    configure(admin, blocked_words=" Darn \r\n笨蛋，heck*")
    party.come("Ann")
    assert refusal(party.type, "Ann", "你是笨 蛋") == "blocked_word"
    assert "not allowed" in register("Heckler").text
    assert "not allowed" in Client().post("/rooms/new/werewolf/", {"name": "ＤＡＲＮ"}).text
    assert "up to 60 characters" in configure(admin, blocked_words="x" * 61)
    assert refusal(party.type, "Ann", "darn") == "blocked_word"


def test_a_word_is_found_as_people_type_it_and_not_inside_innocent_ones():
    listed = "darn\nhell\n笨蛋\n*gold*\nbad egg\n🖕"
    typed = ["DARN!", "ｄａｒｎ", "dárn", "d a r n", "d.a.r.n", "daaaarn", "da\u200brn", "真darn啊"]
    typed += ["笨-蛋", "大笨蛋啊", "buygoldnow", "bad  egg", "badegg", "ok🖕"]
    innocent = ["darning", "hello", "shell", "he'll", "笨手笨脚的蛋糕", "bad eggplant", "", "ok"]
    assert [text for text in typed if not words.found_in(text, listed)] == []
    assert [text for text in innocent if words.found_in(text, listed)] == []


def test_the_dashboard_counts_people_rooms_reports_and_stalled_clocks(party, contest, desk):
    def figures():
        page = desk.read("/admin/")
        counts = re.findall(r"<b>(\d+)</b>(?:Open|Online|Live|Overdue)", page)
        return [*map(int, counts), "timers are not running" in page]

    party.deal("Ann Bo", CARDS).come("Eye", watch=True).disconnect("Eye")
    contest.begin("Climber")
    report_profile(party.users["Ann"], party.users["Bo"], "How")
    assert figures() == [1, 3, 1, 0, False]
    assert all(word in desk.read("/admin/") for word in ("Climber", ">Bo<", party.room.code))
    party.clock.now += timedelta(minutes=10)
    assert figures() == [1, 0, 1, 1, True]


def test_admins_yes_and_no_icons_are_read_aloud_in_the_readers_language(client):
    admin = User.objects.create_superuser("Root", "a long password")
    client.force_login(admin, backend="django.contrib.auth.backends.ModelBackend")
    for path in ("/admin/accounts/user/", f"/admin/accounts/user/{admin.pk}/change/"):
        html = client.get(path, headers={"Accept-Language": "zh-hans"}).text
        assert 'alt="否"' in html
        assert 'alt="True"' not in html
        assert 'alt="False"' not in html
