"""Only a run that replays to its score is ranked."""

from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.db.models import F
from msgspec import json

from config.celery import app
from config.server import embedded_celery
from pictures import drawing_process
from tests.support.programs import until
from tests.tower.contests.contest import Contest, play_until_it_scores, retire, send, verdict_on
from tower import editions, rules, services
from tower.contests import display, entries, tasks, verification
from tower.contests.models import Entry, Standing, Verdict
from tower.models import Kind, Run
from tower.rules import Intent, Options, engine
from tower.signals import run_ended


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    monkeypatch.setattr(services.secrets, "randbits", Random(1).getrandbits)


@pytest.fixture
def orders(monkeypatch, django_capture_on_commit_callbacks):
    """Gives the runs whose replay a deed asks for."""

    def of(deed):
        sent = []
        monkeypatch.setattr("common.queues.send", lambda task, id: sent.append(id))
        with django_capture_on_commit_callbacks(execute=True):
            deed()
        return sent

    return of


def cheat(run):
    """Changes the saved state, as no intent could."""
    run.refresh_from_db()
    state = services.Climb(run).state
    state.tally.bosses += 9
    Run.objects.filter(pk=run.pk).update(snapshot=rules.dump(state))


def test_a_run_is_ranked_after_its_replay_and_once_however_often_that_repeats(contest):
    run = retire(play_until_it_scores(contest.begin("Ann")))
    assert contest.board("all-time") == []
    for _ in range(2):
        run_ended.send(Run, climb=services.Climb(run), result=run.result)
        tasks.verify(str(run.pk))
    assert contest.board("all-time") == [("Ann", run.result.score)]
    assert (Entry.objects.count(), Standing.objects.count()) == (1, 4)


TAMPERINGS = {
    "score": lambda run: Entry.objects.update(score=F("score") + 1),
    "turns": lambda run: Entry.objects.update(turns=F("turns") + 1),
    "class": lambda run: Entry.objects.update(archetype="classic/mage"),
    "level": lambda run: Entry.objects.update(nightmare=25),
    "lost step": lambda run: run.steps.filter(number=run.number).delete(),
    "other step": lambda run: run.steps.filter(number=1).update(
        intent=json.encode(Intent("retire"))
    ),
    "unreadable step": lambda run: run.steps.filter(number=1).update(intent=b"{"),
}


@pytest.mark.parametrize("tamper", TAMPERINGS.values(), ids=TAMPERINGS)
def test_a_tampered_record_is_never_ranked(contest, tamper):
    run = contest.begin("Ann")
    send(run, Intent("set_out"))
    tamper(retire(run))
    assert verdict_on(run) == Verdict.FAILED
    entries.strike(run.pk)
    entries.restore(run.pk)
    assert not Standing.objects.exists()


def test_a_tampered_state_is_never_ranked(contest):
    cheat(run := contest.begin("Ann"))
    assert retire(run).result.score >= 4500
    assert (verdict_on(run), contest.board("all-time")) == (Verdict.FAILED, [])


def test_a_daily_is_held_to_its_days_seed(contest):
    honest, other = retire(contest.begin_daily("Ann")), retire(contest.begin_daily("Bo"))
    Run.objects.filter(pk=other.pk).update(seed=1)
    assert (verdict_on(honest), verdict_on(other)) == (Verdict.VERIFIED, Verdict.FAILED)


def test_a_run_that_spans_an_upgrade_is_verified_from_its_saved_state_on(contest, monkeypatch):
    def generous(book, run, intent):
        step = engine.apply(book, run, intent)
        step.run.tally.experience += 100
        return step

    spans, cheats_later, ended = (contest.begin(name) for name in ("Ann", "Bo", "Cy"))
    with monkeypatch.context() as old_rules:
        old_rules.setattr(rules, "apply", generous)
        for run in (spans, cheats_later, ended):
            send(run, Intent("set_out"))
        retire(ended)
    still_holds = retire(contest.begin("Di"))

    monkeypatch.setattr(rules, "VERSION", rules.VERSION + 1)
    cheat(cheats_later)
    runs = (retire(spans), retire(cheats_later), ended, still_holds)
    assert [verdict_on(run) for run in runs] == ["verified", "failed", "outdated", "verified"]
    assert contest.board("all-time") == [("Ann", 200), ("Di", 0)]


