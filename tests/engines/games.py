"""Plays each game from the home page to its end, by real taps and keys, with any of the drivers."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tests.engines.drivers import PageGone
from tests.support.programs import until
from tests.support.taps import DEAF_TIME, WAS_IGNORED
from tests.tower.climbers import SETTLED_VIEW, Typist

LONGEST_GAME = 400  # seconds
# The middle of the first of these that a finger could hit.
FIND = """(selectors) => {
  for (const selector of selectors) {
    for (const control of document.querySelectorAll(selector)) {
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      if (width && control.contains(document.elementFromPoint(...point))) return [selector, point];
    }
  }
}"""
A_MOVE = "#stage [data-command]:not(dialog *, :disabled, [aria-disabled=true], [data-confirm])"
A_SEAT = ".seat.eligible[aria-pressed=false]"
WHAT_TO_TAP = [
    "dialog[open] [data-close]",
    ".finale",
    "[data-key=skip]",
    f"{A_MOVE}.primary",
    ".tile.reachable[aria-pressed=false]",
    f"{A_MOVE}[data-picks]",
    A_SEAT,
    A_MOVE,
]
# What is drawn where it cannot be seen or used. The parts are given with their least size.
FLAWS = """(parts) => {
  const flaws = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  for (const [selector, least] of Object.entries(parts)) {
    const boxes = [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    if (!boxes.length) flaws.push(`no ${selector}`);
    const corners = new Set(boxes.map(({ x, y }) => `${x} ${y}`));
    if (corners.size < boxes.length) flaws.push(`a heap of ${selector}`);
    for (const { x, y, width, height } of boxes) {
      const isOff = x < -1 || y < -1 || x + width > innerWidth + 1 || y + height > innerHeight + 1;
      const isSmall = Math.min(width, height) < least;
      if (isOff || isSmall) flaws.push(`${selector}: ${[x, y, width, height]}`);
    }
  }
  return flaws;
}"""
COLOURS_ON_THE_MAP = """() => {
  const map = document.getElementById("map");
  const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""
TABLES = {
    "werewolf": {".ring": 200, ".seat": 30, ".dock": 60, "#draft": 30},
    "damned": {".manor": 150, ".tile": 30, ".dock": 60, "#draft": 30},
}


class Player:
    def __init__(self, driver, hall, name):
        self.driver, self.hall, self.name = driver, hall, name

    def find(self, *selectors):
        with suppress(PageGone):
            return self.driver.run(FIND, selectors)
        return None

    def think(self):
        time.sleep(DEAF_TIME / 1000)

    def use(self, selector):
        def is_heard():
            self.driver.tap(*until(lambda: self.find(selector), 60)[1])
            with suppress(PageGone):
                return not self.driver.run(f"() => {WAS_IGNORED}")
            return True

        until(is_heard, 60, pause=DEAF_TIME / 1000)

    def look(self, moment, parts):
        """With SCREENSHOTS set, the picture is kept in that folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{self.name}-{moment}.png").write_bytes(self.driver.picture())
        assert self.driver.run(FLAWS, parts) == []
        assert self.driver.errors == []

    def begin(self, button):
        self.driver.open(self.hall.url)
        self.look("home", {".masthead": 40})
        assert not self.find(".too-old")
        self.use(button)


def play_at_a_table(driver, hall, name, game):
    player = Player(driver, hall, name)
    player.begin(f"#{game} [name=bots]")
    player.use("[data-key=peek]")
    player.use("#card-dialog .primary")
    player.look(game, TABLES[game])
    deadline = time.monotonic() + LONGEST_GAME
    last = None
    while last != ".finale":
        assert time.monotonic() < deadline, f"the game did not end; the last tap was on {last}"
        # After one seat comes a button, even if it is the one that declines.
        wanted = [it for it in WHAT_TO_TAP if (it, last) != (A_SEAT, A_SEAT)]
        last, point = player.find(*wanted) or (None, None)
        if point:
            driver.tap(*point)
        player.think()
    player.look(f"{game}-end", {".finale": 150, "#controls .dock": 40})
    assert player.find(".fates li")


class Climber(Player, Typist):
    """Steps by keyboard, and taps the buttons."""

    def view(self):
        return json.loads(self.driver.run(SETTLED_VIEW))

    def is_asked(self):
        return self.find("#yes")

    def choose(self):
        self.use("#panel .primary")

    def step(self, hero, direction):
        self.driver.press(f"Arrow{direction.title()}")


def climb(driver, hall, name):
    ann = Climber(driver, hall, name)
    ann.begin('#tower [value="classic/warrior"]')
    until(lambda: ann.find("#gate"), 60)
    ann.address = driver.run("() => location.href")
    id, run = ann.stored()
    ann.store(id, replace(run, seed=1))
    ann.use("#gate")
    ann.use("#yes")
    ann.play_until(lambda view: view["place"] == "floor" and view["turn"] > 20)
    ann.look("tower", {"#map": 200, "#dock > button:not([hidden])": 30})
    assert driver.run(COLOURS_ON_THE_MAP) > 100
    ann.play_until(lambda view: view.get("ending"))
    ann.think()
    ann.look("tower-end", {"#panel": 200})
    assert ann.stored()[1].ending == "victory"


def play(driver, hall, name, game):
    if game == "tower":
        climb(driver, hall, name)
    else:
        play_at_a_table(driver, hall, name, game)
