"""A room driven through the services, as sockets and Celery would drive it."""

from dataclasses import replace
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from django.utils import timezone
from msgspec import convert, structs

from accounts.services import create_guest
from lobby import requests
from lobby.chat import stream
from lobby.games import GAMES
from lobby.kit.rules import Refused
from lobby.live.panels import Presenter
from lobby.live.screen import Screen
from lobby.rooms import lifecycle, presence, timers
from lobby.rooms.dispatch import SERVICES, submit
from lobby.table import Table

KINDS: dict[str, type[requests.Request]] = {kind.__name__.lower(): kind for kind in SERVICES}
_ids = count()


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    return caught.value.code


def change_game(monkeypatch, **changes):
    monkeypatch.setitem(GAMES, "werewolf", replace(GAMES["werewolf"], **changes))


def change_rules(monkeypatch, **changes):
    change_game(monkeypatch, rules=replace(GAMES["werewolf"].rules, **changes))


class Party:
    """People go by their names. The first to come hosts."""

    def __init__(self, clock, monkeypatch, game="werewolf"):
        self.clock, self.monkeypatch, self.game = clock, monkeypatch, game
        self.users, self.connected, self.room = {}, set(), None

    @staticmethod
    def stop_the_clock(monkeypatch):
        clock = SimpleNamespace(now=timezone.now())
        monkeypatch.setattr(timezone, "now", lambda: clock.now)
        return clock

    def come(self, *names, watch=False):
        for name in names:
            user = self.users[name] = self.users.get(name) or create_guest(name)
            if self.room is None:
                self.room = lifecycle.open_room(user, GAMES[self.game])
            lifecycle.join(self.room.pk, user, watch)
            self.connect(name)
        return self

    def deal(self, people, cards, **options):
        """Starts a game with these cards by seat. Bots take the seats after the people's."""
        roles, usual = tuple(cards.split()), GAMES["werewolf"].setup
        change_game(self.monkeypatch, setup=lambda *a: structs.replace(usual(*a), roles=roles))
        host, *others = people.split()
        self.come(host, *others)
        self.ask(host, "configure", options=options)
        self.ask(host, "fill", size=len(roles))
        for name in others:
            self.ask(name, "ready", on=True)
        self.ask(host, "start")
        return self

    @property
    def table(self):
        return Table.read(self.room.pk)

    @property
    def state(self):
        return self.table.state

    def member(self, name):
        return self.table.member_of(self.users[name].pk)

    def ask(self, name, do, id=None, **arguments):
        request = convert({"id": id or f"c{next(_ids)}", **arguments}, KINDS[do])
        return submit(self.room.pk, self.users[name].pk, request)

    def type(self, name, text, channel="table", **more):
        table = self.table
        phase = table.phase_name(table.view()) if table.match else ""
        return self.ask(name, "say", channel=channel, text=text, phase=phase, **more)

    def play(self, name, do, target=None, kind="play", id=None):
        table = self.table
        phase = table.phase_name(table.view())
        self.ask(name, kind, id=id, phase=phase, command={"do": do, "target": target})

    def connect(self, name):
        self.connected.add(self.users[name].pk)
        presence.attend(self.table, self.connected)

    def disconnect(self, *names):
        for name in names:
            self.connected.remove(self.users[name].pk)
            presence.depart(self.room.pk, self.users[name].pk)
        self.wait(4)

    def wait(self, seconds):
        """Time passes, with the sweep and the connected sockets doing their work."""
        end = self.clock.now + timedelta(seconds=seconds)
        while self.clock.now < end:
            self.clock.now = min(self.clock.now + timedelta(seconds=4), end)
            presence.attend(self.table, self.connected)
            timers.sweep()

    def screen(self, name, language="en"):
        """A function that gives the next frame of one page, or of a display for None."""
        page = Screen(language)

        def next_frame():
            table = self.table
            entries = stream.entries_since(table, table.room.stream_start - 1)
            return page.update(
                Presenter(table), name and table.member_of(self.users[name].pk), entries
            )

        return next_frame

    def page(self, name, language="en"):
        return self.screen(name, language)()

    @property
    def seconds_left(self):
        table = self.table
        return table.view().deadline - table.match.game_time(self.clock.now)
