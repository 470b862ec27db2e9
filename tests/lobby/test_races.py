"""Threads racing on one room. SQLite ignores row locks, so these also run on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from threading import Barrier

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from accounts import services as accounts
from accounts.models import User
from lobby.kit import snapshots
from lobby.kit.rules import Refused
from lobby.models import JournalEntry, Match, Room, Timer
from lobby.rooms import lifecycle, timers
from nights import opening
from nights import services as nights
from records import seasons
from records.recomputing import recompute
from tests.records import support as results
from tests.support.rooms import Party

NAMES = [f"P{n}" for n in range(1, 9)]
CARDS = "wolf seer villager villager villager villager villager villager"


@pytest.fixture
def party(transactional_db, clock, monkeypatch):
    return Party(clock, monkeypatch)


def race(actions):
    """Runs them all at once, and gives "ok" or the refusal for each, sorted."""
    start = Barrier(len(actions))

    def run(action):
        try:
            connection.ensure_connection()
            start.wait(10)
            action()
        except Refused as refusal:
            return refusal.code
        except ValidationError:
            return "invalid"
        finally:
            connection.close()
        return "ok"

    with ThreadPoolExecutor(len(actions)) as threads:
        return sorted(threads.map(run, actions))


def test_racing_votes_are_all_counted(party):
    party.deal(" ".join(NAMES), CARDS).wait(81)
    race([partial(party.play, name, "ready") for name in NAMES])
    assert race([partial(party.play, name, "vote", 8) for name in NAMES[:7]]) == ["ok"] * 7
    assert party.state.poll.ballots == dict.fromkeys(range(1, 8), 8)
    changes = [bytes(step.change) for step in JournalEntry.objects.order_by("pk")]
    assert list(snapshots.replay(changes))[-1] == bytes(party.table.match.snapshot)


def test_racing_copies_of_one_command_are_applied_once(party):
    party.deal("P1 P2", CARDS)
    assert race([partial(party.play, "P2", "check", 1, id="one")] * 8) == ["ok"] * 8
    assert JournalEntry.objects.count() == 2


def test_two_tabs_get_one_check_between_them(party):
    party.deal("P1 P2", CARDS)
    checks = [partial(party.play, "P2", "check", seat) for seat in range(1, 9)]
    assert race(checks) == ["not_now"] * 7 + ["ok"]


def test_a_countdown_and_the_sweep_fire_a_timer_once(party, clock):
    party.deal("P1 P2", CARDS)
    dawn = Timer.objects.get(kind="dawn")
    clock.now = dawn.due
    assert race([partial(timers.fire, dawn.token), timers.sweep] * 4) == ["ok"] * 8
    assert (JournalEntry.objects.count(), party.table.match.failures) == (2, 0)


def test_an_outage_is_made_up_for_once(party, clock):
    party.deal("P1 P2", CARDS).wait(10)
    clock.now += timedelta(hours=1)
    race([timers.sweep, partial(timers.fire, Timer.objects.get(kind="dawn").token)] * 4)
    assert party.seconds_left == pytest.approx(70)


def test_cards_are_dealt_once(party):
    party.come("P1").ask("P1", "fill", size=6)
    assert race([partial(party.ask, "P1", "start")] * 8) == ["game_started"] * 7 + ["ok"]
    assert Match.objects.count() == 1


def test_racing_arrivals_get_one_seat_each_and_one_name_between_them(party):
    party.come("P1")
    guests = [accounts.create_guest(name) for name in [*NAMES[1:5], *["Twin"] * 4]]
    joins = [partial(lifecycle.join, party.room.pk, guest) for guest in guests]
    assert race(joins) == ["name_taken"] * 3 + ["ok"] * 5
    assert [member.seat for member in party.table.seated] == [1, 2, 3, 4, 5, 6]


def test_one_substitute_gets_one_seat(party):
    party.deal("P1", CARDS).come("Eye", watch=True).ask("Eye", "volunteer", on=True)
    offers = [
        partial(party.ask, "P1", "replace", seat=seat, member=party.member("Eye").pk)
        for seat in range(2, 9)
    ]
    assert race(offers) == ["cannot_substitute"] * 6 + ["ok"]


def test_a_name_and_a_one_time_link_each_go_to_one_account(transactional_db):
    assert race([partial(accounts.register, "Ann", "password")] * 4) == ["invalid"] * 3 + ["ok"]
    claim = partial(accounts.create_first_admin, accounts.invite_first_admin())
    claims = [partial(claim, name, "password", None) for name in NAMES[:4]]
    assert race(claims) == ["invalid"] * 3 + ["ok"]


def test_a_game_night_opens_once_and_seats_whoever_signed_up_in_time(party):
    host, *guests = map(accounts.create_guest, NAMES[:4])
    plan = nights.Plan(title="T", game="werewolf", options={}, seats=4, starts_at=party.clock.now)
    night = nights.schedule(host, plan)
    race([opening.run_due] * 3 + [partial(nights.sign_up, night, guest) for guest in guests])
    assert Room.objects.get().members.exclude(seat=None).count() == night.sign_ups.count()


def test_of_two_admins_who_delete_themselves_at_once_one_stays(party):
    admins = map(User.objects.create_superuser, NAMES[:2])
    assert race([partial(accounts.delete_account, admin) for admin in admins]) == ["invalid", "ok"]


def test_matches_that_end_at_once_are_rated_one_after_another(transactional_db):
    users = results.accounts()
    endings = [partial(results.finish, users[n:] + users[:n]) for n in range(4)]
    assert race([*endings, recompute, seasons.turn]) == ["ok"] * 6
    assert [results.career(user).rated_games for user in users] == [4] * 4
    assert recompute().corrected == 0
