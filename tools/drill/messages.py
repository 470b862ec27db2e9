"""A page on a bad network, which writes down all that it sends and hears."""

import asyncio
import json
from contextlib import suppress
from time import monotonic

from tools.drill.context import ENDING, DrillContext
from tools.drill.record import Sent
from tools.rig.pages import SILENCE_LIMIT, SOCKET_TROUBLE, Json, Page, Pending, Person

FAULTS = DROP_REQUEST, DROP_ANSWER, CUT, REPEAT, RACE = (
    "drop request",
    "drop answer",
    "cut socket",
    "repeat",
    "race",
)
ONLY_READ = ("ping", "look")
FAULTED = ("play", "say", "act", "rematch", "start")


class UnluckyPage(Page):
    def __init__(self, drill: DrillContext, game: str, person: Person, path: str) -> None:
        super().__init__(person, path)
        self.drill, self.game = drill, game
        self.deaf_to: set[str] = set()
        drill.pages.append(self)

    def on_sending(self, request: Json) -> None:
        if request["do"] in ONLY_READ:
            return
        new = Sent(self.person.name, self.path.split("/")[-2], request)
        self.drill.record.sent.setdefault(request["id"], new).copies += 1
        if (tripwire := self.drill.tripwires.get(self._aim(request))) and not tripwire.done():
            tripwire.set_result(self.url)

    def _aim(self, request: Json) -> str:
        return ENDING if request.get("intent") == {"do": "retire"} else self.game

    def on_answer(self, answer: Json) -> None:
        if answer["id"] in self.deaf_to:
            self.deaf_to.remove(answer["id"])
            self.drill.count(DROP_ANSWER)
            return
        if sent := self.drill.record.sent.get(answer["id"]):
            if "refused" in answer:
                sent.refusals.append(answer["refused"])
            else:
                sent.is_acknowledged = True
                self.drill.acknowledged_in_rooms += self.game != "tower"
                if sent.copies == 1 and (pending := self.unanswered.get(answer["id"])):
                    self.drill.latencies[self._aim(sent.request)] = monotonic() - pending.sent_at
        super().on_answer(answer)

    async def deliver(self, pending: Pending) -> None:
        armed = self.drill.armed[self.game]
        if not (armed and self.socket and pending.request["do"] in FAULTED):
            await self.transmit(pending)
            return
        fault, pending.sent_at = armed.popleft(), monotonic()
        if fault == DROP_ANSWER:  # it counts when there is one to drop
            self.deaf_to.add(pending.request["id"])
            await self.transmit(pending)
        elif fault == RACE:
            await self._race(pending)
        else:
            self.drill.count(fault)
            if fault == CUT:
                await self._cut_under(pending)
            elif fault == REPEAT:
                await self._repeat(pending)

    async def _cut_under(self, pending: Pending) -> None:
        await self.transmit(pending)
        await asyncio.sleep(self.drill.chance.uniform(0, 0.01))
        self.cut()

    async def _repeat(self, pending: Pending) -> None:
        """A double tap, and then a copy that comes after the answer."""
        await self.transmit(pending)
        await self.transmit(pending)
        if "refused" not in await pending.answer:
            await self.transmit(pending)

    async def _race(self, pending: Pending) -> None:
        """One request on two sockets at once, and in two processes where there are two."""
        elsewhere = next((url for url in self.urls if url != self.url), self.url)
        has_raced, pending.sent_at = False, monotonic() + SILENCE_LIMIT
        with suppress(*SOCKET_TROUBLE):
            async with (
                asyncio.timeout(SILENCE_LIMIT),
                self.person.dial(elsewhere, self.path) as twin,
            ):
                await twin.send(json.dumps({"id": "awake", "do": "ping"}))
                async for message in twin:
                    answer = json.loads(message) if str(message).startswith("{") else {}
                    if answer.get("id") == pending.request["id"]:
                        self.on_answer(answer)
                        return
                    if answer.get("id") == "awake":
                        if not self.socket or pending.answer.done():
                            break
                        await asyncio.gather(self.transmit(pending), self.transmit(pending, twin))
                        has_raced = True
                        self.drill.count(RACE)
        if not has_raced:
            self.drill.armed[self.game].append(RACE)
            await self.transmit(pending)
