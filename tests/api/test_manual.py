"""The examples of docs/api.md, against what the hall really answers."""

import json
import re

from msgspec import structs

from api.live.socket import ProgramSocket
from api.urls import version_1
from config.bootstrap.paths import ASSETS
from lobby.display import wording
from lobby.games import GAMES
from lobby.rooms.dispatch import submit
from pictures import drawing_process
from tests.api.support import update_for, won_by_cog
from tests.hosting.world import draw_at_once
from tests.support.rooms import KINDS, change_game
from tests.tower.contests.contest import Contest

MANUAL = (ASSETS / "docs" / "api.md").read_text(encoding="utf-8")


def examples(kind):
    return re.findall(rf"```{kind}\n(.*?)\n```", MANUAL, re.DOTALL)


# These differ from hall to hall. Every other value in an example must be the real one.
VARYING = {"id", "code", "page", "socket", "player", "member", "started_at", "ended_at", "scope"}
VARYING |= {"clock_zero", "phase"}


def check(shown, real, key="", abridged=False):
    assert type(shown) is type(real), (key, shown, real)
    if isinstance(shown, dict):
        assert shown.keys() <= real.keys() if abridged else shown.keys() == real.keys()
        for name in shown:
            check(shown[name], real[name], name, abridged or name in ("view", "options"))
    elif isinstance(shown, list):
        assert len(shown) <= len(real), key
        for one, other in zip(shown, real, strict=False):
            check(one, other, key, abridged)
    elif key not in VARYING:
        assert shown == real, key


def test_every_route_is_listed():
    listed = set(re.findall(r"\| `(?:GET|POST) (\S+)` \|", MANUAL))
    routes = {re.sub(r"<.*?>", "*", str(route.pattern)) for route in version_1}
    assert {re.sub(r"[A-Z]+", "*", route) for route in listed} == routes


def test_every_request_is_listed():
    section = MANUAL.partition("### Requests")[2]
    assert [do for do in [*KINDS, "ping"] if not re.search(f'[`"]{do}[`"]', section)] == []


def test_the_http_examples(party, cog, monkeypatch):
    monkeypatch.setattr(drawing_process, "run", draw_at_once)
    won_by_cog(party)
    Contest(party.clock).daily("Ann", score=100)
    assert len(examples("http")) == 5
    for example in examples("http"):
        asked, shown = example.split("\n\n")
        method, path, *body = asked.replace("/7/", f"/{cog.user.pk}/").split(None, 2)
        real = cog.client.generic(method, path, "".join(body), "application/json").json()
        check(json.loads(shown), real)


def test_the_socket_examples(party, cog, monkeypatch):
    roles, usual = ("wolf", "seer", *["villager"] * 3), GAMES["werewolf"].setup
    change_game(monkeypatch, setup=lambda *given: structs.replace(usual(*given), roles=roles))
    party.come("Cog")
    for line in examples("json requests")[0].splitlines():
        update = update_for(party, "Cog")
        request = ProgramSocket.decoder.decode(line.replace("PHASE", update["phase"]))
        submit(party.room.pk, cog.user.pk, request)
    shown = json.loads(examples("json update")[0])
    check(shown | {"choices": [], "log": []}, update)
    assert shown["view"]["phase"] == update["view"]["phase"]
    assert shown["choices"][0] in update["choices"]
    assert shown["log"][-1] == update["log"][-1]
    late = json.loads(examples("json answers")[0].splitlines()[-1])
    assert late["text"] == wording.refusal(late["refused"])
