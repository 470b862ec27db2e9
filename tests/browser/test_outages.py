"""What a page shows of a full disk, and of a step of the server's clock."""

import sys

from playwright.sync_api import expect

from tests.support.hall import Hall
from tests.support.programs import ROOT, until
from tools.drill.conditions import Conditions

UNDER_CONDITIONS = f"""
import pathlib, sys
sys.path.insert(0, {str(ROOT)!r})
from config.cli import main
from tools.drill.conditions import Follower
Follower(pathlib.Path("conditions")).start()
main()
"""
SKEW = """async () => {
  const script = document.querySelector('script[src*="lobby/room"]');
  return (await import(new URL("socket.js", script.src))).clockSkew;
}"""


def test_a_room_says_that_the_disk_is_full_and_follows_the_servers_clock(visitor, tmp_path):
    command = [sys.executable, "-c", UNDER_CONDITIONS, "serve", "--port", "{port}"]
    with Hall(tmp_path, command, {"UNDRAWN": True}) as hall:
        ann = visitor("Ann", fresh=True)
        ann.open_room(hall.url)
        notice = ann.page.locator("#outage")

        Conditions(disk_is_full=True).publish(tmp_path / "conditions")
        expect(notice).to_contain_text("disk is full")
        ann.page.reload()
        expect(notice).to_contain_text("disk is full")
        expect(ann.page.locator(".seat").first).to_be_visible()

        Conditions(clock_ahead=-3600).publish(tmp_path / "conditions")
        expect(notice).to_be_hidden(timeout=30_000)
        assert until(lambda: abs(ann.page.evaluate(SKEW) + 3_600_000) < 5000, 30)
        ann.say("Back again")
        ann.page.goto("about:blank")
