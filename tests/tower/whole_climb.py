"""Nine floors under the real rules, in Chromium, by keyboard. It takes too long for the suite.

    python -m tests.tower.whole_climb CLASS [FOLDER]

The smart bot chooses, from the player's view alone, on the first seed where it wins. Each choice
is made through real input events. FOLDER gets a picture of every floor and boss, in two sizes.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json
from playwright.sync_api import expect, sync_playwright

from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import DESKTOP, LAUNCH_ARGUMENTS, PHONE
from tests.tower.climbers import Typist
from tower import rules
from tower.bots import BOTS
from tower.rules.geometry.grid import distance

KEYS = {"wait": "Space", "drink": "KeyQ", "close": "Escape"}


def winning_climb(book, archetype):
    for seed in range(1, 50):
        first = run = rules.start(book, rules.Options(archetype), seed, seed).run
        bot, journal = BOTS["smart"](book), []
        while not run.ending:
            journal.append(bot.decide(rules.screen(book, run)))
            run = rules.apply(book, run, journal[-1]).run
        if run.ending == "victory":
            return first, journal, run
    raise SystemExit("The bot never won.")


class Champion(Typist):
    def carry_out(self, intent, view):
        keyboard, panel = self.page.keyboard, self.page.locator("#panel")
        if intent.do == "set_out":
            self.use("#gate")
            expect(self.page.locator("#prompt")).to_be_visible()
            keyboard.press("Escape")  # the bot shops before it goes up
        elif intent.do in ("move", "cast", "attune", *KEYS):
            if panel.locator("[data-kind=bag]").is_visible():
                keyboard.press("Escape")
                self.think()
            self.press_keys(intent, view)
        else:
            self.press_button(intent)

    def press_keys(self, intent, view):
        keyboard = self.page.keyboard
        if intent.do == "move":
            self.step(None, intent.to)
        elif intent.do == "attune":
            while self.view()["hero"]["attuned"] != intent.id:
                self.use("#attune")
        elif intent.do == "cast":
            self.use(f'[data-skill="{intent.id}"]')
            if intent.to:
                self.step(None, intent.to)
            elif intent.target:
                for _turn in range(self.place_among_targets(intent, view)):
                    keyboard.press("ArrowRight")
                keyboard.press("Enter")
        else:
            keyboard.press(KEYS[intent.do])
        if self.page.locator("#prompt").is_visible():
            self.agree()

    def place_among_targets(self, intent, view):
        def far(id):
            return distance(view["hero"]["cell"], view["monsters"][id]["cell"]), int(id)

        return sorted(view["skills"][intent.id]["targets"], key=far).index(str(intent.target))

    def press_button(self, intent):
        button = self.page.locator(f"#panel[open] [data-intent='{json.encode(intent).decode()}']")
        if intent.do == "power":
            self.page.keyboard.press("KeyX")
            while not button.count():
                self.think()
                self.page.keyboard.press("KeyX")
        elif not button.count():
            self.page.keyboard.press("KeyB")
        expect(button.first).to_be_attached()
        for fold in button.first.locator("xpath=ancestor::details[not(@open)]/summary").all():
            fold.press("Enter")
        self.think()
        button.first.press("Enter")
        if self.page.locator("#confirm").is_visible():
            self.page.locator("#confirm [value=yes]").press("Enter")

    def photograph(self, path):
        for name, size in (("desktop", DESKTOP), ("phone", PHONE)):
            self.page.set_viewport_size(size)
            self.page.wait_for_timeout(400)
            self.page.screenshot(path=f"{path}-{name}.png")


def scene_of(view):
    """Names the first telling moment of a floor, and of its boss's fight."""
    if view["place"] != "floor" or view.get("panel"):
        return None
    if view.get("arena") and view["arena"]["shut"]:
        return f"boss-{view['floor']}" if view["telegraphs"] else None
    seen = sum(monster["lit"] for monster in view["monsters"].values())
    return f"floor-{view['floor']}" if seen > 1 else None


def main(archetype, folder=None):
    first, journal, last = winning_climb(rules.open_book(), f"classic/{archetype}")
    scenes = {None}
    with TemporaryDirectory() as home, Hall(Path(home)) as hall, sync_playwright() as playwright:
        path = programs.chromium()
        browser = playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)
        ann = Champion(browser, hall, viewport=PHONE).begin(first.options.archetype)
        ann.store(ann.stored()[0], first)
        ann.page.reload()
        for intent in journal:
            view = ann.view()
            if folder and (scene := scene_of(view)) not in scenes:
                scenes.add(scene)
                ann.photograph(Path(folder) / scene)
            ann.carry_out(intent, view)
        assert ann.view()["score"] == rules.score(last)
        expect(ann.page.locator("#panel-title")).to_have_text("Victory")
        assert ann.errors == []
    print(f"Victory on seed {first.seed}: {len(journal)} moves, score {rules.score(last)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
