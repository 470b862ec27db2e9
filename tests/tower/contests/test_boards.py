"""Who stands where: all time, by day and by season."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from records import paging, seasons
from records.models import Award
from tests.tower.contests.contest import MAGE, WARRIOR, enable_bards
from tower import access, editions
from tower.contests import entries, standings
from tower.contests.models import Daily, Entry
from tower.models import Run


def test_a_board_has_each_players_best_and_ties_go_to_fewer_turns_then_the_earlier(contest):
    contest.climb("Ann", 500, turns=90)
    contest.climb("Bo", 500, turns=80)
    contest.climb("Cy", 500, turns=80)
    contest.climb("Di", 900)
    contest.climb("Di", 100)
    contest.daily("Eve", 9999)
    assert contest.board("all-time") == [("Di", 900), ("Bo", 500), ("Cy", 500), ("Ann", 500)]


def test_filters_find_the_best_run_that_fits_them(contest):
    contest.climb("Ann", 900, WARRIOR, nightmare=2)
    contest.climb("Ann", 300, MAGE)
    contest.climb("Bo", 600, MAGE, nightmare=2)
    assert contest.board("all-time", **{"class": MAGE}) == [("Bo", 600), ("Ann", 300)]
    assert contest.board("all-time", nightmare="０") == [("Ann", 300)]
    assert contest.board("all-time", nightmare=2, **{"class": MAGE}) == [("Bo", 600)]
    nonsense = {"class": "\0", "nightmare": "-1", "packs": "x", "page": "x"}
    assert contest.board("all-time", **nonsense) == [("Ann", 900), ("Bo", 600)]


def test_ones_own_place_shows_on_any_page_and_rows_link_to_runs_that_open(contest, monkeypatch):
    monkeypatch.setattr(paging, "PER_PAGE", 2)
    beaten = contest.climb("Ann", 1)
    best, *_ = (contest.climb(name, 9 - n) for n, name in enumerate(("Ann", "Bo", "Cy", "Di")))
    page = contest.client("Di").get("/tower/boards/")
    assert (len(page.context["board"].places), page.context["board"].own.number) == (2, 4)
    for part in ("summary", "replay"):
        assert f'href="/tower/runs/{best.pk}/{part}/"' in page.text
        assert contest.client().get(f"/tower/runs/{best.pk}/{part}/").status_code == 200
    assert not access.may_watch(contest.user("Di"), beaten)


def test_a_sites_own_packs_have_boards_of_their_own(contest):
    plain = editions.current_edition().pk[:12]
    contest.climb("Ann", 100)
    enable_bards()
    contest.climb("Bo", 900, "my/bard")
    assert contest.board("all-time") == [("Bo", 900)]
    assert contest.board("all-time", **{"class": "my/bard"}) == [("Bo", 900)]
    assert contest.board("all-time", packs=plain) == [("Ann", 100)]
    assert f'<option value="{plain}">' in contest.client().get("/tower/boards/").text


def test_striking_a_run_lets_the_next_best_in_and_restoring_undoes_it(contest):
    contest.climb("Ann", 100)
    contest.climb("Bo", 500)
    best = contest.climb("Ann", 900)
    for _ in range(2):
        entries.strike(best.pk)
    assert contest.board("all-time") == [("Bo", 500), ("Ann", 100)]
    assert not access.may_watch(contest.user("Bo"), best)
    entries.restore(best.pk)
    assert contest.board("all-time") == [("Ann", 900), ("Bo", 500)]
    best.delete()
    assert contest.board("all-time") == [("Bo", 500), ("Ann", 100)]


def test_a_season_counts_each_players_best_ten_placings(contest):
    for day in range(12):
        contest.daily("Ann", 500)
        if day < 3:
            contest.daily("Bo", 900, MAGE)
        assert day or contest.board("season") == []
        contest.next_day()
    contest.beat()
    assert [standings.points(place) for place in (1, 2, 3, 5000)] == [100, 75, 60, 1]
    assert contest.board("season") == [("Ann", 9 * 100 + 75), ("Bo", 300)]
    assert contest.board("season", **{"class": MAGE}) == [("Bo", 300)]
    assert contest.board("season", nightmare=1) == []


def test_striking_a_daily_closes_up_its_places_and_the_season(contest):
    cheat, honest = contest.daily("Ann", 900), contest.daily("Bo", 500)
    contest.next_day()
    entries.strike(cheat.pk)
    assert (contest.board("season"), Entry.objects.get(run=honest).place) == ([("Bo", 100)], 1)
    entries.restore(cheat.pk)
    assert contest.board("season") == [("Ann", 100), ("Bo", 75)]


def test_a_season_waits_for_its_late_finishers_then_freezes_and_gives_titles(contest):
    contest.at("2027-03-31 23:00")
    season = seasons.current()
    first, *_ = (contest.daily(name, 500 - n) for n, name in enumerate(("Ann", "Bo", "Cy")))
    late = contest.begin_daily("Di")
    contest.at("2027-04-01 01:30").beat()
    contest.finish(late, 900, is_verified=False)
    contest.at("2027-04-01 02:30").beat()
    assert not Award.objects.filter(season=season).exists()

    contest.pass_as_replayed(late)
    for _ in range(2):
        contest.beat()
    final = [("Di", 100), ("Ann", 75), ("Bo", 60), ("Cy", 50)]
    assert (contest.board("season", season=season.pk), contest.board("season")) == (final, [])
    assert sorted(Award.objects.filter(season=season).values_list("user__name", "key")) == [
        ("Ann", "tower.season_podium"),
        ("Bo", "tower.season_podium"),
        ("Cy", "tower.season_top_ten"),
        ("Di", "tower.season_first"),
    ]
    entries.strike(first.pk)
    assert contest.board("season", season=season.pk) == final


def test_a_seasons_titles_come_from_the_packs_of_most_of_its_days(contest):
    contest.at("2027-03-29 12:00")
    for _ in range(2):
        contest.daily("Ann", 100)
        contest.wait(days=1)
    enable_bards()
    contest.daily("Bo", 900)
    season, bards = seasons.current(), editions.current_edition().pk[:12]
    contest.next_day()
    assert contest.board("season", season=season.pk) == [("Ann", 200)]
    assert contest.board("season", season=season.pk, packs=bards) == [("Bo", 100)]
    assert [award.user.name for award in Award.objects.filter(season=season)] == ["Ann"]


def test_a_deleted_account_leaves_live_boards_and_moves_nobody_on_frozen_ones(contest):
    contest.at("2027-03-31 12:00")
    season = seasons.current()
    for _ in range(2):
        for name, score in (("Ann", 900), ("Bo", 500)):
            contest.daily(name, score)
            contest.climb(name, score)
        contest.next_day()
    contest.daily("Ann", 900)
    contest.user("Ann").delete()
    assert contest.board("daily", day="2027-04-01") == [(None, 900), ("Bo", 500)]
    assert contest.board("season", season=season.pk) == [(None, 100), ("Bo", 75)]
    assert (contest.board("all-time"), contest.board("daily")) == ([("Bo", 500)], [])
    assert contest.board("season") == [("Bo", 75)]
    for page in ("daily/", "boards/daily/?day=2027-04-01", f"boards/season/?season={season.pk}"):
        assert "Ann" not in contest.client("Bo").get(f"/tower/{page}").text


def test_pages_make_as_many_queries_for_many_players_as_for_few(contest):
    pages = ["daily/", "boards/", "boards/daily/", "boards/season/", "boards/endless/"]

    def queries_with(*names):
        for _ in range(2):
            contest.next_day()
            for name in names:
                contest.daily(name, 100)
                contest.climb(name, 100)
        counts, client = {}, contest.client("Ann")
        for page in pages:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(f"/tower/{page}").status_code == 200
            counts[page] = len(queries)
        return counts

    assert queries_with("Ann") == queries_with("Ann", "Bo", "Cy")


@pytest.fixture
def admin(contest):
    User.objects.create_superuser("Root", "secret")
    return contest.client("Root")


def test_the_admin_strikes_and_restores_and_can_delete_a_player(contest, admin):
    run = contest.daily("Ann", 900)
    for action, board in (("strike", []), ("restore", [("Ann", 900)])):
        admin.post("/admin/contests/entry/", {"action": action, "_selected_action": run.pk})
        assert contest.board("daily") == board
    assert admin.get(f"/admin/contests/entry/{run.pk}/delete/").status_code == 403
    admin.post(f"/admin/accounts/user/{run.user_id}/delete/", {"post": "yes"})
    assert not Run.objects.exists()


def test_no_admin_page_shows_or_filters_by_a_seed(contest, admin):
    run = contest.daily("Ann", 900)
    models = ("daily", "plan", "scouting", "attempt", "entry", "standing")
    rows = (f"daily/{Daily.objects.get()}", f"attempt/{run.pk}", f"entry/{run.pk}")
    for path in (*models, *(f"{row}/change" for row in rows)):
        page = admin.get(f"/admin/contests/{path}/")
        assert (page.status_code, str(run.seed) in page.text) == (200, False)
    for path in ("daily/?seed__gt=1", "entry/?daily__seed__gt=1", "attempt/?run__seed__gt=1"):
        assert admin.get(f"/admin/contests/{path}").status_code == 400
