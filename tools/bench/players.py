"""The tables that the benchmark drives: the floor's, a room's and a climber's."""

from collections.abc import Collection
from random import Random
from typing import Any

from msgspec import to_builtins

from lobby.kit.rules import EVERYONE, SPECTATOR, Audience
from tools.bench.database_reader import DatabaseReader
from tools.bench.prefill_spec import PrefilledRoom, PrefilledRun
from tools.bench.scripts import SCRIPTS, Deed, line
from tools.bench.sockets import Connection
from tools.bench.tables import ANSWER, Errand, SocketGroup

# A stored command leaves out its defaults, but a page names a no and an abstention.
UNSAID: dict[str, dict[str, Any]] = {"answer": {"yes": False}, "vote": {"target": None}}
chance = Random()


class FloorTable(SocketGroup):
    def __init__(self, number: int) -> None:
        super().__init__(f"/r/{number}/", dict.fromkeys(range(SCRIPTS["werewolf"].seats), ""))

    def wire(self, url: str, user: int) -> Connection:
        wire = super().wire(url, user)
        wire.pings = False  # a page's, which would only make the floor dearer
        return wire

    def choose(self) -> Errand:
        vote = {"do": "play", "command": {"do": "vote", "target": 3}}
        return Errand("broadcast", chance.randrange(len(self.cookies)), vote, self.cookies)


class RoomTable(SocketGroup):
    """It plays one game after another."""

    def __init__(self, room: PrefilledRoom, reader: DatabaseReader) -> None:
        super().__init__(room.path, room.cookies, room.language)
        self.room, self.reader, self.script = room, reader, SCRIPTS[room.game]
        self.host, self.everyone = next(iter(room.cookies)), [ANSWER, *room.cookies]
        self.match, state = self.look()
        self.moment, self.deeds = state.moment, room.deeds_in_phase
        self.users = reader.users_by_seat(room.id)

    def look(self) -> tuple[str, Any]:
        return self.reader.match(self.room.id, self.script.rules) or ("", None)

    def choose(self) -> Errand | None:
        match, state = self.look()
        if not match:
            for user in set(self.reader.unready(self.room.id)) - {self.host}:
                return Errand("between", user, {"do": "ready", "on": True}, self.everyone)
            return Errand("between", self.host, {"do": "start"}, self.everyone)
        if self.script.rules.outcome(state):
            return Errand("between", self.host, {"do": "rematch"}, self.everyone)
        if match != self.match:
            self.users = self.reader.users_by_seat(self.room.id)
        if (match, state.moment) != (self.match, self.moment):
            self.match, self.moment, self.deeds = match, state.moment, 0
        if (deed := self.script.next_deed(state, self.deeds, chance)) is None:
            return None
        self.deeds += 1
        return self._play(state, deed) if deed.command else self.say(state, deed)

    def say(self, state: Any, deed: Deed, text: str = "") -> Errand:
        request = {"do": "say", "phase": self._phase(state), "channel": deed.channel}
        request["text"] = text or line(self.language, chance)
        readers = self.script.rules.readers(state, deed.channel)
        return Errand(deed.kind, self.users[deed.seat], request, self._awaited([readers]))

    def _play(self, state: Any, deed: Deed) -> Errand:
        """The rules, run here too, say whom the command has news for."""
        rules = self.script.rules
        step = rules.apply(state, deed.seat, deed.command, 0)
        audiences = [told.to for told in step.events]
        if rules.view(state, SPECTATOR) != rules.view(step.state, SPECTATOR):
            audiences.append(EVERYONE)
        kind = deed.kind if step.state.moment == state.moment else "phase"
        request = {"do": "play", "phase": self._phase(state), "command": _as_sent(deed)}
        return Errand(kind, self.users[deed.seat], request, self._awaited(audiences))

    def _phase(self, state: Any) -> str:
        return f"{self.match}/{state.moment}"

    def _awaited(self, audiences: list[Audience]) -> Collection[int]:
        if EVERYONE in audiences:
            return self.everyone
        return [ANSWER, *(self.users[seat] for seats in audiences for seat in seats or ())]


def _as_sent(deed: Deed) -> dict[str, Any]:
    assert deed.command
    return {**UNSAID.get(deed.command.do, {}), **to_builtins(deed.command)}


class Climber(SocketGroup):
    """Takes the steps that a bot took from the same state."""

    answers_are_updates = True

    def __init__(self, run: PrefilledRun) -> None:
        super().__init__("/tower/", {0: run.cookie})
        self.run, self.steps = run, enumerate(run.intents, run.number + 1)

    def choose(self) -> Errand | None:
        for number, intent in self.steps:
            request = {"do": "act", "run": self.run.id, "number": number, "intent": intent}
            return Errand("step", 0, request, [ANSWER])
        return None
