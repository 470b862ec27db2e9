from datetime import timedelta

from accounts.models import User
from moderation import actions
from nights import opening, services


def test_a_stranger_signs_up_by_name_once_and_withdraws(client, schedule):
    night = schedule()
    url = night.get_absolute_url()
    assert "Please enter a name" in client.post(f"{url}sign-up/", {"name": "\u200b"}).text
    for _ in range(2):
        page = client.post(f"{url}sign-up/", {"name": " Ａnn "}, follow=True)
    assert "You have a seat" in page.text
    assert "You have a seat" in client.get("/").text
    assert night.sign_ups.get().user.name == "Ann"
    assert "Count me in" in client.post(f"{url}withdraw/", follow=True).text
    assert not night.sign_ups.exists()


def test_a_full_table_has_a_waiting_list_that_moves_up(client, schedule, host, browser_of):
    night = schedule("Ann", "Bo", "Cy", "Di", "Ed")
    url = night.get_absolute_url()
    assert "Join the waiting list" in client.get(url).text
    assert "number 2 on the" in client.post(f"{url}sign-up/", {"name": "Flo"}, follow=True).text
    assert "Waiting list" in client.get("/").text
    User.objects.get(name="Ann").delete()
    assert "number 1 on the" in client.get(url).text
    browser_of(host).post(f"{url}remove/{User.objects.get(name='Bo').pk}/")
    assert "You have a seat" in client.get(url).text


def test_a_refused_stranger_leaves_no_guest_behind(client, schedule, monkeypatch):
    monkeypatch.setattr(services, "MOST_SIGN_UPS", 1)
    url = schedule("Ann").get_absolute_url()
    assert "full too" in client.post(f"{url}sign-up/", {"name": "Bo"}, follow=True).text
    assert not User.objects.filter(name="Bo").exists()


def test_those_who_signed_up_learn_of_a_cancellation(client, schedule, browser_of):
    night = schedule("Ann")
    services.cancel(night)
    assert "Cancelled" in browser_of(night.sign_ups.get().user).get("/").text
    assert "Full moon" not in client.get("/").text
    refused = client.post(f"{night.get_absolute_url()}sign-up/", {"name": "Bo"}, follow=True)
    assert "not taking place" in refused.text


def test_the_home_page_shows_ones_own_night_even_behind_sooner_ones(schedule, browser_of):
    for hours in (1, 2, 3):
        schedule(hours=hours, title=f"Night {hours}")
    own = schedule("Ann", hours=4, title="<Mine>")
    home = browser_of(own.sign_ups.get().user).get("/").text
    assert home.index("Night 1") < home.index("Night 2") < home.index("&lt;Mine&gt;")
    assert "Night 3" not in home


def test_an_open_page_is_told_only_what_has_changed(client, schedule, host):
    night = schedule()
    url = night.get_absolute_url()
    shown = client.get(url).context
    news = f"{url}news/?shown={shown['digest']}&standing={shown['standing']}"
    assert client.get(news).status_code == 204
    services.sign_up(night, host)
    assert "Hal" in client.get(news).text
    services.cancel(night)
    assert client.get(news)["HX-Refresh"] == "true"


def test_a_guest_under_a_listed_accounts_name_is_marked(client, schedule, host):
    night = schedule("ann", "Hal")
    services.sign_up(night, User.objects.create_user("Ann", "lantern-light"))
    page = client.get(night.get_absolute_url()).text
    assert page.index(">ann (2)<") < page.index(">Hal (2)<") < page.index(">Ann<")


def ban(name):
    admin = User.objects.get_or_create(name="Root", is_staff=True, is_superuser=True)[0]
    return actions.take(admin, "ban", User.objects.get(name=name), minutes=600)


def test_a_banned_players_sign_up_gives_way_until_the_ban_is_undone(client, schedule, browser_of):
    night = schedule("Ann", "Bo", "Cy", "Di", "Ed")
    ed, url = browser_of(User.objects.get(name="Ed")), night.get_absolute_url()
    banned = ban("Ann")
    assert ">Ann<" not in client.get(url).text
    assert "You have a seat" in ed.get(url).text
    assert "You have a seat" in ed.get("/").text
    actions.undo(banned.moderator, banned)
    assert ">Ann<" in client.get(url).text
    assert "number 1 on the" in ed.get(url).text


def test_the_room_neither_seats_a_banned_player_nor_has_a_banned_host(schedule, clock):
    night = schedule("Ann", "Bo", "Cy", "Di", "Ed")
    ban("Ann")
    ban("Hal")
    clock.now += timedelta(hours=1)
    opening.run_due()
    night.refresh_from_db()
    members = night.room.members.order_by("seat")
    assert [member.user.name for member in members] == ["Bo", "Cy", "Di", "Ed"]
    assert night.room.host.name == "Bo"
