"""A day's challenge: its seed, its hours, its attempts, its secrets and its result card."""

import json
from datetime import date, timedelta
from io import BytesIO
from itertools import pairwise

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.test import Client
from PIL import Image

from accounts import exports
from accounts.models import User
from accounts.services import create_guest
from lobby.models import GameDefaults
from pictures.models import Album
from records import seasons
from tests.support.rooms import refusal
from tests.tower.contests.contest import MAGE, WARRIOR, enable_bards, retire, send
from tower import access, editions, services
from tower.contests import card_picture, dailies, days, display
from tower.contests.models import Attempt, Daily, Entry, Plan
from tower.display import art
from tower.models import Run, Share
from tower.rules import Intent, Options

TODAY = date(2027, 3, 10)


def test_every_date_has_a_seed_and_a_mutator_of_its_own_on_each_site(contest, settings):
    book, dates = editions.current_book(), [TODAY + timedelta(n) for n in range(200)]
    settings.SECRET_KEY = "one site"
    seeds = {dailies.seed_of(day) for day in dates}
    picks = [tuple(dailies.draft(day, None, book).mutators) for day in dates]
    assert (len(seeds), len(set(picks)), set(picks)) == (200, 8, {(id,) for id in book.mutators})
    assert all(one != following for one, following in pairwise(picks))
    assert all("/mutators/" in art.address(id) for id in book.mutators)
    settings.SECRET_KEY = "another site"
    assert dailies.seed_of(TODAY) not in seeds


def test_all_players_of_a_day_get_its_floors_and_packs_whatever_changes(contest, settings):
    ann = contest.begin_daily("Ann")
    enable_bards()
    settings.SECRET_KEY = "renewed"
    bo = contest.begin_daily("Bo")
    floors = []
    for run in (ann, bo):
        send(run, Intent("set_out"))
        floors.append(send(run, Intent("move", "up")).state.level)
    assert (floors[0].place, floors[0], ann.edition_id) == ("floor", floors[1], bo.edition_id)
    assert ann.secret != bo.secret
    bare = Options(WARRIOR, 0, tuple(Daily.objects.get().mutators))  # no talent, no heirloom
    assert services.Climb(ann).state.options == bare
    contest.next_day()
    assert contest.begin_daily("Cy").edition_id == editions.current_edition().pk != ann.edition_id


def test_the_first_attempt_is_ranked_and_later_ones_are_practice(contest):
    first = contest.begin_daily("Ann")
    assert contest.begin_daily("Ann") == first  # a double click
    assert refusal(contest.begin_daily, "Ann", MAGE) == "another_run"
    contest.finish(first, 100)
    practice = contest.daily("Ann", 900)
    assert (contest.board("daily"), contest.board("all-time")) == ([("Ann", 100)], [])
    assert display.rank_of(practice).words.startswith("Practice")
    assert display.rank_of(first).place == 1


def test_what_keeps_a_player_from_beginning_spends_no_attempt(contest):
    def told(client, day=TODAY, hero=WARRIOR):
        return client.post("/tower/daily/begin/", {"day": day, "hero": hero}, follow=True).text

    guest, ann = Client(), contest.client("Ann")
    guest.force_login(create_guest("Guest"))
    assert "Log in" in told(Client())
    assert "The daily challenge needs an account." in told(guest)
    assert "That day has closed." in told(ann, day="2027-03-09")
    assert "There is no such class" in told(ann, hero="nobody")
    other = contest.begin("Ann")
    page = told(ann)
    assert "You have another climb under way." in page
    assert other.get_absolute_url() in page
    retire(other)
    GameDefaults.objects.update_or_create(game="tower", defaults={"is_off": True})
    assert 'name="hero"' not in told(ann)
    assert not Attempt.objects.exists()


@pytest.mark.parametrize(
    ("zone", "day", "opens", "closes"),
    [
        ("Europe/London", "2027-03-28", "2027-03-28 00:00Z", "2027-03-28 23:00Z"),  # 23 hours
        ("Europe/London", "2027-10-31", "2027-10-30 23:00Z", "2027-11-01 00:00Z"),  # 25 hours
        # The clocks change within the grace: forward, then back.
        ("Europe/London", "2027-03-27", "2027-03-27 00:00Z", "2027-03-28 00:00Z"),
        ("America/New_York", "2027-11-06", "2027-11-06 04:00Z", "2027-11-07 04:00Z"),
        ("America/Havana", "2027-03-13", "2027-03-13 05:00Z", "2027-03-14 05:00Z"),  # no midnight
        ("America/Havana", "2027-11-06", "2027-11-06 04:00Z", "2027-11-07 04:00Z"),  # two of them
    ],
)
def test_a_day_and_its_grace_follow_the_sites_clocks(contest, settings, zone, day, opens, closes):
    settings.TIME_ZONE, day = zone, date.fromisoformat(day)
    contest.at(opens).wait(seconds=-1)
    assert dailies.open_days().day == day - days.DAY
    contest.at(opens)
    assert dailies.open_days().day == day

    contest.at(closes).wait(seconds=-1)
    in_time, too_late = contest.begin_daily("Ann"), contest.begin_daily("Bo")
    assert display.today_for(in_time.user).countdown.seconds == 1
    contest.at(closes)
    assert dailies.open_days().day == day + days.DAY

    contest.wait(hours=2, seconds=-2)
    assert "Time left for it to count" in contest.client("Bo").get("/tower/daily/").text
    contest.finish(in_time, 100)
    contest.beat()
    assert not access.may_watch(in_time.user, in_time)
    assert Entry.objects.get().place is None
    contest.finish(too_late, 900)
    assert access.may_watch(too_late.user, in_time)
    contest.wait(minutes=1)
    contest.beat()
    assert list(Entry.objects.values_list("user__name", "daily", "place")) == [("Ann", day, 1)]


