"""No run is lost to an error, nothing slow holds a lock, and one player's demands are bounded."""

import asyncio
import threading
from contextlib import ExitStack
from datetime import timedelta
from itertools import count

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.utils import timezone

from accounts import merging
from accounts.models import User
from lobby.live.database import db
from rpgrules import services as packs
from rpgrules import shelf
from rpgrules.engine.packs import loading
from tests.support.rooms import refusal
from tests.tower.packs import SAGE
from tests.tower.test_site_packs import upload
from tests.tower.test_web import RETIRE, UP, Line, Player
from tower import editions, payloads, processor_time, rules, services
from tower.display import retiring
from tower.models import Kind, Run
from tower.progress import run_setup
from tower.rules import Intent, Options, places

pytestmark = pytest.mark.django_db
for_real = pytest.mark.django_db(transaction=True)


def ask(client, run, *requests):
    async def talk():
        line = Line(client, run)
        await line.socket.connect()
        heard = [await line.ask(do, **details) for do, details in requests]
        await line.socket.disconnect()
        return heard

    return async_to_sync(talk)()


@for_real
def test_a_run_that_cannot_be_opened_is_kept_aside_and_resumed(client, monkeypatch):
    ann = Player().enter()
    client.force_login(ann.user)
    address, before = f"/tower/runs/{ann.id}/", ann.climb.run
    client.post(f"{address}set-aside/")
    assert services.open_run_of(ann.user.pk) == before  # it has not failed

    with monkeypatch.context() as broken:
        broken.setattr(rules, "view", None)
        assert ask(client, ann.id, ("look", {}))[0]["refused"] == "failed"
    assert f"{address}set-aside/" in client.get("/tower/").text
    client.post(f"{address}set-aside/")
    other = Player("classic/mage", ann.user)
    assert refusal(ann.play, UP) == "set_aside"
    assert refusal(services.resume, ann.user, ann.id) == "another_run"

    other.play(RETIRE)
    assert f"{address}resume/" in client.get(address, follow=True).text
    assert client.post(f"{address}resume/").url == address
    assert bytes(ann.climb.run.snapshot) == bytes(before.snapshot)
    ann.play(Intent("wait"))
    assert not ann.climb.run.has_failed


def test_a_run_that_is_set_aside_comes_along_to_an_account():
    guest, owner = Player(), Player(user=User.objects.create_user("Bo", "secret"))
    services.note_failure(guest.user.pk, guest.id)
    services.set_aside(guest.user, guest.id)
    merging.merge(guest.user, owner.user)
    assert [run.pk for run in services.set_aside_by(owner.user.pk)] == [guest.id]


def test_a_panel_that_fails_is_left_out_and_the_run_goes_on(monkeypatch, something_fails_alone):
    ann = Player()
    forge = ann.at_the_anvil()
    monkeypatch.setattr(payloads.panels, "meeting", None)
    assert payloads.step(ann.play(forge), None).keys() == {"events", "changes", "stir", "log"}
    assert payloads.whole(ann.climb).keys() == {"number", "view", "log"}


def test_a_clock_that_was_set_back_takes_no_nightmare_level_away():
    ann = Player()
    ann.win()
    ann.id = services.begin(ann.user, Options(nightmare=1)).pk
    ann.win()
    Run.objects.filter(pk=ann.id).update(ended_at=timezone.now() - timedelta(hours=1))
    assert services.highest_nightmare(ann.user.pk) == 2


@pytest.mark.parametrize(
    ("earlier", "form"),
    [((), {"class": "classic/mage"}), ((), {"seed": "7"}), ((UP,), {})],
    ids=["another class", "another seed", "already played"],
)
def test_a_gate_that_was_opened_earlier_says_why_it_opens_no_run(client, earlier, form):
    ann = Player()
    for intent in earlier:
        ann.play(intent)
    client.force_login(ann.user)
    page = client.post("/tower/runs/new/", {"class": "classic/warrior"} | form, follow=True)
    assert "You already have a climb under way" in page.text
    assert f"/tower/runs/{ann.id}/" in page.text
    assert Run.objects.count() == 1


def test_retiring_says_what_it_keeps_and_forfeits():
    def asked(kind=Kind.PLAIN):
        return retiring.question(ann.climb.book, ann.climb.state, kind)

    def beat_four_bosses(world):
        world.run.floor = world.run.tally.bosses = 4

    ann = Player().enter()
    ann.stage(beat_four_bosses)
    assert "score of 2000.\nYou get 6 soul crystals.\nYou forfeit 6," in asked()
    assert "You forfeit a new heirloom" in asked()
    assert "Only your first attempt" in asked(Kind.DAILY)
    assert "crystal" not in asked(Kind.SEEDED)
    ann.stage(places.rest_on_landing)
    assert "You get 12 soul crystals.\nYou may keep one worn item" in asked()
    assert ann.play(RETIRE).climb.run.journal_entry.crystals == 12


