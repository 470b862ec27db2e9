"""Someone who climbs the Tower's first floor again and again, and retires with its crystals."""

import asyncio
import json
from contextlib import suppress
from types import SimpleNamespace
from typing import cast

import httpx
from msgspec import convert, to_builtins

from tools.drill.context import ENDING, DrillContext
from tools.drill.messages import UnluckyPage
from tools.drill.record import Played
from tools.rig import panels
from tools.rig.pages import Json, Person
from tower.bots.naive import Naive
from tower.rules import open_book
from tower.rules.viewing.view_types import Screen, View

PAUSE = 0.2
FEWEST_STEPS, MOST_STEPS = 12, 300  # in a drill, however short; in a run
# In these parts of a view, null removes an entry. Anywhere else it is a value.
MAPS = {"monsters", "things", "telegraphs", "hazards", "moves", "skills", "targets", "purse"}
MAPS |= {"pools", "worn", "tiles", "lit"}


def merged(old: Json, changes: Json, name: str = "") -> Json:
    new = dict(old)
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            new[key] = merged(old[key], value, key)
        elif value is None and name in MAPS:
            new.pop(key, None)
        else:
            new[key] = value
    return new


class Climber:
    game = "tower"

    def __init__(self, drill: DrillContext, person: Person, is_decoy: bool) -> None:
        """A decoy retires wherever it stands when a kill is aimed at an ending."""
        self.drill, self.person, self.is_decoy, self.number = drill, person, is_decoy, 0
        self.view: Json = {}
        self.panel, self.steps = "", 0

    async def prepare(self) -> None:
        self.page = UnluckyPage(self.drill, self.game, self.person, "/tower/")

    async def play(self) -> None:
        async with self.page.opened():
            what = f"{self.game} {self.person.name}"
            while await self.drill.see_through("games", what, self._climb(), lambda: self.number):
                if self._has_had_enough:
                    break

    @property
    def _has_had_enough(self) -> bool:
        return self.drill.is_ending and self.steps >= FEWEST_STEPS

    async def _begin(self) -> str:
        """Asking twice makes no second run."""
        while True:
            with suppress(httpx.HTTPError):
                path = await self.person.post("/tower/runs/new/", **{"class": "classic/rogue"})
                if "/runs/" in path:
                    return path.split("/")[-2]
            await asyncio.sleep(0.5)

    async def _climb(self) -> None:
        played = Played(self.game, await self._begin(), {self.person.name: 1})
        self.drill.record.games.append(played)
        bot, refused = Naive(open_book()), None
        await self._look(played.id)
        while not self.view["ending"]:
            await asyncio.sleep(PAUSE)
            intent = self._decide(bot)
            intent = {"do": "wait"} if intent == refused else intent
            number = self.number + 1
            answer = await self.page.ask("act", run=played.id, number=number, intent=intent)
            refused = intent if "refused" in answer else None
            if refused or "repeat" in answer:
                await self._look(played.id)
            else:
                self.number, self.view = number, merged(self.view, answer["changes"])
                self.panel, self.steps = answer.get("panel", ""), self.steps + 1
        played.is_over = True

    async def _look(self, run: str) -> None:
        while "refused" in (seen := await self.page.ask("look", run=run)):
            await asyncio.sleep(0.5)
        self.number, self.view, self.panel = seen["number"], seen["view"], seen.get("panel", "")

    def _decide(self, bot: Naive) -> Json:
        view, panel = self.view, self.panel
        is_called = self._has_had_enough or (self.is_decoy and ENDING in self.drill.tripwires)
        if view["place"] == "landing" or self.number >= MOST_STEPS or is_called:
            return {"do": "retire"}
        if view["panel"]:
            offers = [json.loads(b["data-intent"]) for b in panels.buttons(panel, "data-intent")]
            choices = (offer for offer in offers if offer["do"] == "choose")
            return next(choices, {"do": "close"})
        screen = SimpleNamespace(view=convert(view, View, str_keys=True))  # no panel is open
        return cast(Json, to_builtins(bot.decide(cast(Screen, screen))))
