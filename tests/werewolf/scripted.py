"""Plays scripts: "3 kill 5" is a seat's command, and "settle" the host's or the clock's."""

from lobby.kit.rules import CLOCK, HOST, hears
from werewolf.rules import RULES, referee
from werewolf.rules.options import Options, Setup

TIMERS = ("timeout", "dawn", "wake", "remind")
VILLAGE = "villager villager villager"


class Game:
    def __init__(self, cards, **options):
        setup = Setup(roles=tuple(cards.split()), options=Options(**options))
        self.step, self.log = RULES.start(setup, 0, 0), []

    def play(self, script, now=0):
        for line in script.split(","):
            words = [int(word) if word.isdigit() else word for word in line.split()]
            if not isinstance(words[0], int):
                words.insert(0, CLOCK if words[0] in TIMERS else HOST)
            actor, do, *seats = words
            data = {"do": do, "target": next(iter(seats), None), "targets": seats}
            data["answer"] = words[-1]
            self.step = RULES.apply(self.step.state, actor, RULES.read_command(data), now)
            self.log += self.step.events
        return self

    def exile(self, seat, by=1):
        return self.play(f"open_vote, {by} vote {seat}, settle")

    def __getitem__(self, fact):
        return referee.facts(self.step.state)[fact]

    def view(self, viewer):
        return RULES.view(self.step.state, viewer)

    def news_for(self, viewer):
        return [told.event for told in self.log if hears(viewer, told.to)]

    @property
    def timers(self):
        return {timer.do: timer.due for timer in self.step.timers}
