"""A player and an admin, in Chromium, at the size of the smallest phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.rpgrules.packs import BARD
from tests.support import programs
from tests.support.hall import Hall
from tests.support.pages import LAUNCH_ARGUMENTS, Visitor

expect.set_options(timeout=15_000)


# Only for this module: Django refuses to query while Playwright's event loop is alive.
@pytest.fixture(scope="module")
def site(tmp_path_factory):
    path = programs.chromium()
    with Hall(tmp_path_factory.mktemp("rulebook")) as hall, sync_playwright() as playwright:
        yield hall, playwright.chromium.launch(executable_path=path, args=LAUNCH_ARGUMENTS)


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], page.url


def fight_by_keyboard(page):
    """Enter alone plays a whole battle, since the focus follows the moves."""
    page.locator("[data-next]").first.focus()
    while not page.locator(".outcome").count():
        with page.expect_response(re.compile("moves=")):
            before = page.url
            page.keyboard.press("Enter")
        expect(page).not_to_have_url(before)
        expect(page.locator("[data-next]:focus")).to_be_in_viewport()


def test_a_player_builds_the_rogue_and_spars_both_ways(site):
    hall, browser = site
    page = (ann := Visitor(browser, "Ann")).page
    page.goto(hall.url)
    page.get_by_role("link", name="Rulebook and sparring").click()
    page.get_by_role("link", name="Mana").click()
    expect(page.locator("#growth h2")).to_have_text("Mana by level")
    page.get_by_role("link", name="Builder").click()
    page.get_by_role("radio", name="Rogue").check()
    page.get_by_role("radio", name="Iron sword").check()
    page.get_by_role("button", name="Strength potion: one more").click()
    page.locator("#level").fill("two")
    expect(page.locator("#level-error")).to_contain_text("1 to 99")
    page.locator("#level").fill("２ ")
    expect(page.locator("[data-stat=atk] .total")).to_have_text("18 (+8)")
    expect(page.locator("#level")).to_be_focused()
    expect(page.locator("#summary")).to_contain_text("18 (+8)")
    check(page)

    page.get_by_role("button", name="Menu battle").click()
    fight_by_keyboard(page)
    page.get_by_role("link", name="Card battle").click()
    expect(page.locator(".hand .move")).to_have_count(4)
    expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)
    check(page)
    fight_by_keyboard(page)
    page.get_by_role("button", name="中文").click()
    expect(page.locator(".outcome")).to_contain_text("再来一场")
    assert ann.errors == []


def test_an_admin_mends_and_enables_the_manuals_pack(site):
    hall, browser = site
    page = (root := Visitor(browser, "馆主", locale="zh-CN", theme="light")).page
    page.goto(re.search(r"http\S+/first-admin/\S+", hall.output)[0])
    page.fill("[name=name]", root.name)
    page.fill("[name=password]", "lantern-light")
    page.click("main button")
    page.goto(f"{hall.url}/rulebook/rules/")
    page.get_by_role("link", name="上传规则包").click()
    for text, shown in ((BARD.replace("a.cha", "a.chr"), "是不是想写“a.cha”"), (BARD, "吟游诗人")):
        file = {"name": "bard.json", "mimeType": "application/json", "buffer": text.encode()}
        page.set_input_files("[name=file]", file)
        page.get_by_role("button", name="检查并上传").click()
        expect(page.locator(".pack")).to_contain_text(shown)
    page.get_by_role("button", name="启用").click()
    page.get_by_role("link", name="打开规则书").click()
    page.get_by_role("link", name="吟游诗人").click()
    expect(page.locator("main")).to_contain_text("自身魅力 + (随机 1 到 4)")
    check(page)
    assert root.errors == []
