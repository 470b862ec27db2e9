"""A person at a real browser, who does only what a person could."""

import re
from contextlib import suppress
from urllib.parse import urljoin

from playwright.sync_api import Error, expect

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
LAN_NAME = "hall.test"  # mapped to loopback; unlike localhost, not a secure context
LAUNCH_ARGUMENTS = [
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-partial-raster",  # or a curve's pixels depend on what was painted before
    "--disable-background-networking",
    "--disable-component-update",
]
# The keys to press next: Enter, or Tab until the target is one stop away.
WAY_TO = """(target) => {
  const here = document.activeElement;
  if (target === here) return ["Enter"];
  const isCovered = !target.closest("dialog") && document.querySelector("dialog[open]");
  if (!target.checkVisibility() || target.disabled || isCovered) return null;
  const isAhead = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const stops = [...document.querySelectorAll("a, button, select")].filter(
    (it) => it.tabIndex >= 0 && !it.disabled && it.checkVisibility());
  const gap = stops.includes(here) ? Math.abs(stops.indexOf(target) - stops.indexOf(here)) : 1;
  return Array(Math.max(1, gap - 1)).fill(isAhead ? "Tab" : "Shift+Tab");
}"""
AT_A_GLANCE = """() => ({
  isOver: document.querySelector("#context > *").dataset.mode === "over",
  isFaceDown: !!document.querySelector('[data-key=peek][aria-pressed="false"]'),
  maySkip: !!document.querySelector("[data-key=skip]"),
  hasChosen: !!document.querySelector(".mark.mine"),
  offered: [...document.querySelectorAll("[data-command]:not(#say *)")]
    .map((button) => ({ ...button.dataset })),
})"""
MOST_TRIES = 80


