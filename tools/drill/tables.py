"""People who play one room game after another, by the buttons that their pages offer."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import count
from typing import NamedTuple

from tools.drill.context import DrillContext
from tools.drill.messages import UnluckyPage
from tools.drill.record import Played
from tools.rig import panels
from tools.rig.pages import Page, Person

PAUSE = (0.2, 0.5)  # within the rate limit
CHATTINESS = 0.2
DAWDLING = 0.07  # the share of phases in which a player leaves it to the clock
PRESSES_BEFORE_DONE, MOST_PRESSES = 1, 4
_lines = count(1)


class LineUp(NamedTuple):
    game: str
    people: int
    size: int


# Tables without bots are rated.
LINE_UPS = (
    LineUp("damned", 3, 3),
    LineUp("werewolf", 2, 5),
    LineUp("werewolf", 4, 4),
    LineUp("damned", 1, 3),
)


class RoomPlayers:
    def __init__(self, drill: DrillContext, line_up: LineUp, people: Sequence[Person]) -> None:
        self.drill, self.game, self.size = drill, line_up.game, line_up.size
        self.people = people[: line_up.people]
        self.steps = 0  # towards a game

    async def prepare(self) -> None:
        host, *others = self.people
        self.path = await host.post(f"/rooms/new/{self.game}/")
        for person in others:
            await person.visit(self.path)
        self.pages = [UnluckyPage(self.drill, self.game, each, self.path) for each in self.people]
        self.host = self.pages[0]

    async def play(self) -> None:
        async with AsyncExitStack() as stack:
            for page in self.pages:
                await stack.enter_async_context(page.opened())
            what = f"{self.game} {self.path}"
            while await self.drill.see_through("games", what, self._play_one(), self._progress):
                if self.drill.is_ending:
                    break

    def _progress(self) -> tuple[object, ...]:
        return self.steps, *(_fact(page, "phase").partition("/")[2] for page in self.pages)

    async def _play_one(self) -> None:
        last = _fact(self.host, "match")
        await self._get_going(is_rematch=bool(last))
        while (match := _fact(self.host, "match")) in (last, ""):
            await asyncio.sleep(0.1)
        played = Played(self.game, match)
        self.drill.record.games.append(played)
        async with asyncio.TaskGroup() as group:
            for page in self.pages:
                group.create_task(self._sit_through(page, played))

    async def _get_going(self, is_rematch: bool) -> None:
        """Each request once, so one that is lost leaves the table stuck."""

        async def step(page: Page, do: str, **arguments: object) -> None:
            await page.ask(do, **arguments)
            self.steps += 1

        if is_rematch:
            await step(self.host, "rematch")
        else:
            await step(self.host, "fill", size=self.size)
        await asyncio.gather(*(step(page, "ready", on=True) for page in self.pages))
        if self.game == "werewolf":  # Damned counts down by itself
            await step(self.host, "start")

    async def _sit_through(self, page: Page, played: Played) -> None:
        chance = self.drill.chance
        while _fact(page, "match") != played.id:
            await asyncio.sleep(0.1)
        played.seats[page.person.name] = int(_fact(page, "seat"))
        presses: Counter[str] = Counter()
        while _fact(page, "mode") == "playing":
            phase = _fact(page, "phase")
            if phase not in presses:
                dawdles = chance.random() < DAWDLING and not self.drill.is_ending
                presses[phase] = MOST_PRESSES if dawdles else 0
            if presses[phase] < MOST_PRESSES:
                presses[phase] += await self._act(page, phase, presses[phase])
            await asyncio.sleep(chance.uniform(*PAUSE))
        played.is_over |= _fact(page, "mode") == "over"

    async def _act(self, page: Page, phase: str, presses: int) -> bool:
        """Whether a button was pressed."""
        chance, channel = self.drill.chance, _fact(page, "channel")
        offered = panels.buttons(page.panels.get("actions", ""), "data-command")
        if offered and channel and chance.random() < CHATTINESS:
            await page.ask("say", channel=channel, phase=phase, text=f"Lantern {next(_lines)}")
        elif offered:
            done = [button for button in offered if button["data-command"] in ("done", "ready")]
            button = chance.choice(done if done and presses >= PRESSES_BEFORE_DONE else offered)
            await page.ask("play", phase=phase, command=panels.command_of(button, chance))
            return True
        return False


def _fact(page: Page, name: str) -> str:
    return panels.fact(page.panels, name)
