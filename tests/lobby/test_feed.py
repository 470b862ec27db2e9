"""A feed, with the page's end of the socket as a list."""

import asyncio

import pytest
from django.db import connection

from lobby.live import feed as feeds
from lobby.live.database import db
from lobby.live.screen import Screen
from lobby.services import locking
from tests.support.rooms import Party, change_game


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
    monkeypatch.setattr(locking, "publish", lambda *arguments, **details: None)
    monkeypatch.setattr(feeds, "SECONDS_BETWEEN_LOOKS", 0.2)

    async def scenario(page):
        await page.shows("Night 1")
        await asyncio.sleep(0.1)
        await db(party.ask, "Ann", "pause")
        return await page.shows("paused the game")

    assert watch(party, scenario)


def test_a_match_that_cannot_be_drawn_ends_with_an_explanation(party, monkeypatch):
    change_game(monkeypatch, panels=lambda scene: 1 / 0)
    monkeypatch.setattr(feeds, "SECONDS_TO_RETRY", 0.01)
    assert watch(party, lambda page: page.shows("kept running into a server error"))
    assert party.table.match is None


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
