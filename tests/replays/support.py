from django.test import Client

from lobby.kit.rules import CLOCK
from lobby.matches import gameplay
from lobby.rooms.locking import locked
from tests.lobby.test_pages import client_of

CARDS = "wolf seer villager villager villager"


def short_game(party, public=False):
    """The wolf wins in the first night, after a word in every chat that is open."""
    party.come("Ann", "Bo")
    party.ask("Ann", "publish", on=public)
    party.deal("Ann Bo", CARDS, mute_night=False).come("Eye", watch=True)
    party.type("Ann", "wolf-whisper", channel="wolves")
    party.type("Bo", "table-talk")
    party.type("Eye", "gallery-gossip", channel="gallery")
    party.play("Ann", "kill", 2)
    party.play("Bo", "check", 1)
    return party


def finished(party, public=False):
    short_game(party, public).wait(31)
    return party.table.match


def command(party, name, **data):
    table = party.table
    party.ask(name, "play", phase=table.phase_name(table.view()), command=data)


def time_out(party, phases=100):
    """As waiting would, without a sweep for each second."""
    with locked(party.room.pk) as table:
        for _ in range(phases):
            if table.is_running:
                gameplay.apply(table, CLOCK, table.game.rules.read_command({"do": "timeout"}))


class Watcher:
    """Keeps a replay's frames as its page does."""

    def __init__(self, match, user=None, viewpoint="all", at=0):
        self.client = client_of(user) if user else Client()
        self.address, self.viewpoint = f"/matches/{match.pk}/replay/frame/", viewpoint
        self.panels, self.lines = {}, []
        self.stops = self._take(at=at)["stops"]

    def _take(self, **asked):
        frame = self.client.get(self.address, {"as": self.viewpoint, **asked}).json()
        self.at = frame["at"]
        if "stage" in frame["panels"]:
            self.panels = {}
        self.panels |= frame["panels"]
        kept = [] if frame["afresh"] else [line for line in self.lines if line[0] <= self.at]
        self.lines = kept + frame["lines"]
        return frame

    def go(self, at):
        self.frame = self._take(**{"from": self.at, "at": at})
        return self

    @property
    def log(self):
        return "".join(html for _moment, html in self.lines)

    @property
    def page(self):
        return "".join(self.panels.values()) + self.log
