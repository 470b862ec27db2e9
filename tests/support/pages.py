"""A person at a real browser, who does only what a person could."""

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
    "--disable-background-networking",
    "--disable-component-update",
]


class Visitor:
    def __init__(self, browser, name, locale="en-GB", viewport=PHONE, theme="dark", script=None):
        self.name = name
        self.context = browser.new_context(
            locale=locale, viewport=viewport, color_scheme=theme, reduced_motion="reduce"
        )
        self.context.set_default_timeout(15_000)
        if script:
            self.context.add_init_script(script)
        self.errors = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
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
            self.key("peek").click()
        if self.page.locator("#card-dialog").is_visible():
            self.page.locator("#card-dialog .primary").click()
        picture = self.key("peek").locator("img.secret").get_attribute("src")
        return picture.rpartition("/")[2].removesuffix(".svg")

    def act(self, command, *seats, timeout=None):
        for seat in seats:
            if self.key(f"seat-{seat}").get_attribute("aria-pressed", timeout=timeout) != "true":
                self.key(f"seat-{seat}").click(timeout=timeout)
        button = self.key(f"do-{command}")
        asks = button.get_attribute("data-confirm", timeout=timeout)
        button.click(timeout=timeout)
        if asks:
            self.page.locator("#confirm [value=yes]").click(timeout=timeout)

    def say(self, text):
        self.page.locator("#draft").fill(text)
        self.page.locator("#draft").press("Enter")

    @property
    def stream(self):
        return self.page.locator("#stream")

    def play_a_little(self):
        """Does the first useful thing on offer, aiming at the lowest seats."""
        with suppress(Error):
            if self.page.locator('[data-key=peek][aria-pressed="false"]').count():
                self.key("peek").click(timeout=1500)
                self.page.keyboard.press("Escape")
            if self.key("skip").count():
                self.key("skip").click(timeout=1500)
        offered = self.page.evaluate(
            "[...document.querySelectorAll('[data-command]:not(#say *)')].map(b=>({...b.dataset}))"
        )
        has_chosen = self.page.locator(".mark.mine").count()
        for button in offered:
            command = button["command"]
            repeats = has_chosen and command in ("vote", "abstain", "guard")
            if repeats or command in ("explode", "duel", "accuse", "poison", "withdraw"):
                continue
            seats = button.get("targets", "").split()[: int(button.get("picks", 0))]
            try:
                self.act(command, *seats, timeout=1500)
            except Error:  # the game moved on under the finger
                self.page.keyboard.press("Escape")
            return
