"""The board builder, typed commands, table mode and the display."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.tables import act_in_private
from tests.browser.test_whole_games import play_to_the_end
from tests.support.pages import DESKTOP, LAN_NAME
from tests.support.sockets import Caller

# Headless Chromium has no voices and no screen, so these two stand in for the device.
A_VOICE = """() => {
  window.spoken = [];
  speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
  speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""
A_SCREEN_AND_A_SPEAKER = """
  window.locks = window.chimes = 0;
  if (navigator.wakeLock) navigator.wakeLock.request = async () => locks++;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => chimes++;
"""


def test_a_host_paces_twelve_through_every_house_rule_on_a_board_of_her_own(hall, visitor):
    ann = visitor("Ann")
    link = ann.open_room(hall.url)
    ann.configure(pace="host", sheriff=True, last_words=True, in_turn=True)
    ann.key("setup").click()
    ann.key("builder").click()
    verdict = ann.page.locator(".verdict-bar")

    def tap(role, step=1):
        ann.page.locator(f'[data-role={role}] [data-step="{step}"]').click()

    tap("wolf", -1)
    expect(verdict).to_contain_text("from 4 to 18 cards")
    for role in [
        "wolf",
        "wolf",
        "whiteWolf",
        "wolfBeauty",
        "witch",
        "hunter",
        "guard",
        "villager",
        "villager",
    ]:
        tap(role)
    expect(verdict).to_contain_text("12 cards")
    ann.page.get_by_label("Name of the board").fill("Friday")
    ann.page.get_by_role("button", name="Save").click()
    expect(ann.page.locator("[data-saved]")).to_have_text("Friday")

    ming = Caller(hall.url).join(urlsplit(link).path, "小明")
    ann.page.locator("#use-board").click()
    expect(ann.page.locator("#toast")).to_contain_text("Someone sat down")
    expect(verdict).to_contain_text("People seated: 2")
    ann.page.locator("#use-board").click()
    expect(ann.page.locator(".seat")).to_have_count(12)
    with ming.socket:
        assert ming.ask("ready", on=True) is None
        ann.key("start").click()
        ann.look_at_card()
        ming.socket.send('{"id": "bye", "do": "leave"}')  # and a bot plays on
        expect(ann.key("seat-2").get_by_label("A bot plays for them")).to_be_visible()
    expect(ann.page.locator("[role=timer]")).to_have_count(0)
    play_to_the_end([ann])
    expect(ann.stream).to_contain_text("sheriff")
    expect(ann.page.locator(".fates li", has_text="Wolf beauty")).to_have_count(1)
    ann.key("record").click()
    expect(ann.page.get_by_role("table").first).to_be_visible()


def test_commands_are_completed_and_answered_in_private(hall, visitor):
    ann = visitor("Ann")
    ann.open_room(hall.url)
    draft = ann.page.locator("#draft")
    draft.press_sequentially("/novi")
    draft.press("Tab")
    draft.press_sequentially("7\n")
    expect(ann.page.locator(".seat")).to_have_count(7)
    draft.fill("＃卡")
    ann.page.locator("#completions button").first.click()
    draft.press_sequentially(" 咒狐\n")
    expect(ann.page.locator("#card-cursedFox")).to_be_in_viewport()
    ann.page.keyboard.press("Escape")
    ann.say("/kil 3")
    expect(ann.page.locator("#toast")).to_contain_text("no such command")
    expect(ann.page.locator(".said")).to_have_count(0)


def test_a_table_plays_with_a_display_as_its_judge(hall, visitor, first_night):
    wolf, seer, victim, witness = table = first_night(
        hall.url, script=A_SCREEN_AND_A_SPEAKER, one_room=True
    )
    screen = visitor("TV", locale="zh-CN", viewport=DESKTOP)
    screen.page.goto(wolf.page.url)
    screen.page.get_by_role("link", name="桌面大屏").click()
    expect(screen.page.locator("#caption")).to_contain_text("Night falls")  # the room's language
    expect(screen.page.locator(".qr")).not_to_have_js_property("naturalWidth", 0)
    screen.page.evaluate(A_VOICE)
    screen.page.get_by_role("button", name="Read aloud").click()

    shapes = """[...document.querySelectorAll("#actions button, .eligible")]
        .map((element) => JSON.stringify(element.getBoundingClientRect()))"""
    for player in table:
        player.page.get_by_role("button", name="Menu").click()
        player.page.locator("#chime").check()
        player.page.keyboard.press("Escape")
        player.page.evaluate("chimes = 0")
    face_up = {tuple(it.look_at_card() and it.page.evaluate(shapes)) for it in table}
    assert len(face_up) == 1
    assert all(player.page.evaluate("locks") for player in table)

    act_in_private(witness, "suspect", wolf.fact("seat"))
    act_in_private(wolf, "kill", victim.fact("seat"))
    act_in_private(seer, "check", wolf.fact("seat"))
    expect(screen.page.locator("#caption")).to_contain_text("The floor is open")
    assert screen.page.evaluate("spoken") == [
        "Night falls. Everyone, look only at your own phone.",
        f"Found dead at dawn: number {victim.fact('seat')}, {victim.name}.",
        "The floor is open. Talk it over.",
    ]
    expect(screen.stream).not_to_contain_text("learns about")

    expect(witness.page).to_have_title(re.compile("Your turn"))
    assert (witness.page.evaluate("chimes") > 0, victim.page.evaluate("chimes")) == (True, 0)
    for player in (wolf, seer, witness):
        player.act("ready")
    for player in (wolf, seer, witness):
        expect(player.key("do-abstain")).to_be_visible()
        player.page.evaluate("chimes = 0")
        player.act("abstain")
    expect(witness.page.locator(".hushed")).to_be_attached()
    assert [player.page.evaluate("chimes") for player in (wolf, seer, witness)] == [0, 0, 0]
    expect(witness.key(f"seat-{wolf.fact('seat')}")).to_have_attribute("data-hunch", "suspect")


def test_without_a_voice_or_a_wake_lock_the_display_says_so(hall, visitor):
    ann = visitor("Ann")
    room = ann.open_room_by_hand(hall.url.replace("127.0.0.1", LAN_NAME), with_bots=12)
    ann.page.goto(f"{room}display/")  # in a player's own browser, it still shows no card
    expect(ann.page.locator("#may-sleep")).to_be_visible()
    ann.page.evaluate("speechSynthesis.getVoices = () => []")
    ann.page.get_by_role("button", name="Read aloud").click()
    expect(ann.page.locator("#no-voice")).to_be_visible()
    expect(ann.page.locator(".seat")).to_have_count(12)
    expect(ann.page.locator(".hand, .secret:not(:empty)")).to_have_count(0)


def test_marks_on_seats_are_private_and_survive_a_reload(hall, first_night):
    _, _, ann, bo = first_night(hall.url, browsers=(2, 3))
    ann.page.get_by_role("button", name="Mark seats").click()
    for seat in (1, 2, 2):
        ann.key(f"seat-{seat}").click()
    ann.page.reload()
    expect(ann.key("seat-1")).to_have_attribute("data-hunch", "suspect")
    expect(ann.key("seat-2")).to_have_attribute("data-hunch", "trust")
    expect(bo.key("seat-1")).to_have_attribute("data-hunch", "")


def test_a_wolf_with_two_chats_whispers_unless_told_otherwise(hall, first_night):
    wolf, seer, *_ = first_night(hall.url, browsers=(0, 1), mute_night=False)
    wolf.say("the seer first")
    wolf.page.locator("[data-channel=wolves]").click()
    wolf.say("sleep well")
    expect(seer.page.locator(".said .text")).to_have_text(["sleep well"])
    expect(wolf.page.locator(".said .text")).to_have_count(2)
