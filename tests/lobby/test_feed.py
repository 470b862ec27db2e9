"""A feed, with the page's end of the socket as a list."""

import asyncio
from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.utils import timezone
from msgspec import to_builtins

from accounts.models import User
from lobby.live import feed as feeds
from lobby.live.database import db
from lobby.live.screen import Screen
from lobby.models import GameDefaults, Member, Timer
from lobby.requests import Say
from lobby.rooms import dispatch, locking, timers
from lobby.rooms.dispatch import submit
from tests.support.rooms import Party, change_game, refusal


class Page:
    def __init__(self, user):
        self.user_id, self.screen, self.frames = user.pk, Screen("en"), []

    async def send(self, text_data):
        self.frames.append(text_data)

    async def shows(self, text):
        async with asyncio.timeout(10):
            while text not in "".join(self.frames):
                await asyncio.sleep(0.02)
        return True


@pytest.fixture
def party(transactional_db, monkeypatch):
    return Party(None, monkeypatch).deal("Ann", "wolf seer villager villager")


def watch(party, scenario):
    async def run():
        page = Page(party.users["Ann"])
        feed = feeds.Feed.add(party.room.pk, page)
        try:
            return await scenario(page)
        finally:
            await feed.remove(page)
            await db(lambda: connection.close())

    return asyncio.run(run())


def test_a_change_whose_hint_was_lost_still_arrives(party, monkeypatch):
    monkeypatch.setattr(locking, "publish_change", lambda table: None)
    monkeypatch.setattr(feeds, "SECONDS_BETWEEN_LOOKS", 0.2)

    async def scenario(page):
        await page.shows("Night 1")
        await asyncio.sleep(0.1)
        await db(party.ask, "Ann", "pause")
        return await page.shows("paused the game")

    assert watch(party, scenario)


@pytest.mark.usefixtures("something_fails_alone")
def test_a_match_that_cannot_be_drawn_says_so_and_goes_on(party, monkeypatch):
    change_game(monkeypatch, panels=lambda scene: 1 / 0)
    assert watch(party, lambda page: page.shows("cannot be shown"))
    assert (party.table.match.failures, party.table.match.paused_at) == (0, None)


def test_a_socket_that_is_closing_is_not_held_against_the_match(party):
    class Closing(Page):
        async def send(self, text_data):
            raise OSError

    async def scenario(page):
        for _ in range(5):
            feed = feeds.Feed.add(party.room.pk, closing := Closing(party.users["Ann"]))
            assert await feed.refresh()
            await feed.remove(closing)

    watch(party, scenario)
    assert party.table.match.failures == 0


def test_a_reading_that_fails_only_once_is_not_held_against_the_match(party, monkeypatch):
    torn, read = [KeyError()], feeds.Feed._read

    def read_torn_once(*arguments):
        if torn:
            raise torn.pop()
        return read(*arguments)

    monkeypatch.setattr(feeds.Feed, "_read", read_torn_once)
    monkeypatch.setattr(feeds, "SECONDS_TO_RETRY", 0.01)
    assert watch(party, lambda page: page.shows("Night 1"))
    assert party.table.match.failures == 0


def test_presence_is_renewed_and_a_switch_noticed_with_no_change_in_the_room(party, monkeypatch):
    monkeypatch.setattr(feeds, "SECONDS_BETWEEN_LOOKS", 0.1)
    party.ask("Ann", "abort")
    soon = timezone.now() + timedelta(seconds=20)

    async def scenario(page):
        await page.shows("Start")
        await asyncio.sleep(0.2)
        await db(Member.objects.filter(user=page.user_id).update, present_until=soon)
        await asyncio.sleep(0.2)
        renewed = (await db(party.member, "Ann")).present_until
        await db(GameDefaults.objects.create, game="werewolf", is_off=True)
        return await page.shows("switched off") and renewed

    assert watch(party, scenario) > soon


def test_a_mute_bites_although_the_table_is_known_from_before_it(party):
    known, ann = party.table, party.users["Ann"]
    User.objects.filter(pk=ann.pk).update(muted_until=timezone.now() + timedelta(hours=1))
    line = Say(id="c", channel="wolves", text="hello", phase=known.phase_name(known.view()))
    assert refusal(submit, party.room.pk, ann.pk, line, known) == "muted"


def take_a_turn(party, chance):
    """Anything that may happen next, mostly play. False once the game is over."""
    table, name = party.table, chance.choice(list(party.users))
    if not table.is_running:
        return False
    view = table.view(party.member(name).seat or "spectator")
    if table.match.paused_at or chance.random() < 0.04:
        party.ask(
            "Ann",
            "resume" if table.match.paused_at else chance.choice(["pause", "publish"]),
            on=True,
        )
    elif chance.random() < 0.2 and view.channels:
        party.type(name, chance.choice(["well", "I am the seer"]), view.channels[0])
        return "play"
    elif chance.random() < 0.6 and (move := table.game.bot(view, table.seats_of_people, chance)):
        command = to_builtins(move.command)
        party.ask(name, "play", phase=table.phase_name(view), command=command)
        return "play"
    else:
        timer = Timer.objects.earliest("due")
        Timer.objects.filter(pk=timer.pk).update(due=timezone.now())
        timers.fire(timer.pk)
    return True


def test_following_a_game_sends_what_reading_it_would_and_reads_seldom(
    transactional_db, monkeypatch
):
    party = Party(None, monkeypatch).deal(
        "Ann Bo Cy", "wolf seer witch wolf villager villager hunter"
    )
    party.come("Di", watch=True)
    readings, read = [], feeds.Feed._read
    monkeypatch.setattr(feeds.Feed, "_read", lambda *given: readings.append(1) or read(*given))

    async def run():
        pages = {name: Page(user) for name, user in party.users.items()}
        readers = {name: party.screen(name) for name in pages}
        [feed] = {feeds.Feed.add(party.room.pk, page) for page in pages.values()}
        # As for a socket, which passes on its feed's table.
        monkeypatch.setattr(
            "tests.support.rooms.submit", lambda *it: dispatch.submit(*it, feed.presenter.table)
        )
        chance, kind, read_after_play = Random(1), True, []
        try:
            await asyncio.sleep(0.05)
            while kind:
                assert await feed.catch_up()
                read_after_play += [bool(readings)] * (kind == "play")
                for name, page in pages.items():
                    assert "".join(page.frames) == await db(readers[name]), name
                    page.frames.clear()
                readings.clear()
                kind = await db(take_a_turn, party, chance)
        finally:
            for page in pages.values():
                await feed.remove(page)
            await db(lambda: connection.close())
        return read_after_play

    assert set(asyncio.run(run())) == {False}
