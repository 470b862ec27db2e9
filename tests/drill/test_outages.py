"""An outage at the worst moment, staged. It costs nobody an ending, a reward or a match."""

from datetime import timedelta
from itertools import cycle

import pytest
from celery import current_app
from django.db import OperationalError, connection
from kombu.exceptions import OperationalError as BrokerError

from lobby.models import Match, Timer
from lobby.rooms import outages
from records import recording, tasks
from records.models import MatchRecord
from tests.records.support import accounts, finish
from tests.support.rooms import Party
from tools.rig.careers import Career
from tower.contests import entries
from tower.contests.models import Entry, Verdict
from tower.progress import settling

CARDS = "wolf seer villager villager"


def lose_the_database(*arguments):
    connection.close()
    raise OperationalError


def test_a_command_succeeds_though_its_countdowns_cannot_be_sent(transactional_db, monkeypatch):
    errors = cycle([BrokerError, OSError])

    def refuse(*arguments, **options):
        raise next(errors)

    monkeypatch.setattr(current_app, "send_task", refuse)
    party = Party(None, monkeypatch).deal("Ann", CARDS)
    assert Timer.objects.count() >= 2
    assert party.table.match.failures == 0


def test_an_ending_that_went_down_with_the_database_is_not_acknowledged(
    transactional_db, monkeypatch
):
    ann = Career()
    run = ann.begin()
    with monkeypatch.context() as patch:
        patch.setattr(settling, "_unlock_lore", lose_the_database)
        with pytest.raises(OperationalError):
            ann.end("victory", run, bosses=2)
        patch.setattr(recording.table_titles, "earned_by", lose_the_database)
        with pytest.raises(OperationalError):  # any other error would count against the match
            finish(accounts("Bo Cy Di Ed"))
    assert not Match.objects.exists()
    assert (ann.end("victory", run, bosses=2).result.ending, ann.crystals) == ("victory", 9)


def test_a_match_whose_record_fails_again_is_still_tried_and_holds_up_no_other(db, monkeypatch):
    users = accounts()
    with monkeypatch.context() as patch:
        patch.setattr(recording.table_titles, "earned_by", lambda career: 1 / 0)
        first = finish(users)
        tasks.keep_up()
    second = finish(users)
    assert MatchRecord.objects.get().match == second
    tasks.keep_up()
    assert {record.match for record in MatchRecord.objects.all()} == {first, second}


def test_outages_do_not_use_up_the_tries_of_a_replay(db, monkeypatch):
    def outage(entry):
        raise OperationalError

    run = Career().end("death")
    monkeypatch.setattr(entries, "_judge", outage)
    for _ in range(entries.MOST_TRIES):
        with pytest.raises(OperationalError):
            entries.verify(run.pk)
    assert Entry.objects.get().verdict == Verdict.PENDING


def test_a_hall_killed_again_before_its_first_sweep_makes_up_for_both_gaps(party, clock):
    party.deal("Ann Bo Cy Di", CARDS).wait(10)
    for _ in range(2):
        clock.now += timedelta(minutes=5)
        outages.make_up_for_outage(certain=True)
    assert party.seconds_left == pytest.approx(70)
