"""A guest who logs in, or out."""

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts import blocks, hosts, merging, services
from accounts.models import Block, User
from moderation import actions
from nights import services as nights
from records.models import Award
from tests.accounts.browsers import PASSWORD, Browser, account, code_in
from tests.moderation.support import give_photo
from tests.records.support import career, finish
from tests.tower.contests.conftest import contest  # noqa: F401
from tools.rig.careers import Career
from tower.models import Run
from tower.progress import crystals, looks
from tower.progress.models import Feat, Line, Meeting

pytestmark = pytest.mark.django_db
OFFER = "/account/guest/"
CARDS = "wolf seer villager villager"


@pytest.fixture
def gus(party):
    return party.users.setdefault("Gus", services.create_guest("Gus"))


@pytest.fixture
def ann(party):
    return party.users.setdefault("Ann", account())


def log_in(guest, url="/login/"):
    browser = Browser(guest)
    return browser, browser.send(url, username="Ann", password=PASSWORD)


def schedule(host):
    plan = nights.Plan(
        title="Full moon", game="damned", options={}, seats=4, starts_at=timezone.now()
    )
    return nights.schedule(host, plan)


def test_a_guest_who_logs_in_is_offered_their_things_and_plays_on(party, gus, ann):
    door = party.deal("Gus Bo", CARDS).room.get_absolute_url()
    nights.sign_up(night := schedule(ann), gus)
    run, seat = Career(user=gus).begin(), party.member("Gus").seat
    browser, page = log_in(gus, f"/login/?next={door}")
    assert all(it in page.text for it in (party.room.code, "Full moon", "Runs of the Tower"))
    assert "what you played as Gus" in browser.get("/account/").text

    assert browser.post(OFFER, browser.form()).url == door
    table = party.table
    assert (party.member("Ann").seat, table.holders[seat].user, table.room.host) == (seat, ann, ann)
    assert not table.holders[seat].bot_stands_in
    assert (night.sign_ups.get().user, Run.objects.get(user=ann)) == (ann, run)
    assert not User.objects.filter(name="Gus").exists()
    party.type("Ann", "Still here", channel="wolves")


def test_recovering_the_admins_login_and_a_personal_link_offer_it_too(party, gus):
    party.come("Gus")
    root, code = services.register("Ann", PASSWORD)
    User.objects.filter(pk=root.pk).update(is_staff=True)
    assert "Bring them along" in log_in(gus, "/admin/login/")[1].text
    other = services.create_guest("Gus 2")
    assert "Bring them along" in Browser(gus).send(f"/me/{other.personal_token}/").text
    browser = Browser(gus)
    assert code_in(browser.send("/recover/", name="Ann", code=code, password=PASSWORD))
    assert "Bring them along" in browser.send("/account/recovery-code/new/").text
    browser.send(OFFER)
    assert root.memberships.count() == 1


def test_a_guest_with_nothing_or_a_wrong_password_gets_no_offer(party, gus, ann):
    assert log_in(gus)[1].wsgi_request.path == "/"
    party.come("Gus")
    assert "do not match" in Browser(gus).send("/login/", username="Ann", password="no").text


def test_a_guest_who_is_left_behind_keeps_everything_and_the_link_is_shown(party, gus, ann):
    party.come("Gus")
    browser, page = log_in(gus)
    assert gus.personal_token in page.text
    browser.send(OFFER, leave="")
    browser.send(OFFER)
    assert party.member("Gus")


def test_the_offer_ends_when_the_guests_link_is_replaced(party, gus, ann):
    party.come("Gus")
    thief, _page = log_in(gus)
    Browser(gus).send("/account/personal-link/")
    thief.send(OFFER)
    assert party.member("Gus")


@pytest.mark.parametrize("watcher", ["Gus", "Ann", None])
def test_two_places_in_a_waiting_room_become_one_seat(party, gus, ann, watcher):
    party.come("Bo")
    for name in ("Gus", "Ann"):
        party.come(name, watch=name == watcher)
    merging.merge(gus, ann)
    assert [(it.user.name, it.seat) for it in party.table.members] == [("Bo", 1), ("Ann", 2)]


