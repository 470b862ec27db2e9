"""What the Tower's pages show and say in Chromium, on small screens and odd keyboards."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import LAUNCH_ARGUMENTS, PHONE
from tests.tower.climbers import Clicker, Toucher, Typist, enable
from tests.tower.packs import SAGE
from tests.tower.test_browser import START, hall_with, sentry
from tower import rules
from tower.rules.geometry.grid import at
from tower.rules.state import Good
from tower.rules.world import World

SMALL, ON_ITS_SIDE = {"width": 320, "height": 568}, {"width": 740, "height": 360}
NOT_DONE = "That was not done, because this run has moved on"
OLD_BROWSER = """
  for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
  delete CanvasRenderingContext2D.prototype.roundRect;
"""


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    path = programs.chromium()
    with Hall(tmp_path_factory.mktemp("hall")) as hall, sync_playwright() as playwright:
        enable(hall, SAGE)
        yield playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS), hall


def test_a_fight_is_drawn_without_the_newest_functions(climber):
    ann = climber(Typist, reduced_motion="no-preference")
    ann.context.add_init_script(OLD_BROWSER)
    ann.drop_in(hall_with(sentry(2)))
    ann.page.keyboard.press("ArrowRight")
    assert ann.view()["monsters"]["1"]["health"] < 500
    ann.think()


@pytest.mark.parametrize("viewport", [SMALL, PHONE, ON_ITS_SIDE], ids=str)
def test_many_skills_and_pools_all_fit_a_phone(climber, viewport):
    ann = climber(Toucher, viewport=viewport).drop_in(archetype="sage/sage")
    for button in ann.page.locator("#dock button:visible").all():
        button.scroll_into_view_if_needed()
        expect(button).to_be_in_viewport(ratio=0.95)
    amounts = ann.page.locator("#pools span")
    expect(amounts).to_have_text(["12/12", "12/12"])
    for amount in amounts.all():
        amount.scroll_into_view_if_needed()
        expect(amount).to_be_in_viewport(ratio=0.95)
    ann.page.locator('[data-skill="sage/lull"]').dispatch_event("click")
    expect(ann.page.locator("#toast")).to_contain_text("Not enough Calm of the deep lake")


def test_the_way_back_into_a_run_needs_no_scrolling(climber):
    ann = climber(Toucher, viewport=SMALL).drop_in()
    for path in ("/", "/tower/"):
        ann.page.goto(ann.hall.url + path)
        link = ann.page.get_by_role("link", name="Continue your climb").first
        expect(link).to_be_in_viewport(ratio=1)


def test_explore_passes_over_a_drop_under_a_monster_and_says_when_it_is_done(climber):
    def guarded(run):
        hall_with(sentry(2))(run)
        world = World(rules.open_book(), run)
        for x in (2, 8):
            world.drop(Good("gold", 5), at(x, 2))
        for thing, x in zip(run.level.things, (2, 8), strict=True):
            thing.cell, thing.seen = at(x, 2), True

    ann = climber(Clicker).drop_in(guarded)
    ann.use("#explore")
    expect(ann.page.locator("#toast")).to_contain_text("without a fight")
    assert ann.view()["hero"]["purse"]["gold"] == 35


def test_explore_says_when_its_next_step_would_be_a_blow(climber):
    def with_long_arm(run):
        hall_with(sentry(3))(run)
        run.hero.runes = ["long_arm"]
        World(rules.open_book(), run).drop(Good("gold", 5), at(2, 3))
        run.level.things[0].seen = True

    ann = climber(Clicker).drop_in(with_long_arm)
    ann.use("#explore")
    expect(ann.page.locator("#toast")).to_have_text("A monster is in the way.")


def test_a_key_does_what_its_label_says_on_any_layout(climber):
    def press(key, code):
        ann.page.locator("#map").dispatch_event("keydown", {"key": key, "code": code})
        return ann.view()["hero"]

    def hurt(run):
        hall_with()(run)
        run.hero.health = 5

    ann = climber(Typist).drop_in(hurt)
    assert press("в", "KeyD")["cell"] == START + 1  # Russian
    assert press("'", "KeyQ")["health"] == 5  # Dvorak
    assert press("a", "KeyQ")["cell"] == START  # AZERTY, as are the rest
    assert press("q", "KeyA")["health"] > 5
    press("m", "Semicolon")
    expect(ann.page.locator("#overview")).to_have_attribute("aria-pressed", "true")
    press("&", "Digit1")
    expect(ann.page.locator("#toast")).to_be_visible()


def behind(ann, deed):
    """Plays in a second tab, of which the first hears nothing."""
    first, ann.page = ann.page, ann.new_tab()
    ann.page.goto(first.url)
    ann.view()
    deed()
    ann.view()
    ann.page = first


def ask_to_retire(ann):
    ann.use("[data-open=menu]")
    ann.use("#retire")


def retire(ann):
    ask_to_retire(ann)
    expect(ann.page.locator("#question")).to_contain_text("You forfeit a new heirloom")
    ann.use("#confirm [value=yes]")
    expect(ann.page.locator("#panel-title")).to_have_text("Retired")


def expect_to_be_told(ann):
    toast = ann.page.locator("#toast")
    expect(toast).to_contain_text(NOT_DONE)
    expect(toast).to_be_in_viewport()
    dialogs = ann.page.locator("dialog[open]")
    assert dialogs.locator("#toast").count() == dialogs.count()  # or it would be covered


def test_a_tab_that_is_behind_says_why_it_did_not_wait_or_retire(climber):
    ann = climber(Clicker).drop_in(hall_with())
    for turn, deed in enumerate([lambda: ann.use("#wait"), lambda: ask_to_retire(ann)], 1):
        behind(ann, lambda: ann.use("#wait"))
        ann.page.locator("#toast").evaluate("(toast) => toast.replaceChildren()")
        deed()
        expect_to_be_told(ann)
        assert (ann.view()["turn"], ann.view().get("ending")) == (turn, None)

    behind(ann, lambda: retire(ann))
    ann.page.locator("#toast").evaluate("(toast) => toast.replaceChildren()")
    ann.use("#wait")
    expect(ann.page.locator("#panel-title")).to_have_text("Retired")
    expect_to_be_told(ann)


def test_a_run_is_not_retired_on_terms_that_changed_while_the_question_was_open(climber):
    ann = climber(Clicker).drop_in(hall_with())
    ask_to_retire(ann)
    expect(ann.page.locator("#question")).to_be_visible()
    behind(ann, lambda: ann.use("#wait"))
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    ann.use("#confirm [value=yes]")
    expect_to_be_told(ann)
    assert ann.stored()[1].ending is None
