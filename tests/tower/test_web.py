"""Runs as the server keeps them: numbered intents, the journal, endings, pages and sockets."""

import json
import re
import threading
import zlib
from itertools import count
from typing import get_args

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.db import DatabaseError, connection
from django.utils import timezone
from msgspec.json import decode

from accounts.models import User
from accounts.services import create_guest
from config.asgi import application
from lobby.kit import snapshots
from lobby.models import GameDefaults
from rpgrules import services as packs
from tests.support.rooms import refusal
from tower import editions, payloads, rules, services
from tower.display import art, log
from tower.display.refusals import REFUSALS
from tower.models import Result, Run, Step
from tower.rules import Intent, Options, events, places
from tower.rules.geometry.grid import STEPS
from tower.rules.intents import Refusal
from tower.rules.state import Ending, Monster
from tower.rules.world import World

pytestmark = pytest.mark.django_db
UP, LEFT, RETIRE = Intent("move", "up"), Intent("move", "left"), Intent("retire")
SEED, SECRET = 7_654_321_987_654_321, 1_234_567_123_456_789
BARD = {
    "Id": "bards",
    "Depends": ["classic_rpg_pack"],
    "Archetypes": [{"Id": "my/bard", "Name": "<i>Bard</i>", "Growth": {"vit": 9}}],
}


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    draws = count()
    monkeypatch.setattr(services.secrets, "randbits", lambda bits: (SEED, SECRET)[next(draws) % 2])


class Player:
    def __init__(self, archetype="classic/warrior", user=None):
        self.user = user or create_guest("Ann")
        self.id = services.begin(self.user, Options(archetype)).pk

    @property
    def climb(self):
        return services.find(self.user.pk, self.id)

    def send(self, number, intent):
        return services.play(self.user.pk, self.id, number, intent)

    def play(self, *intents):
        return [self.send(self.climb.run.number + 1, intent) for intent in intents][-1]

    def stage(self, change):
        climb = self.climb
        change(World(climb.book, climb.state))
        Run.objects.filter(pk=self.id).update(snapshot=rules.dump(climb.state))

    def enter(self):
        self.play(Intent("set_out"), UP, Intent("choose", id="skip"))
        return self

    def at_the_anvil(self):
        """Gives the intent that enhances the weapon."""

        def rest(world):
            places.rest_on_landing(world)
            anvil = next(thing for thing in world.level.things if thing.kind == "anvil")
            world.run.draft, world.run.panel = None, anvil.id

        self.stage(rest)
        offers = rules.panel(self.climb.book, self.climb.state).offers
        return next(offer.intent for offer in offers if offer.kind == "enhance")

    def win(self):
        self.stage(lambda world: setattr(world.run, "ending", "victory"))
        services._archive(run := self.climb.run, rules.outcome(self.climb.book, self.climb.state))
        run.ended_at = timezone.now()
        run.save()

    @property
    def wealth(self):
        hero = self.climb.state.hero
        return hero.purse["gold"], hero.worn["weapon"].plus


def test_the_journal_gives_every_state_and_replays_to_the_last():
    ann = Player().enter()
    ann.play(Intent("wait"), Intent("wait"))
    run, book = ann.climb.run, ann.climb.book
    steps = list(run.steps.order_by("number"))
    states = list(snapshots.replay(step.change for step in steps))
    assert ([step.number for step in steps], states[-1]) == ([*range(6)], bytes(run.snapshot))

    first = rules.start(book, Options(**run.options), run.seed, run.secret).run
    intents = [decode(step.intent, type=Intent) for step in steps[1:]]
    assert rules.dump(rules.replay(book, first, intents)) == bytes(run.snapshot)


def test_a_repeated_number_gets_the_stored_reply_and_changes_nothing():
    ann = Player()
    first = ann.send(1, UP)
    ann.send(2, UP)
    before = bytes(ann.climb.run.snapshot)
    for intent in (UP, LEFT):  # sent again, or by a tab that fell behind
        again = ann.send(1, intent)
        assert (again.is_repeat, again.reply.packed()) == (True, first.reply.packed())
    assert bytes(ann.climb.run.snapshot) == before


