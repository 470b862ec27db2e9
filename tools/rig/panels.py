"""What a room's page shows, as its frames build it up."""

import json
import re
from html.parser import HTMLParser
from random import Random
from typing import Any

PANEL = re.compile(
    r'<div id="([\w-]+)" hx-swap-oob="(\w+)">(.*?)</div>(?=<div id="[\w-]+" hx-swap|$)'
)


def apply_frame(panels: dict[str, str], frame: str) -> dict[str, str]:
    for name, how, html in PANEL.findall(frame):
        if name == "stage":
            panels.pop("actions", None)
        panels[name] = panels[name] + html if how == "beforeend" else html
    return panels


def fact(panels: dict[str, str], name: str) -> str:
    """Such as the mode, match, phase, seat or channel. Empty if the page does not say."""
    found = re.search(f'data-{name}="(.*?)"', panels.get("context", ""))
    return found[1] if found else ""


class _Buttons(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[dict[str, str]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "button":
            self.found.append({name: value or "" for name, value in attrs})


def buttons(html: str, having: str) -> list[dict[str, str]]:
    """The attributes of each button that has this one."""
    parser = _Buttons()
    parser.feed(html)
    return [button for button in parser.found if having in button]


def command_of(button: dict[str, str], chance: Random) -> dict[str, Any]:
    """What pressing it sends, with any seats that it needs picked at random."""
    command = {"do": button["data-command"], **json.loads(button.get("data-with", "{}"))}
    if picks := int(button.get("data-picks", 0)):
        seats = [int(seat) for seat in chance.sample(button["data-targets"].split(), picks)]
        command |= {"target": seats[0]} if picks == 1 else {"targets": seats}
    return command