def test_an_endless_run_replays_from_its_victory_and_stands_or_falls_with_it(contest):
    honest = contest.climb("Ann", 9000, ending="victory")
    forged = contest.climb("Bo", 9000, ending="victory", is_verified=False)
    sequels = [retire(services.go_on(run.user, run.pk)) for run in (honest, forged)]
    assert [verdict_on(run) for run in sequels] == [Verdict.VERIFIED, Verdict.FAILED]
    assert (contest.board("endless"), contest.board("all-time")) == ([("Ann", 0)], [("Ann", 9000)])
    entries.strike(honest.pk)
    assert contest.board("endless") == []


def test_a_chosen_seed_is_unranked(contest):
    edition = editions.current_edition()
    retire(services.start(contest.user("Ann"), Options(), 7, edition, kind=Kind.SEEDED))
    assert not Entry.objects.exists()


def test_a_lost_task_is_sent_again(contest, orders):
    run = contest.begin("Ann")
    assert orders(lambda: retire(run)) == [str(run.pk)]
    assert orders(tasks.catch_up) == []
    contest.wait(minutes=3)
    assert (orders(tasks.catch_up), orders(tasks.catch_up)) == ([str(run.pk)], [])
    entries.verify(run.pk)
    contest.wait(minutes=3)
    assert orders(tasks.catch_up) == []


def test_a_replay_whose_process_keeps_dying_is_given_up(contest, monkeypatch):
    run = retire(contest.begin("Ann"))
    monkeypatch.setattr(drawing_process, "run", lambda *job: None)
    assert [verdict_on(run) for _ in range(5)] == [*[Verdict.PENDING] * 4, Verdict.FAILED]


def test_runs_from_before_the_boards_are_entered_and_replayed(contest, orders):
    run = retire(contest.begin("Ann"))
    Entry.objects.all().delete()
    migration = import_module("tower.contests.migrations.0002_earlier_runs")
    for _ in range(2):
        migration.enter_earlier_runs(apps, None)
    assert orders(tasks.catch_up) == [str(run.pk)]
    assert verdict_on(run) == Verdict.VERIFIED


def test_a_real_worker_replays_on_the_heavy_queue_in_another_process(transactional_db, monkeypatch):
    app.control.purge()
    monkeypatch.setattr(embedded_celery, "THREADS_BY_QUEUE", {"pictures": 1})
    monkeypatch.setattr(verification, "_starting_point", None)  # here, but not there
    with embedded_celery.workers():
        retire(Contest(None).begin("Ann"))
        assert until(Standing.objects.exists, seconds=90)


def test_a_run_that_could_not_be_replayed_is_tried_again_each_day(contest, orders, monkeypatch):
    run = retire(contest.begin("Ann"))
    with monkeypatch.context() as outage:
        outage.setattr(drawing_process, "run", lambda *job: None)
        for _try in range(entries.MOST_TRIES):
            verdict_on(run)
    assert "tries again each day" in display.rank_of(run).words
    assert orders(tasks.repair) == []
    contest.wait(hours=25)
    assert orders(tasks.repair) == [str(run.pk)]
    assert verdict_on(run) == Verdict.VERIFIED


def test_a_run_ends_even_if_it_cannot_be_entered_and_is_entered_later(contest, monkeypatch):
    with monkeypatch.context() as fault:
        fault.setattr(entries, "_enqueue", None)
        runs = [retire(contest.begin("Ann")), retire(contest.begin_daily("Bo"))]
    assert (Run.objects.filter(ended_at=None).count(), Entry.objects.count()) == (0, 0)
    tasks.repair()
    assert [verdict_on(run) for run in runs] == [Verdict.VERIFIED] * 2


def test_a_lost_task_is_sent_again_after_the_clock_is_set_back(contest, orders):
    run = retire(contest.begin("Ann"))
    contest.wait(hours=-1)
    assert orders(tasks.catch_up) == [str(run.pk)]