def test_a_refused_intent_or_a_skipped_number_takes_no_number():
    ann = Player()
    assert refusal(ann.send, 2, UP) == "out_of_step"
    assert refusal(ann.send, 1, Intent("move", "down")) == "wall"
    assert not ann.send(1, UP).is_repeat


def test_an_intent_reaches_only_the_run_that_it_names_and_only_its_owners():
    ann, bo = Player(), Player()
    assert refusal(services.play, bo.user.pk, ann.id, 1, UP) == "no_run"
    ann.play(RETIRE)
    again = Player(user=ann.user)
    assert refusal(ann.send, 2, UP) == "run_over"
    assert again.climb.run.number == 0


@pytest.mark.django_db(transaction=True)
def test_two_tabs_that_race_cannot_fork_a_run():
    ann, start, repeats = Player(), threading.Barrier(2), []

    def tab(intent):
        start.wait()
        repeats.append(ann.send(1, intent).is_repeat)
        connection.close()

    tabs = [threading.Thread(target=tab, args=[intent]) for intent in (UP, LEFT)]
    [thread.start() for thread in tabs]
    [thread.join() for thread in tabs]
    assert (sorted(repeats), ann.climb.run.number) == ([False, True], 1)


def failing_to_write(model):
    table = f'"{model._meta.db_table}"'

    def execute_or_fail(execute, sql, *rest):
        if sql.startswith((f"INSERT INTO {table}", f"UPDATE {table}")):
            raise DatabaseError("The disk is full.")
        return execute(sql, *rest)

    return connection.execute_wrapper(execute_or_fail)


@pytest.mark.parametrize("model", [Run, Step])
def test_a_failed_save_at_the_forge_spends_nothing_and_a_repeat_forges_once(model):
    ann = Player()
    enhance = ann.at_the_anvil()
    with failing_to_write(model), pytest.raises(DatabaseError):
        ann.send(1, enhance)
    assert (ann.wealth, ann.climb.run.number) == ((30, 0), 0)

    ann.send(1, enhance)
    ann.send(1, enhance)
    assert refusal(ann.send, 2, enhance) == "stale_item"
    assert ann.wealth == (15, 1)


@pytest.mark.parametrize("model", [Run, Step, Result])
def test_an_ending_is_archived_exactly_once_even_after_a_failed_save(model):
    ann = Player()
    with failing_to_write(model), pytest.raises(DatabaseError):
        ann.send(1, RETIRE)
    assert (Result.objects.count(), ann.climb.run.ended_at) == (0, None)
    ann.send(1, RETIRE)
    ann.send(1, RETIRE)
    assert refusal(ann.send, 2, RETIRE) == "run_over"
    assert [(r.ending, r.archetype) for r in Result.objects.all()] == [
        ("retired", "classic/warrior")
    ]


def ambush(world, health=999, attack=999):
    cell = next(world.hero.cell + s for s in STEPS.values() if world.is_clear(world.hero.cell + s))
    sentry = Monster(99, "sentry", cell, cell, health, health, attack, 0, mood="awake")
    world.level.monsters.append(sentry)


def test_a_death_is_archived_with_its_cause_and_build():
    ann = Player().enter()
    ann.stage(ambush)
    while not ann.climb.run.ended_at:  # it may be dodged
        played = ann.play(Intent("wait"))
    result = Result.objects.get()
    assert (result.ending, result.floor, result.cause) == ("death", 1, "sentry")
    assert result.outcome["worn"]["weapon"]["base"] == "classic/wooden_sword"
    assert "Sentry" in payloads.step(played, None)["panel"]


