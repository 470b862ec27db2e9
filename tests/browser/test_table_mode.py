"""Sitting side by side: a phone at rest tells a neighbour nothing."""

from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.tables import act_in_private

# Counts what a neighbour could hear or feel.
WATCHED = """
  window.signals = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => signals++;
  navigator.vibrate = speechSynthesis.speak = HTMLMediaElement.prototype.play = () => signals++;
  if (navigator.wakeLock) navigator.wakeLock.request = async () => new EventTarget();
  if (location.host) localStorage.setItem("duskhall-chime", true);
"""
# One's own seat has a lit name and cannot be accused. And a clock runs on between screenshots.
BUT_FOR_THE_SEAT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.seat[aria-current] .name { background: var(--ground); color: var(--ink) }
    .village:has(.eligible) .seat[aria-current] .portrait {
      box-shadow: 0 0 0 2px var(--ground), 0 0 0 3.5px var(--amber-deep) }
    .centre .clock { visibility: hidden }`);
  document.adoptedStyleSheets = [sheet];
}"""
BESIDES_THE_PICTURE = """() => JSON.stringify({
  title: document.title,
  signals,
  clocks: [...document.querySelectorAll("[data-due]")]
    .filter((clock) => clock.getClientRects().length).map((clock) => clock.dataset.due),
  text: document.body.innerText.replace(/\\d+:\\d\\d/g, ""),
})"""
SLOW = {"day": "900", "vote": "120"}


def put_down(phone):
    if phone.key("peek").get_attribute("aria-pressed") == "true":
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.mouse.move(0, 0)


def assert_alike(phones):
    """Gives the phones a few tries, since a push reaches them one after another."""
    for _ in range(5):
        for phone in phones:
            put_down(phone)
        shots = [phone.page.screenshot(animations="disabled") for phone in phones]
        first, *others = [Image.open(BytesIO(shot)).convert("RGB") for shot in shots]
        differences = [ImageChops.difference(first, other).getbbox() for other in others]
        facts = {phone.page.evaluate(BESIDES_THE_PICTURE) for phone in phones}
        if not any(differences) and len(facts) == 1:
            return
    raise AssertionError((differences, facts))


def test_resting_phones_are_the_same_through_a_night_and_a_day(village):
    village.deal("wolf wolf seer witch cupid knight villager villager", one_room=True, **SLOW)
    cards = ("wolf", "seer", "witch", "knight")
    wolf, seer, witch, knight = phones = [village.phone(card, script=WATCHED) for card in cards]
    seats = village.seats
    for phone in phones:
        phone.page.evaluate(BUT_FOR_THE_SEAT)
        phone.key("peek").click()  # which also lets the page make sounds
    assert_alike(phones)

    village.play("cupid", "link", "seer", "knight")
    act_in_private(wolf, "kill", seats["villager"])
    assert village["wolf2"].ask("say", channel="wolves", text="agreed", phase="") is None
    act_in_private(knight, "suspect", seats["wolf"])
    assert_alike(phones)

    act_in_private(seer, "check", seats["wolf"])
    expect(seer.page.locator("#actions")).to_contain_text(f"{wolf.name}: Wolf")
    village.play("wolf2", "kill", "villager")
    expect(witch.page.locator("#actions")).to_contain_text("The wolves chose")
    assert_alike(phones)
    assert wolf.page.evaluate("signals") == 0

    act_in_private(witch, "pass")
    village.wait_for("Day 1")
    for phone in phones:
        expect(phone.key("do-ready")).to_be_visible()
        expect(phone.key("peek")).to_have_attribute("aria-pressed", "false")
    assert_alike(phones)

    for card in (*cards, "wolf2", "cupid", "villager2"):
        village.play(card, "ready")
    village.wait_for("The vote")
    village.play("wolf", "vote", "seer")
    village.play("seer", "vote", "wolf")
    village.play("witch", "abstain")
    village.play("knight", "vote", "cupid")
    for phone in phones:
        expect(phone.page.locator("#centre")).to_contain_text("4 of 7")
    assert_alike(phones)


def test_secrets_show_only_while_their_owner_asks(village):
    village.deal("wolf seer villager villager villager", one_room=True, **SLOW)
    seer = village.phone("seer", fresh=True)
    page, finding = seer.page, seer.page.get_by_text("You checked")
    page.clock.install()
    act_in_private(seer, "check", village.seats["wolf"])
    expect(finding).to_be_visible()
    page.clock.fast_forward(11_000)
    expect(finding).to_be_hidden(timeout=2000)
    expect(page.locator(".mark.wolf")).to_be_hidden()

    seer.key("peek").click()
    seer.key("role").click()
    expect(page.get_by_role("button", name="Keep face up")).to_have_count(0)
    page.clock.fast_forward(11_000)
    expect(page.locator("#card-dialog")).to_be_visible()
    page.clock.fast_forward(21_000)
    expect(page.locator("#card-dialog")).to_be_hidden(timeout=2000)
    expect(finding).to_be_hidden(timeout=2000)


def test_the_dead_read_their_chat_only_with_the_card_face_up(village):
    village.deal("wolf seer villager villager villager", one_room=True, **SLOW)
    victim = village.phone("villager")
    village.play("seer", "check", "wolf")
    village.play("wolf", "kill", "villager")
    expect(victim.page.locator("#actions")).to_contain_text("out of the game")
    victim.say("it was the one on my left")
    expect(victim.page.locator(".said")).to_be_attached()
    expect(victim.page.locator(".said")).to_be_hidden()
    victim.key("peek").click()
    expect(victim.page.locator(".said")).to_be_visible()


def test_elsewhere_a_card_can_be_kept_face_up(village):
    village.deal("wolf seer villager villager villager", mute_night=False, **SLOW)
    seer = village.phone("seer")
    seer.say("/role")
    seer.page.get_by_role("button", name="Keep face up").click()
    expect(seer.key("do-check")).to_be_visible()
    seer.page.reload()
    seer.act("check", village.seats["wolf"])
    village.play("wolf", "kill", "villager")
    expect(seer.key("do-ready")).to_be_visible()
    expect(seer.key("role")).to_be_visible()
    seer.key("peek").click()
    seer.page.reload()
    expect(seer.key("do-ready")).to_be_visible()
    expect(seer.key("role")).to_be_hidden()
