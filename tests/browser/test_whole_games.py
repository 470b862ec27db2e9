import re
import time
from collections import Counter

from playwright.sync_api import expect

from tests.support.pages import DESKTOP


def play_to_the_end(table, seconds=240):
    deadline = time.monotonic() + seconds
    while sum(player.play_a_little() for player in table):
        assert time.monotonic() < deadline, "the game did not end"
        table[0].page.wait_for_timeout(300)


def test_friends_and_bots_play_a_whole_game_and_find_its_recap_and_history(hall, visitor):
    ann, ming = visitor("Ann", viewport=DESKTOP), visitor("小明", locale="zh-CN", theme="light")
    eye = visitor("Eye")
    ann.open_room_by_hand(hall.url)
    ann.configure(style="paper")
    ann.key("invite").click()
    link = ann.page.get_by_label("Invitation link").input_value()
    ann.page.keyboard.press("Escape")
    ming.join_by_hand(link)
    eye.join_by_hand(link, watch=True)
    for size in (3, 4):
        ann.key("addbot").click()
        expect(ann.page.locator("#headcount")).to_have_text(re.compile(rf"{size}\s+1"))
    expect(ann.key("start")).to_be_disabled()
    ming.key("ready").click()
    ann.key("start").click()

    table = [ann, ming]
    cards = [player.look_at_card() for player in table]
    expect(eye.key("peek")).to_have_count(0)
    play_to_the_end(table)

    shown = eye.page.locator(".fates img")
    expect(shown).to_have_count(4)
    for seat, card in enumerate(cards):
        expect(shown.nth(seat)).to_have_attribute("src", re.compile(f"/{card}.svg"))
    eye.page.goto("about:blank")
    expect(ming.stream).to_contain_text("游戏结束")
    ending = ming.page.locator(".ending").inner_text().strip()

    ming.key("recap").click()
    first = ming.page.locator("#album img").first
    expect(first).to_have_attribute("src", re.compile("/paper/zh-hans/1.png"), timeout=90_000)
    expect(first).not_to_have_js_property("naturalWidth", 0)
    with ming.page.expect_download() as download:
        ming.page.locator("#album").get_by_role("link", name="下载").first.click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    ming.page.goto(f"{hall.url}/history/")
    ming.page.get_by_role("link", name=ending).click()
    expect(ming.page.locator(".stream").get_by_role("heading", name="第 1 夜")).to_be_visible()
    ann.key("rematch").click()
    ming.page.locator(".way-back a").click()
    expect(ming.key("ready")).to_be_visible()
    expect(ming.page.locator(".seat")).to_have_count(4)


def test_a_public_room_appears_by_itself_and_its_host_keeps_order(hall, visitor):
    ann, bo = visitor("Ann"), visitor("Bo")
    bo.page.goto(hall.url)
    link = ann.open_room(hall.url)
    ann.page.get_by_role("button", name="Menu").click()
    ann.key("publish").click()
    ann.page.keyboard.press("Escape")
    bo.page.locator("#public-rooms").get_by_role("link", name="Join").click()
    bo.join(link)
    bo.key("ready").click()
    ann.key("fill-12").click()
    ann.key("start").click()

    def from_menu(key):
        ann.page.get_by_role("button", name="Menu").click()
        ann.page.locator(f"#menu [data-key={key}]").click()

    def tools_shown():
        return ann.page.locator(".tools button").evaluate_all(
            "all => all.filter(it => getComputedStyle(it).display != 'none')"
            ".map(it => it.textContent)"
        )

    expect(bo.key("peek")).to_be_visible()
    expect(ann.key("peek")).to_be_visible()
    assert tools_shown() == ["Make host", "Remove"]
    from_menu("pause")
    expect(bo.page.locator("#controls")).to_contain_text("The host has paused the game.")
    from_menu("addtime")
    expect(bo.stream).to_contain_text("added 30 seconds")
    from_menu("abort")
    ann.page.get_by_role("button", name="Yes, do it").click()
    expect(bo.stream).to_contain_text("It will not be recorded")
    expect(ann.key("start")).to_be_visible()
    assert Counter(tools_shown()) == {"Make host": 1, "Free the seat": 1, "Remove": 11}
    ann.key("seat-2").click()
    ann.page.locator(".person", has_text="Bo").get_by_role("button", name="Remove").first.click()
    ann.page.get_by_role("button", name="Yes, do it").click()
    expect(bo.page.locator("h1")).to_have_text("The host has removed you from this room.")