def test_a_victory_unlocks_one_nightmare_level_and_one_endless_run():
    ann = Player().enter()
    assert refusal(services.go_on, ann.user, ann.id) == "not_victorious"
    ann.win()
    assert refusal(services.begin, ann.user, Options(nightmare=2)) == "locked"
    sequel = services.go_on(ann.user, ann.id)
    assert services.go_on(ann.user, ann.id) == sequel
    services.play(ann.user.pk, sequel.pk, 1, RETIRE)
    archived = Result.objects.order_by("is_endless").values_list("ending", "is_endless")
    assert list(archived) == [("victory", False), ("retired", True)]
    assert services.begin(ann.user, Options(nightmare=1)).options["nightmare"] == 1


def test_a_site_class_is_playable_and_its_run_outlives_the_pack(client):
    pack = packs.upload(json.dumps(BARD).encode(), "bards.json")
    packs.enable(pack)
    assert "&lt;i&gt;Bard" in client.get("/tower/").text
    ann = Player("my/bard")
    packs.disable(pack)
    packs.delete(pack)
    editions.book_of.cache_clear()
    assert "Bard" not in client.get("/tower/").text
    assert ann.enter().climb.view.hero.archetype == "my/bard"
    assert "&lt;i&gt;Bard" in payloads.panel(ann.climb, payloads.Subject("bag"))


def test_one_click_makes_a_guest_and_a_second_click_no_second_run(client):
    assert 'value="classic/mage"' in client.get("/").text
    form = {"class": "classic/mage", "suggested": "Quiet Hare"}
    address = client.post("/tower/runs/new/", form).url
    assert client.post("/tower/runs/new/", form).url == address
    assert (User.objects.get().is_guest, Run.objects.count()) == (True, 1)
    assert address in client.get("/").text
    client.force_login(create_guest("Bo"))
    assert client.get(address).status_code == 404


@pytest.mark.parametrize(
    "form", [{"class": "pirate"}, {"nightmare": "-1"}, {"nightmare": "26"}, {"name": "x" * 99}]
)
def test_a_bad_choice_is_explained_and_begins_nothing(client, form):
    page = client.post(
        "/tower/runs/new/", {"class": "classic/mage", "name": "A"} | form, follow=True
    )
    assert ('class="note error"' in page.text, Run.objects.count()) == (True, 0)


def test_switched_off_it_begins_no_run_but_lets_one_go_on(client, admin_client):
    ann = Player()
    assert "The Tower" in admin_client.get("/admin/lobby/gamedefaults/").text
    admin_client.post("/admin/lobby/gamedefaults/tower/change/", {"is_off": "on"})
    assert GameDefaults.objects.get(game="tower").is_off
    assert 'id="tower"' not in client.get("/").text
    page = client.post("/tower/runs/new/", {"class": "classic/mage", "name": "Bo"}, follow=True)
    assert ("switched off" in page.text, Run.objects.count()) == (True, 1)
    assert ann.play(UP).climb.run.number == 1


def test_an_admin_can_delete_a_user_and_the_runs_go_too(admin_client):
    ann = Player().enter()
    admin_client.post(f"/admin/accounts/user/{ann.user.pk}/delete/", {"post": "yes"})
    assert (Run.objects.count(), Step.objects.count()) == (0, 0)


def test_no_page_or_answer_holds_the_seed_or_the_secret(client, admin_client):
    ann = Player().enter()
    client.force_login(ann.user)
    pages = [client.get(path) for path in ("/", "/tower/", f"/tower/runs/{ann.id}/")]
    pages += [admin_client.get(f"/admin/tower/run/{path}") for path in ("", f"{ann.id}/change/")]
    assert {page.status_code for page in pages} == {200}
    stored = [zlib.decompress(step.reply).decode() for step in Step.objects.all()]
    sent = "".join([*(page.text for page in pages), *stored, repr(payloads.whole(ann.climb))])
    digits = re.sub(r"\D", "", sent)
    assert [str(n) in digits for n in (SEED, SECRET, ann.climb.state.seed)] == [False] * 3
    assert admin_client.get("/admin/tower/run/?seed__gt=5").status_code == 400