@for_real
def test_packs_are_loaded_and_rules_are_run_outside_every_transaction(monkeypatch):
    calls = []

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*args, **options):
            calls.append((name, connection.in_atomic_block))
            return real(*args, **options)

        monkeypatch.setattr(owner, name, watched)

    watch(loading, "in_order")
    watch(rules, "start")
    watch(rules, "apply")
    ann = Player()
    ann.play(RETIRE)
    packs.enable(sage := upload(SAGE))
    ann.id = run_setup.start_run(ann.user, run_setup.Setup("sage/sage")).pk
    packs.disable(sage)
    editions.book_of.cache_clear()
    ann.play(UP, RETIRE)
    assert set(calls) == {("in_order", False), ("start", False), ("apply", False)}


@for_real
def test_a_slow_answer_of_the_towers_holds_up_no_room(client, monkeypatch):
    ann = Player()
    client.force_login(ann.user)
    view, room_is_served = rules.view, threading.Event()

    async def serve_a_room():
        await db(room_is_served.set)

    async def talk():
        loop = asyncio.get_running_loop()

        def slow_view(*args):
            asyncio.run_coroutine_threadsafe(serve_a_room(), loop)
            assert room_is_served.wait(8)
            return view(*args)

        monkeypatch.setattr(rules, "view", slow_view)
        line = Line(client, ann.id)
        await line.socket.connect()
        assert "view" in await line.ask("look")
        await line.socket.disconnect()

    async_to_sync(talk)()


def test_pages_use_the_earlier_packs_while_another_thread_loads_new_ones():
    before = shelf.current(editions.BASE)
    packs.enable(upload(SAGE))
    with editions.BASE.loading:
        assert shelf.current(editions.BASE) is before
    assert "sage/sage" in editions.current_book().rules.archetypes


def test_a_run_has_so_many_moves_and_can_then_be_retired(monkeypatch):
    monkeypatch.setattr(services, "MOST_MOVES", 1)
    ann = Player()
    ann.play(UP)
    assert refusal(ann.play, UP) == "too_many_moves"
    assert ann.play(RETIRE).climb.run.result.ending == "retired"


@pytest.mark.parametrize(
    ("limit", "code"),
    [("MOST_RUNS_AN_HOUR", "too_many_runs"), ("MOST_MOVES_A_DAY", "too_many_moves_today")],
)
@pytest.mark.parametrize("days", [-2, 2], ids=["long ago", "by a clock that was ahead"])
def test_new_runs_are_bounded_for_a_while(monkeypatch, limit, code, days):
    monkeypatch.setattr(services, limit, 2)
    ann = Player()
    ann.play(RETIRE)
    Player(user=ann.user).play(RETIRE)
    assert refusal(services.begin, ann.user, Options()) == code
    Player()
    Run.objects.update(started_at=timezone.now() + timedelta(days=days))
    Player(user=ann.user)


@pytest.fixture
def costly(monkeypatch):
    """Each piece of work takes five seconds of processor time, and no other time passes."""
    ticks, now = count(step=5), [0.0]
    monkeypatch.setattr(processor_time, "thread_time", lambda: next(ticks))
    monkeypatch.setattr(processor_time, "monotonic", lambda: now[0])
    return now


def test_a_player_whose_moves_cost_too_much_waits_and_nobody_else_does(costly):
    def move(player):
        with processor_time.spending(player):
            pass

    for _move in range(4):
        move("ann")
    assert refusal(move, "ann") == "too_fast"
    move("bo")
    costly[0] += 10
    move("ann")


def test_requests_that_come_together_are_bounded_before_any_has_finished(costly):
    with ExitStack() as running:
        for _request in range(int(processor_time.AT_ONCE / processor_time.DEPOSIT)):
            running.enter_context(processor_time.spending("ann"))
        assert refusal(running.enter_context, processor_time.spending("ann")) == "too_fast"


@for_real
def test_the_socket_draws_on_the_same_allowance(client, costly):
    ann = Player()
    client.force_login(ann.user)
    heard = ask(client, ann.id, *[("show", {"subject": {"name": "bag"}})] * 5)
    assert [answer.get("refused") for answer in heard] == [None] * 4 + ["too_fast"]
