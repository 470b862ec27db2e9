from accounts.models import User
from nights import services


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