def test_beat_catches_up_after_an_outage_which_breaks_no_streak(contest):
    contest.daily("Ann", 100)
    Plan.objects.create(first_day=date(2027, 4, 2), title="Back again")
    contest.at("2027-04-02 09:00")
    for _ in range(2):
        contest.beat()
    assert (Daily.objects.count(), Daily.objects.filter(was_missed=True).count()) == (24, 22)
    assert Daily.objects.get(settled_at=None).title == "Back again"
    winter = seasons.season_of(TODAY)
    assert (bool(winter.closed_at), contest.board("season", season=winter.pk)) == (
        True,
        [("Ann", 100)],
    )
    assert contest.daily("Ann", 100).attempt.streak == 2


def test_a_streak_grows_by_the_day_and_ends_with_a_day_not_played(contest):
    ann, streaks = contest.user("Ann"), []
    for attempts in (1, 2, 0, 0, 1):
        for _ in range(attempts):
            contest.daily("Ann", 100)
        streaks.append(display.today_for(ann).streak)
        contest.next_day()
    assert (streaks, display.best_streak(ann.pk)) == ([1, 2, 2, 0, 1], 2)
    page = contest.client("Ann").get("/tower/daily/")
    assert [bool(day.mine) for day in page.context["past"]] == [True, False, False, True, True]
    assert page.context["past"][0].winner.user == ann


def test_nothing_of_an_open_daily_is_shown_or_exported_until_its_deadline(contest):
    won = contest.daily("Ann", 900, ending="victory")
    sequel = retire(services.go_on(won.user, won.pk))
    Share.objects.bulk_create(Share(run=run) for run in Run.objects.all())
    ann = contest.client("Ann")
    closed = [
        f"/tower/runs/{run.pk}/{part}/" for run in (won, sequel) for part in ("summary", "replay")
    ]
    others = ["/", "/tower/", "/tower/daily/", "/tower/boards/daily/", f"/players/{won.user_id}/"]
    others += [won.get_absolute_url(), won.attempt.get_absolute_url()]

    def download():
        return json.dumps(exports.download(won.user), cls=DjangoJSONEncoder)

    pages = [ann.get(path).text for path in (*closed, *others)]
    assert not any(str(won.seed) in text for text in (*pages, download()))
    assert not any(access.may_watch(won.user, run) for run in (won, sequel))
    assert {contest.client().get(path).status_code for path in closed} == {404}
    assert closed[0] not in ann.get("/tower/boards/daily/").text
    assert str(won.pk) not in download()

    contest.next_day()
    assert {contest.client().get(path).status_code for path in closed} == {200}
    assert closed[0] in ann.get("/tower/boards/daily/?day=2027-03-10").text
    part = json.loads(download())["tower_contests"]
    assert (part["daily_attempts"][0]["day"], part["runs_for_the_boards"][0]["place"]) == (
        "2027-03-10",
        1,
    )
    assert contest.board("endless") == []


def test_the_home_page_and_the_gate_show_todays_challenge(contest):
    Plan.objects.create(first_day=TODAY, title="<b>Friday</b>", mutators=["glass"])
    for path in ("/", "/tower/"):
        page = contest.client().get(path).text
        assert "&lt;b&gt;Friday" in page
        assert "mutators/glass.svg" in page
        assert ">12:00:00<" in page


def test_a_result_card_is_drawn_once_and_again_only_when_it_changes(contest, monkeypatch):
    drawn, paint = [], card_picture.draw
    monkeypatch.setattr(card_picture, "draw", lambda card: drawn.append(card) or paint(card))
    run, stranger = contest.begin_daily("Ann", MAGE), contest.client()
    address = run.attempt.get_absolute_url()
    assert stranger.get(address).status_code == 404
    contest.finish(run, 2310)
    practice = contest.daily("Ann", 9000)
    assert stranger.get(practice.attempt.get_absolute_url()).status_code == 404

    page = contest.client("Ann").get(address).text
    assert "🟧🟧🟧⬛⬛⬛⬛⬛⬛ Mage · Floor 3 · Score 2,310" in page
    assert f'property="og:image" content="http://testserver{address}en.png?v=' in page
    for version in range(3):
        picture = stranger.get(f"{address}en.png?v={version}")
    assert (Image.open(BytesIO(picture.content)).size, len(drawn)) == ((1200, 630), 1)
    assert stranger.get(f"{address}xx.png").status_code == 404

    contest.next_day()
    User.objects.update(name="安")
    stranger.get(f"{address}en.png")
    assert (drawn[1].name, drawn[1].badges, Album.objects.filter(subject=run.pk).count()) == (
        "安",
        ("Number 1",),
        1,
    )


def test_days_that_a_clock_skipped_are_held_once_it_is_set_right(contest):
    contest.daily("Ann", 100)
    for days_on in (5, -4):
        contest.wait(days=days_on)
        contest.beat()
    today = dailies.open_days()
    assert (today.was_missed, today.settled_at) == (False, None)
    assert contest.daily("Ann", 200).attempt.streak == 2
