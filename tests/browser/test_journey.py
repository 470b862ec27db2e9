"""One newcomer, on a phone over plain HTTP: a game of each kind, an account, and the records.

Werewolf and Damned are played by keyboard alone; tests/tower does that for the Tower.
"""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.test_damned import TASK
from tests.browser.test_looks import check
from tests.browser.test_whole_games import play_to_the_end
from tests.support.pages import LAN_NAME
from tests.support.programs import until
from tests.support.taps import DEAF_TIME

SECURE_ONLY = "[isSecureContext, !!crypto.randomUUID, !!navigator.clipboard]"


def test_from_a_guests_first_click_to_profile_replay_and_board(hall, visitor):
    ann, home = visitor(""), hall.url.replace("127.0.0.1", LAN_NAME)
    page, ann.by_keyboard = ann.page, True
    for play in (play_werewolf_from_the_first_click, be_guided_through_damned, climb_and_retire):
        page.goto(home)
        assert page.evaluate(SECURE_ONLY) == [False] * 3
        play(ann)

    page.goto(home)
    page.locator(".masthead .me").click()
    page.get_by_role("link", name="Create an account").click()
    page.locator("#id_name").fill("Annabel")
    page.locator("#id_password").fill("nine floors of dusk")
    page.get_by_role("button", name="Register").click()
    page.locator(".masthead .me").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Annabel")
    for game in ("werewolf", "damned"):
        expect(page.locator(f"#{game} .apart > summary .tag")).to_have_text("1")
    expect(page.locator("#tower")).to_contain_text("Warrior")
    check(page)

    page.get_by_role("link", name="History").first.click()
    expect(replays := page.locator("main a[href*='/replay/']")).to_have_count(2)
    replays.first.click()
    expect(page.locator(".tile")).to_have_count(9)
    page.keyboard.press("End")
    expect(page.locator(".fates li")).to_have_count(4)

    page.goto(home)
    page.get_by_role("link", name="Leaderboards").click()
    page.get_by_role("link", name="The Tower").click()
    page.get_by_role("link", name="All time").click()
    own = page.locator(".ranking [aria-current]")
    until(lambda: own.count() or not page.reload(), 90, 1)  # once a worker has replayed it
    expect(own).to_contain_text("Annabel")
    check(page)
    own.get_by_role("link", name="Replay").click()
    expect(page.locator("#place")).to_have_text("Base camp")


def play_werewolf_from_the_first_click(ann):
    ann.page.select_option("#size-werewolf", "6")
    ann.use(ann.page.get_by_role("button", name="Play with bots").first)
    expect(ann.page.locator(".seat")).to_have_count(6)

    ann.use(ann.page.locator(".bar [data-open=invite]"))
    expect(ann.page.get_by_label("Invitation link")).to_have_value(ann.page.url)
    expect(ann.page.get_by_role("button", name="Share")).to_be_hidden()
    ann.use(ann.page.get_by_role("button", name="Copy"))
    expect(ann.page.locator("#invite [role=status]")).to_have_text("Copied.")
    ann.page.keyboard.press("Escape")
    play_to_the_end([ann])


def be_guided_through_damned(ann):
    page = ann.page
    ann.use(page.get_by_role("button", name="guided first game"))
    ann.use(page.get_by_role("button", name="Into the manor"))
    expect(page.locator(".tile")).to_have_count(9)
    expect(ann.key("peek").locator(".secret")).to_be_hidden()
    assert ann.look_at_card() == "victim"

    play_until(ann, "move")
    expect(page.locator("#coach")).to_contain_text("Try ")
    ann.use(page.locator(".tile.suggested"))
    expect(page.locator(".plan:not([hidden]) .primary")).to_be_focused()
    in_sight(ann, ".clock", ".manor", ".order", ".plan:not([hidden])", "#draft")
    check(page)

    play_until(ann, "over")
    expect(page.locator(".fates li")).to_have_count(4)
    expect(page.locator(".summary")).to_contain_text("The safe room was")
    expect(ann.stream).to_contain_text("Round 7: the last move")


def play_until(ann, wanted):
    page, go = ann.page, ann.page.locator(".plan:not([hidden]) .primary")
    while (
        task := page.wait_for_function(TASK, polling=200, timeout=60_000).json_value()
    ) != wanted:
        assert task != "over"
        with suppress(Error):  # the game moved on under the finger
            if task == "move" and not go.count():
                tile = page.locator(".tile.suggested")
                ann.use(tile if tile.count() else page.locator(".reachable").last, 1500)
            ann.use(go if task == "move" else page.locator("#actions button:visible").last, 1500)
            expect(page.locator("#actions [aria-busy]")).to_have_count(0)


def in_sight(player, *selectors):
    for selector in selectors:
        expect(player.page.locator(selector)).to_be_in_viewport(ratio=1)


def climb_and_retire(ann):
    page = ann.page
    page.locator('#tower [value="classic/warrior"]').click()
    for button in ("#gate", "#yes", "#panel .primary >> nth=0"):
        expect(page.locator(button)).to_be_visible()
        page.wait_for_timeout(DEAF_TIME)
        page.locator(button).click()
    page.get_by_role("button", name="Menu").click()
    page.locator("#retire").click()
    page.locator("#confirm [value=yes]").click()
    expect(page.locator("#panel-title")).to_have_text("Retired")
