import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from accounts.models import User
from accounts.services import delete_account
from records import paging, seasons, titles
from records.models import Career, SeasonScore
from tests.records.support import accounts, finish

pytestmark = pytest.mark.django_db


def words(reply):
    assert reply.status_code == 200
    return " ".join(strip_tags(reply.text.replace("<", " <")).split())


def crowd(size):
    """Rated 2000, 2000, 1999, 1999 and so on."""
    users = User.objects.bulk_create(User(username=f"p{n}", name=f"P{n}") for n in range(size))
    season = seasons.current()
    for n, user in enumerate(users):
        Career.objects.create(user=user, game="werewolf", with_bots=False, rating=2000 - n // 2)
        SeasonScore.objects.create(user=user, game="werewolf", season=season, points=500 - n)
    return users


def test_a_stranger_reads_a_profile_in_either_language(client):
    users = accounts()
    for ending in ("good", "wolf", "good"):
        finish(users, ending)
    finish([*users[:3], None], "wolf")
    page = f"/players/{users[1].pk}/"
    people, bots = words(client.get(page)).split("Games with bots, counted apart")
    for fact in ("Win rate 67% Wins: 2", "Winning streak 1", "Seer 67% 2 of 3 won", "Provisional"):
        assert fact in people
    assert "Seer 0% 0 of 1 won" in bots
    assert re.findall(r"\d: (\d+)%", people) == ["100", "50", "67"]  # the chart's points
    assert "预言家 67% 3 局 2 胜" in words(client.get(page, headers={"accept-language": "zh-hans"}))
    assert client.get(f"/players/{10**30}/").status_code == 404


def test_a_running_match_leaves_no_trace_on_a_profile(client, party):
    page = f"/players/{party.come('Ann').users['Ann'].pk}/"
    before = words(client.get(page))
    party.deal("Ann Bo", "wolf seer villager villager").play("Ann", "kill", 3)
    assert words(client.get(page)) == before


def test_each_change_is_explained_to_its_owner_alone(client):
    match = finish(users := accounts())
    assert str(match.pk) not in client.get("/ratings/werewolf/").text
    client.force_login(users[0])
    page = words(client.get("/ratings/werewolf/"))
    assert "Lost 1500 → 1460 −40" in page
    assert "Your stake 80 × (0% − 50%) ≈ −40 Season points −50" in page


def test_ones_own_place_shows_on_every_page_and_equals_share_one(client):
    users = crowd(60)
    client.force_login(users[57])
    pages = {"1": [1, 1, 3], "２": [25, 27, 27], "3": [51, 51, 53], "x": [1, 1, 3]}
    for page, first in pages.items():
        board = client.get("/leaderboards/", {"page": page}).context["board"]
        assert [place.number for place in board.places[:3]] == first
        assert (board.own.number, board.own_page, board.has_next) == (57, 3, page != "3")
    assert "Your place 57 P57" in words(client.get("/leaderboards/?page=99999999999999999999"))
    delete_account(users[0])
    for query, place in (("", 56), (f"?season={seasons.current().pk}", 57)):
        assert client.get(f"/leaderboards/werewolf/{query}").context["board"].own.number == place
    assert client.get("/leaderboards/werewolf/?season=x").status_code == 404
    assert client.get("/leaderboards/chess/").status_code == 404


def test_one_wears_only_an_earned_title_and_it_stays_text(client):
    finish(users := accounts())
    season = seasons.current()
    season.name = "<i>Cup: 1"
    season.save()
    assert [titles.grant(users[0].pk, "werewolf.champion", season) for _ in "12"] == [True, False]
    client.force_login(users[0])
    client.post("/account/profile/title/", {"award": users[1].awards.get().pk})
    assert "Lamplighter" not in client.get("/leaderboards/").text
    client.post("/account/profile/title/", {"award": users[0].awards.get().pk})
    assert "Werewolf Champion · &lt;i&gt;Cup: 1" in client.get("/leaderboards/").text
    client.post("/account/profile/title/", {"award": ""})
    assert "Champion" not in client.get("/leaderboards/").text


def test_pages_make_as_many_queries_however_much_they_list(client):
    finish(users := accounts())
    client.force_login(users[1])
    pages = [f"/players/{users[1].pk}/", "/account/profile/", "/ratings/werewolf/"]
    pages += ["/leaderboards/", f"/leaderboards/werewolf/?season={seasons.current().pk}"]

    def count(page):
        with CaptureQueriesContext(connection) as queries:
            assert client.get(page).status_code == 200
        return len(queries)

    few = list(map(count, pages))
    crowd(paging.PER_PAGE + 1)
    for _ in range(5):
        finish(users)
    assert list(map(count, pages)) == few