def test_two_seats_in_one_game_or_two_open_runs_wait_and_nothing_is_lost(party, gus, ann):
    Career(user=gus).begin()
    run = (climber := Career(user=ann)).begin()
    party.come("Gus")
    browser, _page = log_in(gus)
    assert "End one of them first" in browser.send(OFFER).text
    assert party.member("Gus")
    climber.end("death", run)
    party.deal("Gus Ann", CARDS)
    assert "under both names" in browser.send(OFFER).text
    party.ask("Gus", "abort")
    browser.send(OFFER)
    assert Run.objects.filter(user=ann).count() == 2


def test_careers_add_up_in_the_order_of_play(gus, ann):
    for user, ending in (ann, "good"), (gus, "good"), (ann, "good"), (gus, "wolves"), (gus, "good"):
        finish([None, user, None, None], ending)
    shared = finish([None, ann, gus, None])
    merging.merge(gus, ann)
    tally = career(ann, with_bots=True).tally
    assert (tally.total.played, tally.total.won, tally.roles["seer"].played) == (7, 6, 6)
    assert (tally.streak, tally.best_streak) == (3, 3)
    assert (ann.plays.count(), shared.players.filter(user=ann).count()) == (6, 1)
    assert Award.objects.filter(user=ann).count() == 1
    assert Browser(ann).get(f"/players/{ann.pk}/").status_code == 200


def test_the_towers_earnings_add_up_and_what_both_bought_is_refunded(gus, ann):
    climbers = [Career(user=user).give(100) for user in (gus, ann)]
    for climber in climbers:
        looks.buy(climber.user, "jade_lantern")
        kept = [climber.inherit() for _ in range(2)]
        climber.end("death")
    looks.buy(gus, "moth_companion")
    before, feats = sum(it.crystals for it in climbers), Feat.objects.filter(user=gus).count()
    assert "would be lost: 1" in " ".join(merging.describe(gus, ann))
    merging.merge(gus, ann)
    assert climbers[1].crystals == Line.objects.latest("pk").balance == before + 10
    assert crystals.bought(ann.pk, "look") == {"jade_lantern", "moth_companion"}
    assert (climbers[1].shelves[:2], len(climbers[1].shelves)) == (kept, 3)
    assert (Feat.objects.count(), Meeting.objects.get(subject="sentry").runs) == (feats, 2)


@pytest.mark.parametrize("scores", [(900, 500), (500, 900)])
def test_a_board_keeps_the_better_run(contest, scores):  # noqa: F811
    gus, ann = services.create_guest("Gus"), account()
    for name, score in zip(("Gus", "Ann"), scores, strict=True):
        contest.climb(name, score)
    merging.merge(gus, ann)
    assert contest.board("all-time") == [("Ann", 900)]


def test_the_earlier_sign_up_and_both_boards_of_one_name_stay(gus, ann):
    night = schedule(ann)
    for user in (gus, account("Bo"), ann):
        nights.sign_up(night, user)
    for user, cards in (gus, "wolf-villager3"), (ann, "wolf-seer-villager2"):
        user.werewolf_boards.create(name="Ours", cards=cards)
    merging.merge(gus, ann)
    assert [it.user.name for it in night.sign_ups.all()] == ["Ann", "Bo"]
    assert [it.name for it in ann.werewolf_boards.all()] == ["Ours", "Ours (2)"]


def test_a_picture_blocks_and_a_mute_come_along_but_no_rights(gus, ann):
    root = User.objects.create_superuser("Root")
    give_photo(gus)
    hosts.appoint(gus)
    for blocker in (root, ann):
        blocks.block(blocker, gus)
    mute = actions.take(root, "mute", gus, minutes=10)
    merging.merge(gus, ann)
    ann.refresh_from_db()
    assert (ann.is_muted, ann.photo.key, hosts.is_host(ann)) == (True, ann.avatar, False)
    assert list(Block.objects.values_list("user", "blocked")) == [(root.pk, ann.pk)]
    mute.refresh_from_db()
    actions.undo(root, mute)
    assert not User.objects.get(pk=ann.pk).is_muted


def test_a_banned_guest_stays_behind(gus, ann):
    actions.take(User.objects.create_superuser("Root"), "ban", gus, minutes=10)
    with pytest.raises(ValidationError):
        merging.merge(gus, ann)


def test_logging_out_asks_a_guest_first_and_shows_the_way_back(gus):
    browser = Browser(gus)
    for page in (browser.send("/logout/"), browser.get("/logout/")):
        assert "Leave this guest behind?" in page.text
        assert gus.personal_token in page.text
    assert browser.user == gus
    browser.send("/logout/", sure="")
    assert browser.user is None