def test_runs_that_differ_only_under_the_fog_are_sent_the_same():
    def upend(world):
        level = world.level
        hidden = [monster for monster in level.monsters if monster.cell not in world.lit]
        assert hidden
        level.monsters = [monster for monster in level.monsters if monster not in hidden[1:]]
        hidden[0].health = 1
        level.things = [thing for thing in level.things if thing.seen]
        world.run.seed += 1

    ann, bo = Player().enter(), Player().enter()
    bo.stage(upend)
    bag = payloads.Subject("bag")
    assert payloads.whole(ann.climb) == payloads.whole(bo.climb)
    assert payloads.step(ann.play(Intent("wait")), bag) == payloads.step(
        bo.play(Intent("wait")), bag
    )
    unseen = {monster.id for monster in ann.climb.state.level.monsters} - set(
        ann.climb.view.monsters
    )
    assert (
        refusal(payloads.panel, ann.climb, payloads.Subject("monster", min(unseen)))
        == "out_of_sight"
    )


def test_every_refusal_change_and_ending_has_its_sentence():
    assert set(get_args(Refusal)) <= set(REFUSALS)
    assert set(get_args(events.Change)) == set(log.CHANGES)
    assert set(get_args(Ending)) == set(log.ENDINGS)


def test_all_that_can_stand_on_a_map_has_a_picture():
    book = rules.open_book()
    assert [id for id in (*book.fixtures, *book.species, *book.runes) if not art.address(id)] == []


class Line:
    """A socket to the whole ASGI application."""

    def __init__(self, client, run, origin=b"http://hall"):
        cookies = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
        headers = [(b"host", b"hall"), (b"origin", origin), (b"cookie", cookies.encode())]
        self.socket = WebsocketCommunicator(application, "/tower/socket/?language=zh-hans", headers)
        self.run = str(run)

    async def ask(self, do, **details):
        await self.socket.send_json_to({"id": "x", "do": do, "run": self.run, **details})
        answer = await self.socket.receive_output(10)
        return json.loads(answer["text"]) if "text" in answer else answer["code"]

    async def step(self, number, to, **details):
        answer = await self.ask("act", number=number, intent={"do": "move", "to": to}, **details)
        return answer.get("refused") or ("repeat" if "repeat" in answer else "done")


@pytest.mark.django_db(transaction=True)
def test_a_socket_answers_bad_input_and_ends_with_its_session(client):
    ann = Player()
    client.force_login(ann.user)

    async def talk():
        assert not (await Line(client, ann.id, b"http://elsewhere").socket.connect())[0]
        line = Line(client, ann.id)
        await line.socket.connect()
        assert (await line.ask("look"))["log"] == [[["grand", "塔下营地"]]]
        assert await line.step(0, "up") == "malformed"
        assert await line.step(1, "sideways") == "bad_intent"
        assert await line.step(1, "u" * 9000) == "too_large"
        assert await line.step(1, "up") == "done"
        await User.objects.filter(pk=ann.user.pk).aupdate(is_active=False)
        assert await line.ask("look") == 4401

    async_to_sync(talk)()


@pytest.mark.django_db(transaction=True)
def test_a_step_sent_ahead_is_only_ever_a_step_after_this_tabs_own(client):
    ann = Player()
    client.force_login(ann.user)

    async def talk():
        first, second = Line(client, ann.id), Line(client, ann.id)
        for line in (first, second):
            await line.socket.connect()
        assert await first.step(1, "up") == "done"
        assert await second.step(1, "left") == "repeat"
        assert await second.step(2, "left", ahead="walk") == "interrupted"
        assert await first.step(2, "right", ahead="travel") == "done"
        assert await first.step(3, "right", ahead="travel") == "interrupted"  # it would be a talk
        assert await first.step(3, "right") == "done"
        for line in (first, second):
            await line.socket.disconnect()

    async_to_sync(talk)()
