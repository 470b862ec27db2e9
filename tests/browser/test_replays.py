import re

from playwright.sync_api import expect

from tests.browser.test_looks import check
from tests.support.sockets import Caller, play_to_the_end


def test_a_player_replays_a_match_and_shares_one_moment_of_it(hall, visitor):
    player = Caller(hall.url).open_room("Ann", bots="", size=9)  # it outlasts night 1
    with player.socket:
        play_to_the_end([player])
    ann, friend = visitor("Ann").take_over(player), visitor("", locale="zh-CN", theme="light")
    page, position = ann.page, ann.page.locator("#position")
    page.goto(f"{hall.url}/matches/{player.fact('match')}/")
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".portrait.card")).to_have_count(9)
    for key, place in (("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2)):
        page.keyboard.press(key)
        expect(position).to_have_text(re.compile(f"^{place} /"))
    page.keyboard.press("End")
    expect(page.locator(".fates li")).to_have_count(9)
    page.locator("#speed").select_option("4")
    page.locator("#play").click()  # from the beginning again
    expect(position).to_have_text(re.compile("^[3-9] /"))
    page.locator("#scrubber").fill("1")
    expect(position).to_have_text(re.compile("^2 /"))

    ann.key("seat-2").click()
    expect(ann.key("seat-2")).to_have_attribute("aria-current", "true")
    expect(page.locator(".portrait.card")).to_have_count(0)
    page.locator("#scrubber").fill("1")  # the deal decides which moments this seat has
    expect(position).to_have_text(re.compile("^2 /"))
    expect(page).to_have_url(moment := re.compile(r"\?as=2&at=[1-9]\d*$"))
    friend.page.goto(page.url)
    expect(friend.page).to_have_url(re.compile("/login/"))

    page.locator("[data-open=share-dialog]").click()
    page.get_by_role("button", name="Share this match").click()
    link = page.get_by_label("Link to this match")
    expect(link).to_have_value(moment)
    friend.page.goto(link.input_value())
    expect(friend.page.locator("#viewpoint")).to_have_value("2")
    expect(friend.stream).to_contain_text("第 1 夜")
    check(friend.page)

    page.get_by_role("button", name="Stop sharing").click()
    expect(page.get_by_text("players only again")).to_be_visible()
    friend.page.locator("#forward").click()
    expect(friend.page).to_have_url(re.compile("/login/"))

    page.get_by_role("button", name="Share this match").click()
    expect(link).to_have_value(moment)
    assert player.fact("match") not in link.input_value()
    friend.page.goto(f"{link.input_value()}，快来")
    expect(friend.page).to_have_url(link.input_value())
    expect(friend.page.locator("#position")).to_have_text(re.compile("^2 /"))
    friend.page.locator("#forward").click()
    expect(friend.page.locator("#position")).to_have_text(re.compile("^3 /"))
