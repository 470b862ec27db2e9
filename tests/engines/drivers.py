"""Three browsers behind one small interface: open, run, tap, press, picture and errors.

Playwright drives only its own builds of Firefox and WebKit, and Debian has no geckodriver. So
Firefox is driven over WebDriver BiDi, and WebKit over WebDriver.
"""

import json
import os
from base64 import b64decode
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from subprocess import DEVNULL, PIPE

import httpx
from playwright.sync_api import Error
from websockets.sync.client import connect

from tests.support.pages import PHONE
from tests.support.programs import free_port, listens, require, running, until

PATIENCE = 120  # seconds
QUIET = {"stdout": DEVNULL, "stderr": DEVNULL}
KEYS = {"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}
NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}"""


class PageGone(Exception):
    """A script failed, as it does when its page is left."""


class Chromium:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.open, self.press = page.goto, page.keyboard.press
        self.tap, self.picture = page.mouse.click, page.screenshot

    def run(self, function, argument=None):
        try:
            return self.page.evaluate(function, argument)
        except Error as error:
            raise PageGone(error.message) from error


class Standard:
    """The two protocols describe input in the same way."""

    def tap(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def press(self, key):
        stroke = [{"type": kind, "value": KEYS[key]} for kind in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keys", "actions": stroke})


class Firefox(Standard):
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(), []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        self.tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}
        self.ask("browsingContext.setViewport", **self.tab, viewport=PHONE)

    def ask(self, method, **params):
        id = next(self.ids)
        self.socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE))).get("id") != id:
            if message["params"]["type"] == "javascript" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        if message["type"] == "error":
            raise PageGone(message["message"])
        return message["result"]

    def open(self, url):
        self.ask("browsingContext.navigate", **self.tab, url=url, wait="complete")

    def run(self, function, argument=None):
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        done = self.ask("script.evaluate", target=self.tab, expression=call, awaitPromise=True)
        if done["type"] == "exception":
            raise PageGone(done["exceptionDetails"]["text"])
        return json.loads(done["result"]["value"])

    def act(self, source):
        self.ask("input.performActions", **self.tab, actions=[source])

    def picture(self):
        return b64decode(self.ask("browsingContext.captureScreenshot", **self.tab)["data"])


class WebKit(Standard):
    def __init__(self, http):
        self.http, self.session = http, "/session"
        self.session += "/" + self.ask("POST", "", capabilities={})["sessionId"]
        self.ask("POST", "/window/rect", width=PHONE["width"], height=PHONE["height"] + 100)

    def ask(self, method, path, **body):
        answer = self.http.request(method, self.session + path, json=body or None)
        if answer.is_error:
            raise PageGone(answer.text)
        return answer.json()["value"]

    def open(self, url):
        self.ask("POST", "/url", url=url)

    def run(self, function, argument=None):
        # WebDriver has no log, so errors are heard from each page's first script on.
        script = f"window.errors || ({NOTE_ERRORS})(); return ({function})(arguments[0])"
        return self.ask("POST", "/execute/sync", script=script, args=[argument])

    @property
    def errors(self):
        return self.run("() => errors")

    def act(self, source):
        self.ask("POST", "/actions", actions=[source])

    def picture(self):
        return b64decode(self.ask("GET", "/screenshot"))

    def close(self):
        self.ask("DELETE", "")


@contextmanager
def firefox(folder):
    """In Chinese, at a phone's size."""
    program, port = require("Firefox", "firefox-esr", "firefox"), free_port()
    settings = {"intl.accept_languages": "zh-CN", "network.dns.disabled": True}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(to)});\n" for name, to in settings.items()]
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", folder, f"--remote-debugging-port={port}"]
    with running(command, env=os.environ | {"HOME": str(folder)}, **QUIET):
        until(lambda: listens(port), PATIENCE)
        address = f"ws://127.0.0.1:{port}/session"
        with connect(address, max_size=None, proxy=None, open_timeout=PATIENCE) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder):
    """In English and the dark theme, in as narrow a window as it allows."""
    driver, port = require("WebKit", "WebKitWebDriver"), free_port()
    screen = [require("WebKit", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with ExitStack() as stack:
        display = stack.enter_context(running(screen, stdout=PIPE, stderr=DEVNULL, text=True))
        env = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
        env |= {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "LANG": "en_GB.UTF-8",
            "GTK_THEME": "Adwaita:dark",
        }
        stack.enter_context(running([driver, f"--port={port}"], env=os.environ | env, **QUIET))
        until(lambda: listens(port), PATIENCE)
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        yield stack.enter_context(closing(WebKit(stack.enter_context(http))))