class Visitor:
    by_keyboard = False

    def __init__(self, browser, name, locale="en-GB", viewport=PHONE, theme="dark", script=None):
        self.name = name
        self.context = browser.new_context(
            locale=locale, viewport=viewport, color_scheme=theme, reduced_motion="reduce"
        )
        self.context.set_default_timeout(15_000)
        if script:
            self.context.add_init_script(script)
        self.errors, self.origins = [], set()
        self.page = self.new_tab()

    def start_over(self, name, viewport=PHONE, theme="dark"):
        """As someone else, in a tab that `forget` has cleared."""
        self.name, self.by_keyboard, self.errors = name, False, []
        if self.page.viewport_size != viewport:
            self.page.set_viewport_size(viewport)
        self.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        return self

    def forget(self):
        """Leaves one blank tab, and of all that the browser has stored, only its cache."""
        self.page, *others = self.context.pages or [self.new_tab()]
        for page in others:
            page.close()
        self.page.goto("about:blank")
        self.context.clear_cookies()
        tools = self.context.new_cdp_session(self.page)
        while self.origins:
            wiped = {"origin": self.origins.pop(), "storageTypes": "local_storage"}
            tools.send("Storage.clearDataForOrigin", wiped)
        tools.detach()

    def take_over(self, caller):
        """Becomes the person who has so far had only a socket."""
        cookies = caller.http.cookies.items()
        self.context.add_cookies([{"name": n, "value": v, "url": caller.url} for n, v in cookies])
        return self

    def new_tab(self):
        page = self.context.new_page()
        page.on("load", lambda _: self.origins.update(re.findall("^http://[^/]+", page.url)))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: "Content Security" in m.text and self.errors.append(m.text))
        return page

    def open_room(self, url, with_bots=None, game="werewolf"):
        form = {"bots": "", "size": with_bots} if with_bots else {}
        return self._enter(f"{url}/rooms/new/{game}/", form)

    def join(self, link, watch=False):
        self._enter(link, {"watch": ""} if watch else {})

    def _enter(self, address, form):
        """Sends what the page's form would, since each page costs a second of processor time."""
        secret, site = "0" * 32, urljoin(address, "/").rstrip("/")
        self.context.add_cookies([{"name": "duskhall_csrf", "value": secret, "url": site}])
        form |= {"name": self.name, "csrfmiddlewaretoken": secret}
        answer = self.context.request.post(address, form=form, max_redirects=0)
        self.page.goto(site + answer.headers["location"])
        expect(self.page.locator("#controls")).to_be_attached()
        return self.page.url

    def open_room_by_hand(self, url, with_bots=None, game="werewolf"):
        self.page.goto(url)
        form = self.page.locator(f"#{game}")
        form.locator("input[name=name]").fill(self.name)
        if with_bots:
            form.locator("select[name=size]").select_option(str(with_bots))
        form.locator(f"button{'[name=bots]' if with_bots else ':not([name])'}").click()
        expect(self.page.locator("#controls")).to_be_attached()
        return self.page.url

    def join_by_hand(self, link, watch=False):
        self.page.goto(link)
        self.page.locator("input[name=name]").fill(self.name)
        self.page.locator(f"main button{'[name=watch]' if watch else '.primary'}").click()
        expect(self.page.locator("#controls")).to_be_attached()

    def key(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def use(self, control, timeout=None):
        """Clicks it or, by keyboard, walks there with Tab and presses Enter."""
        if not self.by_keyboard:
            return control.click(timeout=timeout)
        control.wait_for(timeout=timeout)
        for _ in range(MOST_TRIES):
            if not (keys := control.evaluate(WAY_TO, timeout=timeout)):
                raise Error("It is no longer on offer.")
            for key in keys:
                self.page.keyboard.press(key)
            if keys == ["Enter"]:
                return None
        raise AssertionError(f"Tab does not reach {control}")

    def fact(self, name):
        return self.page.locator("#context > *").get_attribute(f"data-{name}")

    def configure(self, **options):
        self.key("setup").click()
        for name, value in options.items():
            field = self.page.locator(f"#id_{name}")
            if isinstance(value, bool):
                field.set_checked(value)
                expect(self.page.locator(f"#id_{name}[checked]")).to_have_count(int(value))
            else:
                field.select_option(value)
                expect(field.locator("[selected]")).to_have_attribute("value", value)
        self.page.keyboard.press("Escape")

    def look_at_card(self):
        """Turns the card face up, and gives its role."""
        expect(self.key("peek")).to_be_visible()
        if self.key("peek").get_attribute("aria-pressed") == "false":
            self.use(self.key("peek"))
        if self.page.locator("#card-dialog").is_visible():
            self.use(self.page.locator("#card-dialog .primary"))
        picture = self.key("peek").locator("img.secret").get_attribute("src")
        return picture.rpartition("/")[2].removesuffix(".svg")

    def act(self, command, *seats, timeout=None):
        for seat in seats:
            if self.key(f"seat-{seat}").get_attribute("aria-pressed", timeout=timeout) != "true":
                self.use(self.key(f"seat-{seat}"), timeout)
        button = self.key(f"do-{command}")
        asks = button.get_attribute("data-confirm", timeout=timeout)
        self.use(button, timeout)
        if asks:
            self.use(self.page.locator("#confirm [value=yes]"), timeout)

    def say(self, text):
        self.page.locator("#draft").fill(text)
        self.page.locator("#draft").press("Enter")

    @property
    def stream(self):
        return self.page.locator("#stream")

    def play_a_little(self):
        """Does the first useful thing on offer, aiming at the lowest seats. False at the end."""
        seen = self.page.evaluate(AT_A_GLANCE)
        if seen["isOver"]:
            return False
        with suppress(Error):
            if seen["isFaceDown"]:
                self.use(self.key("peek"), 1500)
                self.page.keyboard.press("Escape")
            if seen["maySkip"]:
                self.use(self.key("skip"), 1500)
        for button in seen["offered"]:
            command = button["command"]
            repeats = seen["hasChosen"] and command in ("vote", "abstain", "guard")
            if repeats or command in ("explode", "duel", "accuse", "poison", "withdraw"):
                continue
            seats = button.get("targets", "").split()[: int(button.get("picks", 0))]
            try:
                self.act(command, *seats, timeout=1500)
            except Error:  # the game moved on under the finger
                self.page.keyboard.press("Escape")
            break
        return True
