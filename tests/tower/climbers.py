"""People who play the Tower in a real browser: by keyboard, by pointer and by touch."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

from playwright.sync_api import expect

from tests.support.pages import DESKTOP, PHONE
from tower import rules
from tower.rules.grid import STEPS, distance, route, xy

DEAF_TIME = 320
MOST_VISITS = 12
SHORT_RUN = {
    "Id": "short",
    "Depends": ["tower_pack"],
    "Patches": [
        {"Target": "tower/tuning", "Set": {"Values.floors": 2}},
        {"Target": "classic/warrior", "Set": {"Growth.str": 200, "Growth.vit": 200}},
    ],
}
# These only read what the page knows: all input goes through real events.
SETTLED_VIEW = """async () => {
  const [{ run, isIdle }, { isTravelling }] =
    await Promise.all(["run", "input/travel"].map((name) => import(`/static/tower/${name}.js`)));
  const dialog = document.getElementById("panel");
  const isOwed = () => (run.view.panel || run.view.ending) && !dialog.open;
  for (let tries = 0; tries < 1000; tries++) {
    await new Promise((done) => setTimeout(done, 20));
    if (isIdle() && !isTravelling() && !isOwed()) return JSON.stringify(run.view);
  }
  throw new Error("The page never settled.");
}"""
POINT_OF = """async ([x, y]) => {
  const { canvas, cellAt } = await import("/static/tower/canvas/scene.js");
  await new Promise((done) => requestAnimationFrame(done));
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const hits = [];
  for (let across = 2; across < width; across += 8) {
    for (let down = 2; down < height; down += 8) {
      if (cellAt([across, down]) === y * 32 + x) hits.push([left + across, top + down]);
    }
  }
  const mean = (axis) => hits.reduce((sum, hit) => sum + hit[axis], 0) / hits.length;
  const point = [mean(0), mean(1)];
  return hits.length && document.elementFromPoint(...point) === canvas ? point : null;
}"""


def query(hall, sql, *values):
    with closing(sqlite3.connect(hall.folder / "data" / "duskhall.sqlite3")) as database, database:
        return database.execute(sql, values).fetchall()


def enable(hall, pack):
    columns = "pack_id, source, digest, uploaded_at, position"
    sql = f"INSERT INTO rpgrules_pack ({columns}) VALUES (?, ?, ?, datetime('now'), 1)"
    query(hall, sql, pack["Id"], json.dumps(pack), pack["Id"])


class Climber:
    viewport, has_touch = DESKTOP, False

    def __init__(self, browser, hall, **options):
        self.hall, self.errors = hall, []
        usual = {"viewport": self.viewport, "has_touch": self.has_touch, "reduced_motion": "reduce"}
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(15_000)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        return page

    def begin(self, archetype="classic/warrior", seed=1):
        self.page.goto(self.hall.url)
        self.use(f'#tower [value="{archetype}"]')
        self.page.wait_for_url("**/tower/runs/*/")
        self.stage(lambda run: setattr(run, "seed", seed))

    def stored(self):
        id = self.page.url.split("/")[-2].replace("-", "")
        ((snapshot,),) = query(self.hall, "SELECT snapshot FROM tower_run WHERE id = ?", id)
        return id, rules.load(snapshot, rules.FORMAT)

    def stage(self, change):
        """Sets the scene behind the page's back. `change` alters the run, or gives another."""
        id, run = self.stored()
        snapshot = rules.dump(change(run) or run)
        query(self.hall, "UPDATE tower_run SET snapshot = ? WHERE id = ?", snapshot, id)
        self.page.reload()
        return self.view()

    def view(self):
        return json.loads(self.page.evaluate(SETTLED_VIEW))

    def think(self):
        self.page.wait_for_timeout(DEAF_TIME)

    def agree(self):
        self.think()
        self.use("#yes")

    def choose(self):
        self.think()
        self.use("#panel .primary >> nth=0")

    def set_out(self):
        self.use("#gate")
        expect(self.page.locator("#prompt")).to_be_visible()
        self.agree()
        return self.view()

    def play_until(self, is_done):
        """Fights what is next to the hero, explores, and when that gives nothing picks a fight."""
        seen = Counter()
        while not is_done(view := self.view()):
            where = view["theme"], view["hero"]["cell"], view["score"]
            seen[where] += 1
            assert seen[where] < MOST_VISITS, f"Stuck at {view}"
            hero = view["hero"]["cell"]
            if view.get("panel"):
                self.choose()
            elif self.page.locator("#prompt").is_visible():
                self.agree()
            elif blows := [to for to, move in view["moves"].items() if move["does"] == "attack"]:
                self.step(hero, blows[0])
            else:
                self.use("#explore")
                is_stuck = self.view()["hero"]["cell"] == hero
                if is_stuck and not self.page.locator("#prompt").is_visible():
                    self.follow(hero, way_to_a_fight(view))
        return view


def way_to_a_fight(view):
    taken = {thing["cell"] for thing in view["things"].values() if thing["blocks"]}
    foes = [monster["cell"] for monster in view["monsters"].values()]

    def is_open(cell):
        x, y = xy(cell)
        return view["tiles"][str(y)][x] not in " #" and cell not in taken and cell not in foes

    return min(filter(None, (route(view["hero"]["cell"], foe, is_open) for foe in foes)), key=len)


def direction_of(start, end):
    return next(to for to, step in STEPS.items() if start + step == end)


class Typist(Climber):
    def use(self, selector):
        button = self.page.locator(selector)
        if keys := button.get_attribute("data-keys"):
            self.page.keyboard.press(keys.split()[0])
        else:
            button.press("Enter")

    def step(self, hero, direction):
        self.page.keyboard.press(f"Arrow{direction.title()}")

    def follow(self, hero, way):
        for cell in way[:-1]:
            self.step(hero, direction_of(hero, cell))
            if (hero := self.view()["hero"]["cell"]) != cell:
                return


class Clicker(Climber):
    def use(self, selector):
        self.page.locator(selector).click()

    def point_of(self, cell):
        if self.page.locator("#hint").is_visible():
            self.use("#hint button")
        return self.page.evaluate(POINT_OF, xy(cell))

    def step(self, hero, direction):
        self.page.mouse.click(*self.point_of(hero + STEPS[direction]))

    def follow(self, hero, way):
        self.page.mouse.click(*next(filter(None, map(self.point_of, reversed(way)))))


class Toucher(Clicker):
    viewport, has_touch = PHONE, True

    def use(self, selector):
        self.page.locator(selector).tap()

    def step(self, hero, direction):
        x, y = xy(STEPS[direction] + STEPS["down"] + STEPS["right"])
        self.touch((180, 330), (180 + (x - 1) * 50, 330 + (y - 1) * 50))

    def touch(self, start, *onward, stays=0):
        screen = self.context.new_cdp_session(self.page)
        for kind, points in [("Start", [start]), *(("Move", [at]) for at in onward), ("End", [])]:
            self.page.wait_for_timeout(stays if kind == "End" else 0)
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        screen.detach()

    def follow(self, hero, way):
        cell, point = next((cell, at) for cell in reversed(way) if (at := self.point_of(cell)))
        self.page.touchscreen.tap(*point)
        if distance(hero, cell) > 1:
            expect(self.page.locator("#prompt")).to_contain_text("Steps")
            self.page.touchscreen.tap(*point)
