"""What iOS allows only after a tap. Stand-ins refuse as it does."""

from playwright.sync_api import expect

from tests.support.programs import until

AN_IPHONE = """
  window.device = { locks: [], chimes: 0, isTouched: false, audio: "suspended" };
  addEventListener("click", () => { device.isTouched = true; }, true);
  addEventListener("pointerup", () => { device.isTouched = true; }, true);
  addEventListener("click", () => setTimeout(() => { device.isTouched = false; }), true);
  if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    if (!device.isTouched) throw new DOMException("Permission was denied", "NotAllowedError");
    return device.locks[device.locks.push({ released: false }) - 1];
  };
  Object.defineProperty(AudioContext.prototype, "state", { get: () => device.audio });
  AudioContext.prototype.resume = async () => {
    if (!device.isTouched) await new Promise(() => {});
    device.audio = "running";
  };
  OscillatorNode.prototype.start = () => { device.chimes += device.audio === "running"; };
  OscillatorNode.prototype.stop = () => {};
"""
LEAVE_AND_COME_BACK = """() => {
  for (const lock of device.locks) lock.released = true;
  device.isTouched = false; // on a busy machine the timer above may not have run yet
  device.audio = "interrupted";
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_display_asks_for_the_tap_that_keeps_it_awake(hall, host, visitor):
    page = visitor("TV", script=AN_IPHONE).page
    page.goto(f"{hall.url}{host.path}display/")
    for locks in (1, 2):
        expect(page.get_by_text("Tap the screen once")).to_be_visible()
        for _tap in range(2):
            page.locator("h1").click()
        expect(page.get_by_text("Tap the screen once")).to_be_hidden()
        assert page.evaluate("device.locks.length") == locks
        page.evaluate(LEAVE_AND_COME_BACK)
    expect(page.locator("#may-sleep")).to_be_hidden()


def test_the_chime_sounds_again_after_the_phone_has_interrupted_it(hall, visitor):
    ann = visitor("Ann", script=AN_IPHONE)
    ann.open_room(hall.url, game="damned")
    ann.page.get_by_role("button", name="Menu").click()
    ann.page.locator("#chime").check()
    until(lambda: ann.page.evaluate("device.chimes"))
    ann.page.keyboard.press("Escape")

    ann.page.evaluate(LEAVE_AND_COME_BACK)
    ann.page.evaluate("device.chimes = 0")
    ann.key("fill-6").click()
    ann.key("ready").click()
    until(lambda: ann.page.evaluate("device.chimes"))
