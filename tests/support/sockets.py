"""A person without a browser: real HTTP, and a real socket whose frames are kept."""

import json
import re
import time
from itertools import count

import httpx
from websockets.sync.client import connect

from lobby.live.keepalive import KEEPALIVE
from tests.support.programs import until
from tools.rig.pages import UNUSED_TLS
from tools.rig.panels import apply_frame, buttons, fact


def past_keepalives(socket, seconds=15):
    deadline = time.monotonic() + seconds
    while (message := socket.recv(deadline - time.monotonic())) == KEEPALIVE:
        pass
    return message


class Caller:
    def __init__(self, url, prefix=""):
        self.url, self.prefix = url, prefix
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=20, verify=UNUSED_TLS)
        self.ids = count()
        self.socket, self.path = None, None

    def post(self, path, **form):
        if "duskhall_csrf" not in self.http.cookies:
            self.http.get(f"{self.prefix}/login/")
        return self.http.post(
            path, data={"csrfmiddlewaretoken": self.http.cookies["duskhall_csrf"], **form}
        )

    def open_room(self, name, game="werewolf", **form):
        self.name = name
        self.path = self.post(f"{self.prefix}/rooms/new/{game}/", name=name, **form).headers[
            "location"
        ]
        return self.connect()

    def join(self, path, name, **form):
        self.name = name
        self.path = self.post(path, name=name, **form).headers["location"]
        return self.connect()

    def dial(self, origin=..., language="en"):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"{self.url.replace('http', 'ws')}{self.path}socket/?language={language}",
            origin=self.url if origin is ... else origin,
            additional_headers={"Cookie": cookies},
            proxy=None,
            max_queue=None,
        )

    def connect(self, **options):
        self.socket = self.dial(**options).__enter__()
        self.panels, self.frames = {}, []
        self.wait_for(lambda: self.panels)
        return self

    def receive(self, seconds=15):
        """The next answer, or None if it was a frame that came."""
        message = past_keepalives(self.socket, seconds)
        if message.startswith("{"):
            return json.loads(message)
        self.frames.append(message)
        apply_frame(self.panels, message)
        return None

    def wait_for(self, condition):
        while not condition():
            self.receive()

    def send_raw(self, message):
        self.socket.send(message)
        while not (answer := self.receive()):
            pass
        return answer

    def ask(self, do, **arguments):
        """None once it is acknowledged, else the code of the refusal."""
        message = {"id": f"c{next(self.ids)}", "do": do, **arguments}
        return self.send_raw(json.dumps(message)).get("refused")

    def fact(self, name):
        return fact(self.panels, name)

    def say(self, text):
        assert self.ask("say", channel="table", text=text, phase=self.fact("phase")) is None

    def heard(self, text):
        """How often, once it has come."""
        self.wait_for(lambda: any(text in frame for frame in self.frames))
        self.ask("ping")
        return "".join(self.frames).count(text)

    def play(self, do, target=None, **more):
        return self.ask(
            "play", phase=self.fact("phase"), command={"do": do, "target": target}, **more
        )

    @property
    def role(self):
        return re.search(r'class="secret" src=".*?/(\w+)\.svg', self.panels["stage"])[1]

    def recap(self):
        """Its first picture, once that is drawn."""
        album = re.search(r'data-load="(.+?)"', self.panels["controls"])[1]
        drawn = until(lambda: re.search(r'<img src="(.+?)"', self.http.get(album).text), 90, 0.5)
        return self.http.get(drawn[1]).content

    def play_a_little(self):
        self.ask("ping")  # and so reads whatever has come
        if 'data-key="skip"' in self.panels["controls"]:
            self.ask("skip")
        docks = self.panels.get("actions", "") + self.panels.get("pace", "")
        for button in buttons(docks, "data-command"):
            do, targets = button["data-command"], button.get("data-targets")
            if do not in ("explode", "duel", "accuse", "poison"):
                self.play(do, int(targets.split()[-1]) if targets else None)
                break


def play_to_the_end(callers, seconds=240):
    deadline = time.monotonic() + seconds
    while any(caller.fact("mode") != "over" for caller in callers):
        assert time.monotonic() < deadline, "the game did not end"
        for caller in callers:
            caller.play_a_little()
        time.sleep(0.45)  # within the rate limit
