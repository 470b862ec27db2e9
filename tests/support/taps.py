"""Makes Playwright's taps as patient as a person's.

A script taps sooner than anyone can read, and static/hall/taps.js ignores such a tap. So an
ignored tap is made again after a moment. `page.mouse` and `page.touchscreen` stay raw.
"""

from contextlib import contextmanager, suppress
from functools import wraps

from playwright.sync_api import Error, Locator, Page

DEAF_TIME = 420
MOST_TAPS = 8
WAS_IGNORED = "document.documentElement.classList.contains('tap-ignored')"
CAP_THE_CLOCK = """(most) => {
  const end = performance.now() + most;
  performance.now = () => Math.min(end, Performance.prototype.now.call(performance));
}"""


def was_ignored(page):
    with suppress(Error):  # the tap has left the page
        return page.evaluate(WAS_IGNORED)
    return False


def patient(tap):
    @wraps(tap)
    def tap_until_heard(target, *args, **kwargs):
        page = getattr(target, "page", target)
        for _ in range(MOST_TAPS):
            try:
                tap(target, *args, **kwargs)
            except Error as error:
                if "did not change its state" not in error.message or not was_ignored(page):
                    raise
            if not was_ignored(page):
                return
            page.evaluate("document.documentElement.classList.remove('tap-ignored')")
            page.wait_for_timeout(DEAF_TIME)
        raise Error(f"The page ignores every tap on {target} {args}")

    return tap_until_heard


def be_patient():
    for name in ("click", "tap", "check", "uncheck", "set_checked"):
        for kind in (Locator, Page):
            setattr(kind, name, patient(getattr(kind, name)))


def aim_at(control):
    """Its middle, once it has been in view for a moment."""
    control.click(trial=True)
    control.page.wait_for_timeout(DEAF_TIME)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def within(page, milliseconds):
    """The page takes the block to last no longer than this, however busy the machine is."""
    page.evaluate(CAP_THE_CLOCK, milliseconds)
    yield
    with suppress(Error):  # a tap has left the page
        page.evaluate("delete performance.now")


def double_tap(control, gap=200):
    """Two taps on one spot, whatever is there by the second."""
    page, (x, y) = control.page, aim_at(control)
    tools, began = page.context.new_cdp_session(page), page.evaluate("Date.now()")
    with within(page, gap):
        for delay in (0, gap):
            page.wait_for_timeout(delay)
            tap = {"x": x, "y": y, "button": "left", "clickCount": 1}
            for kind in ("mousePressed", "mouseReleased"):
                stamp = {"type": kind, "timestamp": (began + delay) / 1000}
                tools.send("Input.dispatchMouseEvent", tap | stamp)
    tools.detach()
