"""The Tower in Chromium, against a real server, through real input events."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import LAUNCH_ARGUMENTS, PHONE
from tests.support.taps import double_tap
from tests.tower.climbers import MODULE, SHORT_RUN, Clicker, Toucher, Typist, enable, query
from tower import rules
from tower.rules import Intent, places
from tower.rules.fighting import turns
from tower.rules.geometry.grid import at
from tower.rules.state import Monster
from tower.rules.world import World

DRAWN_CELL = f"async () => (await {MODULE}('canvas/sprites')).sprites.get(0).cell"
NOTICE_SOUND = """() => {
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { window.heard = true; start.call(this, at); };
}"""
START = at(1, 2)
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    path = programs.chromium()
    with Hall(tmp_path_factory.mktemp("hall")) as hall, sync_playwright() as playwright:
        enable(hall, SHORT_RUN)
        yield playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS), hall


def hall_with(*monsters):
    """One long room, with the hero at its left end."""

    def change(run):
        run.level = places.safe_level("floor", 12, 5)
        run.level.monsters, run.floor, run.hero.cell = list(monsters), 1, START
        turns.lift_fog(World(rules.open_book(), run))

    return change


def sentry(x, health=500, attack=6):
    return Monster(1, "sentry", at(x, 2), at(x, 2), health, health, attack, 0)


def test_a_run_goes_from_the_choice_of_a_class_to_victory_by_keyboard_and_is_replayed(climber):
    ann = climber(Typist, viewport=PHONE).begin()
    ann.set_out()
    ann.play_until(lambda view: view.get("ending"))
    expect(ann.page.locator("#panel-title")).to_have_text("Victory")
    archived = "SELECT ending, floor FROM tower_result WHERE run_id = ?"
    assert query(ann.hall, archived, ann.stored()[0]) == [("victory", 2)]

    ann.think()
    with ann.page.expect_navigation():
        ann.use("[form=go-on]")
    assert ann.view()["endless"]

    page, last = ann.page, ann.stored()[1].hero.cell
    page.goto(f"{ann.address}replay/")
    expect(page.locator("#place")).to_have_text("Base camp")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#place")).to_have_text("Gatehouse")
    page.keyboard.press("Enter")
    expect(page.locator("#panel [data-intent]").first).to_be_disabled()
    page.locator("#panel [data-close]").click()
    page.locator("#sight").select_option("all")
    page.locator("#position").press("End")
    page.locator("#back").click()
    expect(page.locator("#summary")).to_be_hidden()
    page.locator("#play").click()
    expect(page.get_by_role("link", name="Victory")).to_be_visible()
    assert page.evaluate(DRAWN_CELL) == last
    assert [found["id"] for found in Axe().run(page).response["violations"]] == []


@pytest.mark.parametrize("kind", [Clicker, Toucher])
def test_a_floor_is_cleared_without_a_keyboard(climber, kind):
    ann = climber(kind, locale="zh-CN" if kind is Clicker else "en-GB").drop_in()
    ann.set_out()
    ann.play_until(lambda view: view["place"] == "landing")
    assert ann.stored()[1].tally.bosses == 1


def test_plain_steps_show_before_any_answer_and_a_lost_answer_is_not_played_twice(climber):
    ann = climber(Typist, viewport=PHONE)
    held, ends = [], []

    def connect(page_end):
        ends.append(server_end := page_end.connect_to_server())
        ends.append(page_end)
        server_end.on_message(lambda m: held.append(m) if is_cut else page_end.send(m))

    is_cut = False
    ann.page.route_web_socket("**/socket/**", connect)
    ann.drop_in(hall_with())
    is_cut = True
    for _step in range(3):
        ann.page.keyboard.press("ArrowRight")
    assert ann.page.evaluate(DRAWN_CELL) == START + 3
    programs.until(lambda: ann.page.title() and sum("changes" in json.loads(m) for m in held) >= 3)

    is_cut = False
    for end in ends[-2:]:
        end.close(code=4999)
    assert ann.view()["hero"]["cell"] == ann.stored()[1].hero.cell == START + 3


def test_a_held_key_stops_before_a_monster_and_a_fatal_blow_needs_a_second_press(climber):
    ann = climber(Typist, viewport=PHONE).drop_in(hall_with(sentry(4, attack=900)), "classic/rogue")
    for _repeat in range(8):
        ann.page.keyboard.down("ArrowRight")
        ann.page.wait_for_timeout(100)
    ann.page.keyboard.up("ArrowRight")
    assert (ann.view()["hero"]["cell"], ann.view()["turn"]) == (at(3, 2), 2)
    ann.page.keyboard.press("v")
    described = "Right: Sentry. Down: free. Left: free. Sentry (Would kill you): Right 1."
    expect(ann.page.locator("#news")).to_contain_text(described)

    ann.page.keyboard.press("ArrowRight")
    expect(ann.page.locator("#prompt")).to_contain_text("This may kill you")
    assert ann.view()["turn"] == 2
    ann.think()
    ann.page.keyboard.press("ArrowRight")
    assert ann.view()["monsters"]["1"]["health"] < 500


def test_a_held_attack_goes_on_until_health_is_under_a_third(climber):
    ann = climber(Typist, viewport=PHONE).drop_in(hall_with(sentry(2, attack=7)), "classic/mage")

    def holds_on():
        ann.page.keyboard.down("ArrowRight")
        return (hero := ann.view()["hero"])["health"] * 3 < hero["max_health"]

    programs.until(holds_on, pause=0.1)
    turn = ann.view()["turn"]
    ann.think()
    holds_on()
    assert ann.view()["turn"] == turn > 1


def test_a_finger_inspects_travels_up_to_a_monster_and_aims_a_skill(climber):
    ann = climber(Toucher, hears=True, reduced_motion="no-preference")
    ann.drop_in(hall_with(sentry(6)), "classic/mage")
    ann.page.evaluate(NOTICE_SOUND)
    ann.touch(ann.point_of(at(6, 2)), stays=600)
    expect(ann.page.locator("#panel")).to_contain_text("Hits needed")
    ann.use("#panel [data-close]")
    ann.think()
    ann.follow(START, [at(6, 2)])
    view = ann.view()
    assert (view["hero"]["cell"], view["monsters"]["1"]["health"]) == (at(5, 2), 500)

    ann.use('[data-skill="classic/fireball"]')
    ann.page.touchscreen.tap(*ann.point_of(at(6, 2)))
    assert ann.view()["monsters"]["1"]["mark"] == "fire"
    expect(ann.page.locator("#ticker")).to_contain_text("Sentry")
    programs.until(lambda: ann.page.evaluate("window.heard"))


def test_a_second_tab_catches_up_at_the_forge_which_passes_axe(climber):
    def rest(run):
        places.rest_on_landing(world := World(rules.open_book(), run))
        run = rules.apply(world.book, run, Intent("choose", id="skip")).run
        run.panel = next(thing.id for thing in run.level.things if thing.kind == "anvil")
        return run

    ann = climber(Clicker, color_scheme="light", viewport=PHONE).drop_in(rest)
    first, ann.page = ann.page, ann.new_tab()
    ann.page.goto(first.url)
    ann.view()
    for tab in (ann.page, first):
        tab.locator(".bench > summary").click()
    assert [found["id"] for found in Axe().run(ann.page).response["violations"]] == []
    for tab in (ann.page, first):
        ann.page = tab
        ann.choose()
        ann.view()
        expect(ann.page.locator(".bench h3").first).to_have_text(re.compile(r"\+\d"))
    hero = ann.stored()[1].hero
    assert (hero.purse["gold"], hero.worn["weapon"].plus) == (15, 1)


def test_a_double_tap_drinks_once_and_a_key_in_use_does_not_answer_a_new_panel(climber):
    def wounded(run):
        hall_with()(run)
        run.hero.health, run.hero.purse["flask"] = 1, 3

    ann = climber(Clicker, viewport=PHONE).drop_in(wounded)
    double_tap(ann.page.locator("#drink"))
    assert ann.view()["hero"]["purse"]["flask"] == 2

    bo = climber(Typist)
    bo.context.add_init_script("performance.now = () => 0")  # the draft has only just opened
    bo.drop_in(lambda run: places.rest_on_landing(World(rules.open_book(), run)))
    bo.use("#panel .primary >> nth=0")
    assert bo.view()["panel"] == "draft"
    bo.page.evaluate("delete performance.now")
    bo.choose()
    assert not bo.view().get("panel")
