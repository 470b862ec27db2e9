import re
import time

from playwright.sync_api import expect

from tests.support.pages import DESKTOP


def play_to_the_end(table, seconds=240):
    deadline = time.monotonic() + seconds
    while sum(player.play_a_little() for player in table):
        assert time.monotonic() < deadline, "the game did not end"
        table[0].page.wait_for_timeout(300)


def test_friends_and_bots_play_a_whole_game_and_find_it_in_their_history(hall, visitor):
    ann, ming = visitor("Ann", viewport=DESKTOP), visitor("小明", locale="zh-CN", theme="light")
    cy, eye = visitor("Cy"), visitor("Eye")
    ann.open_room_by_hand(hall.url)
    ann.key("invite").click()
    link = ann.page.get_by_label("Invitation link").input_value()
    ann.page.keyboard.press("Escape")
    ming.join_by_hand(link)
    cy.join(link)
    eye.join_by_hand(link, watch=True)
    ann.key("fill-9").click()
    ming.key("ready").click()
    expect(ann.key("start")).to_be_disabled()
    cy.key("ready").click()
    expect(ann.page.locator("#headcount")).to_have_text(re.compile(r"9\s+1"))
    ann.key("start").click()

    table = [ann, ming, cy]
    cards = [player.look_at_card() for player in table]
    expect(eye.key("peek")).to_have_count(0)
    play_to_the_end(table)

    shown = eye.page.locator(".fates img")
    expect(shown).to_have_count(9)
    for seat, card in enumerate(cards):
        expect(shown.nth(seat)).to_have_attribute("src", re.compile(f"/{card}.svg"))
    expect(ming.stream).to_contain_text("游戏结束")
    ending = ann.page.locator(".ending").inner_text().strip()

    cy.page.goto(f"{hall.url}/history/")
    cy.page.get_by_role("link", name=ending).click()
    expect(cy.page.locator(".stream").get_by_role("heading", name="Night 1")).to_be_visible()
    ann.key("rematch").click()
    cy.page.get_by_role("link", name="Back to your room").click()
    expect(cy.key("ready")).to_be_visible()
    expect(cy.page.locator(".seat")).to_have_count(9)


def test_a_host_paces_a_game_with_every_house_rule(hall, visitor):
    ann = visitor("Ann")
    ann.open_room(hall.url)
    ann.configure(pace="host", template="noVillagers", sheriff=True, last_words=True, in_turn=True)
    ann.key("fill-9").click()
    ann.key("start").click()
    ann.look_at_card()
    expect(ann.page.locator("[role=timer]")).to_have_count(0)
    play_to_the_end([ann])
    expect(ann.stream).to_contain_text("sheriff")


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

    expect(bo.key("peek")).to_be_visible()
    from_menu("pause")
    expect(bo.page.locator("#controls")).to_contain_text("The host has paused the game.")
    from_menu("addtime")
    expect(bo.stream).to_contain_text("added 30 seconds")
    from_menu("abort")
    ann.page.get_by_role("button", name="Yes, do it").click()
    expect(bo.stream).to_contain_text("It will not be recorded")
    ann.key("seat-2").click()
    ann.page.locator(".person", has_text="Bo").get_by_role("button", name="Remove").first.click()
    ann.page.get_by_role("button", name="Yes, do it").click()
    expect(bo.page.locator("h1")).to_have_text("The host has removed you from this room.")
