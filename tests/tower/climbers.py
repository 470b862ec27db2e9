"""People who play the Tower in a real browser: by keyboard, by pointer and by touch."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import takewhile

from msgspec.structs import replace
from playwright.sync_api import expect

from lobby.kit import snapshots
from tests.support.pages import PHONE
from tests.support.taps import DEAF_TIME
from tower import rules
from tower.rules.geometry.grid import FOG, STEPS, WALL, distance, route, xy

LAPTOP = {"width": 1024, "height": 600}
MUTE = """localStorage["duskhall-tower"] ??= '{"sound": false}'"""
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
MODULE = """((name) =>
  import(new URL(`../tower/${name}.js`, document.querySelector("[src$='hall/page.js']").src)))"""
SETTLED_VIEW = """async () => {
  const [{ run, isIdle }, { isTravelling }] =
    await Promise.all(["run", "input/travel"].map(MODULE));
  const dialog = document.getElementById("panel");
  const isOwed = () => (run.view.panel || run.view.ending) && !dialog.open;
  for (let tries = 0; tries < 1000; tries++) {
    await new Promise((done) => setTimeout(done, 20));
    if (isIdle() && !isTravelling() && !isOwed()) return JSON.stringify(run.view);
  }
  throw new Error("The page never settled.");
}""".replace("MODULE", MODULE)
POINT_OF = """async ([x, y]) => {
  const { canvas, cellAt } = await MODULE("canvas/scene");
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
}""".replace("MODULE", MODULE)


def query(hall, sql, *values):
    with closing(sqlite3.connect(hall.folder / "data" / "duskhall.sqlite3")) as database, database:
        return database.execute(sql, values).fetchall()


def enable(hall, pack):
    columns = "pack_id, source, digest, uploaded_at, position"
    sql = f"INSERT INTO rpgrules_pack ({columns}) VALUES (?, ?, ?, datetime('now'), 1)"
    query(hall, sql, pack["Id"], json.dumps(pack), pack["Id"])


class Climber:
    viewport, has_touch = LAPTOP, False

    def __init__(self, browser, hall, hears=False, **options):
        self.hall, self.errors = hall, []
        usual = {"viewport": self.viewport, "has_touch": self.has_touch, "reduced_motion": "reduce"}
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(15_000)
        if not hears:
            self.context.add_init_script(MUTE)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        return page

    def begin(self, archetype="classic/warrior"):
        self.page.goto(self.hall.url)
        self.use(f'#tower [value="{archetype}"]')
        self.page.wait_for_url("**/tower/runs/*/")
        self.address = self.page.url
        return self

    def drop_in(self, change=lambda run: run, archetype="classic/warrior"):
        """Opens a run at a scene. `change` alters the new run, or gives another."""
        http, url = self.context.request, self.hall.url
        token = re.search('csrfmiddlewaretoken" value="(.+?)"', http.get(f"{url}/tower/").text())[1]
        form = {"class": archetype, "name": "Ann", "csrfmiddlewaretoken": token}
        begun = http.post(f"{url}/tower/runs/new/", form=form, max_redirects=0)
        self.address = url + begun.headers["location"]
        id, run = self.stored()
        self.store(id, change(run) or run)
        self.page.goto(self.address)
        self.view()
        return self

    def stored(self):
        id = self.address.split("/")[-2].replace("-", "")
        ((snapshot,),) = query(self.hall, "SELECT snapshot FROM tower_run WHERE id = ?", id)
        return id, rules.load(snapshot, rules.FORMAT)

    def store(self, id, run):
        """In place of the run's beginning."""
        query(self.hall, "UPDATE tower_run SET snapshot = ? WHERE id = ?", rules.dump(run), id)
        change = snapshots.change(b"", rules.dump(run))
        query(self.hall, "UPDATE tower_step SET change = ? WHERE run_id = ?", change, id)

    def view(self):
        return json.loads(self.page.evaluate(SETTLED_VIEW))

    def think(self):
        self.page.wait_for_timeout(DEAF_TIME)

    def is_asked(self):
        return self.page.locator("#prompt").is_visible()

    def agree(self):
        self.think()
        self.use("#yes")

    def choose(self):
        self.think()
        self.use("#panel .primary >> nth=0")

    def set_out(self, seed=1):
        id, run = self.stored()
        self.store(id, replace(run, seed=seed))  # nothing in the camp depends on it
        self.view()
        self.use("#gate")
        expect(self.page.locator("#prompt")).to_be_visible()
        self.agree()
        return self.view()

    def play_until(self, is_done):
        """Explores once on each floor, then makes for the stairs through whatever is in the way."""
        seen, explored = Counter(), set()
        while not is_done(view := self.view()):
            hero = view["hero"]["cell"]
            seen[where := (view["theme"], hero, view["score"])] += 1
            assert seen[where] < MOST_VISITS, f"Stuck at {view}"
            if view.get("panel"):
                self.choose()
            elif self.is_asked():
                self.agree()
            elif blows := [to for to, move in view["moves"].items() if move["does"] == "attack"]:
                self.step(hero, blows[0])
            elif view["theme"] not in explored:
                explored.add(view["theme"])
                self.use("#explore")
            else:
                self.follow(hero, way_onward(self.stored()[1]))
        return view


def way_onward(run):
    """To the boss, then the stairs, as far as it is known. The test may look under the fog."""
    level = run.level
    fixtures = {thing.cell: thing.kind for thing in level.things if thing.kind != "drop"}
    stairs = next(cell for cell, kind in fixtures.items() if kind == "stairs")
    goal = next((monster.cell for monster in level.monsters if monster.boss), stairs)
    way = route(run.hero.cell, goal, lambda at: level.tiles[at] != WALL and at not in fixtures)
    known = list(takewhile(lambda cell: level.known[cell] != FOG, way))
    foes = [known.index(monster.cell) for monster in level.monsters if monster.cell in known]
    return known[: min(foes, default=len(known)) + 1]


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
        self.step(hero, direction_of(hero, way[0]))


class Clicker(Climber):
    def use(self, selector):
        self.page.locator(selector).click()

    def choose(self):
        super().choose()
        self.view()
        self.think()  # the map ignores taps just after a dialog has closed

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
