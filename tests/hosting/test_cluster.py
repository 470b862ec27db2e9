"""Two daphnes, two workers and beat on PostgreSQL and Redis, behind nginx with TLS."""

# ruff: noqa: F811  (the fixtures ann and bo are imported)

import json
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import product
from types import SimpleNamespace
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from config.server import request_limits, web_server
from lobby.live import sockets, user_sockets
from lobby.live.keepalive import KEEPALIVE
from tests.hosting import cluster as clusters
from tests.hosting.cluster import bare_socket, connect_to, fetch, metric
from tests.hosting.proxy import TEMPLATE, SecureCaller, connect, make_certificate, nginx
from tests.lobby import test_sockets
from tests.lobby.test_sockets import (  # noqa: F401  (those that reach the database or the layer)
    ann,
    bo,
    test_a_display_is_announced_hears_no_chat_and_can_do_nothing,
    test_a_kick_closes_the_socket_at_once,
    test_a_resent_command_is_applied_once_even_over_a_new_socket,
    test_a_socket_needs_a_session_and_a_place_in_the_room,
    test_logging_out_closes_the_socket_for_good,
    test_night_actions_send_not_one_frame_to_those_who_may_not_know,
)
from tests.support.hall import MANAGE
from tests.support.programs import ROOT, until
from tests.support.sockets import past_keepalives, play_to_the_end

IDLE_SECONDS = 31
TOKEN = "7QK2M9XWHD4RT8VBN3CFJ6PZ"
LINKS = (f"/me/{TOKEN}/", f"/first-admin/{TOKEN}/", f"/register/?invitation={TOKEN}")
BACK_UP_THEN_RESTORE = """
import sys, django; django.setup()
from config.ops.backups import commands
commands.back_up(sys.argv[1])
commands.restore(sys.argv[1], replace=True)
"""


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    made = make_certificate(tmp_path_factory.mktemp("certificate"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(made))
        patch.setattr(test_sockets, "Caller", SecureCaller)
        patch.setattr("tests.support.sockets.connect", connect)
        yield made


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, certificate):
    with clusters.started(tmp_path_factory.mktemp("cluster"), certificate) as running:
        yield running


@pytest.fixture(scope="module")
def hall(cluster):
    """For the tests of limits that count by process."""
    return cluster.proxy_of_second


def quiet_socket(caller, path):
    return connect(
        f"{caller.url.replace('http', 'ws')}{path}socket/",
        origin=caller.url,
        additional_headers={"Cookie": caller.cookie},
        proxy=None,
        ping_interval=None,
        max_queue=None,
    )


@pytest.fixture(scope="module", autouse=True)
def sleeper(cluster):
    """Sockets that wait while the other tests run."""
    caller = SecureCaller(cluster.proxy.url)
    room = caller.post("/rooms/new/werewolf/", name="Sleeper").headers["location"]
    port = urlsplit(caller.url).port
    with (
        quiet_socket(caller, room) as in_room,
        quiet_socket(caller, "/tower/") as in_tower,
        bare_socket(port, "/tower/socket/", caller.cookie, secure=True) as deaf,
    ):
        since = time.monotonic()
        yield SimpleNamespace(room=room, in_room=in_room, in_tower=in_tower, deaf=deaf, since=since)


def test_a_game_is_played_on_two_daphnes(cluster):
    ann = connect_to(cluster.first, SecureCaller(cluster.proxy.url).open_room("Ann"))
    bo = connect_to(cluster.second, SecureCaller(cluster.proxy.url).join(ann.path, "Bo"))
    assert [ann.ask("fill", size=4), bo.ask("ready", on=True), ann.ask("start")] == [None] * 3
    play_to_the_end([ann, bo])
    assert bo.recap().startswith(b"\x89PNG")
    bo.socket.close()
    assert until(lambda: ann.ask("ping") or "Away" in ann.panels["people"], pause=0.3)


def test_a_run_goes_on_from_one_daphne_to_the_other(cluster):
    ann = SecureCaller(cluster.proxy.url)
    begun = ann.post("/tower/runs/new/", name="Ann", **{"class": "classic/warrior"})
    run, answers = begun.headers["location"].split("/")[-2], []
    for web, number in (cluster.first, 1), (cluster.second, 1), (cluster.second, 2):
        ann.url = web.url
        with quiet_socket(ann, "/tower/") as ann.socket:
            step = {"run": run, "number": number, "intent": {"do": "wait"}}
            answers.append(ann.send_raw(json.dumps({"id": "a", "do": "act", **step})))
    assert [("refused" in it, "repeat" in it) for it in answers] == [(0, 0), (0, 1), (0, 0)]


def test_a_moderators_action_reaches_sockets_on_both_daphnes(cluster):
    env = cluster.first.env | {"DJANGO_SUPERUSER_PASSWORD": "lantern-light"}
    subprocess.run([*MANAGE, "createsuperuser", "--no-input", "--username=Mo"], env=env, check=True)
    mo, bo = SecureCaller(cluster.proxy.url), SecureCaller(cluster.proxy.url)
    mo.post("/login/", username="Mo", password="lantern-light")
    room = bo.post("/rooms/new/werewolf/", name="Bo").headers["location"]
    person = re.search(r"/players/(\d+)/", bo.http.get("/").text)[1]
    with ExitStack() as tabs:
        wires = []
        for web, path in product((cluster.first, cluster.second), (room, "/tower/")):
            bo.url = web.url
            bo.socket = tabs.enter_context(quiet_socket(bo, path))
            bo.panels, bo.frames = {}, []
            assert bo.ask("ping") is None
            wires.append(bo.socket)
        page = f"/admin/moderation/action/player/{person}/"
        mo.post(page, sanction="warn", reason="spam")
        for wire in wires:
            while past_keepalives(wire, 30) != user_sockets.NUDGE:
                pass
        mo.post(page, sanction="ban", reason="spam", minutes=10)
        assert [test_sockets.close_code(wire) for wire in wires] == [4403, 4401] * 2


def test_revoking_a_token_closes_its_sockets_on_both_daphnes(cluster):
    owner = SecureCaller(cluster.proxy.url)
    owner.post("/register/", name="Ola", password="lantern-light")
    token = re.search(r"dusk_\w+", owner.post("/account/bots/", name="Cog").text)[0]
    headers = {"Authorization": f"Bearer {token}"}
    room = owner.http.post("/api/v1/rooms/", json={"game": "damned"}, headers=headers).json()
    with ExitStack() as held:
        webs = (cluster.first, cluster.second)
        addresses = [web.url.replace("http", "ws") + room["socket"] for web in webs]
        dialled = (connect(each, additional_headers=headers, proxy=None) for each in addresses)
        wires = [held.enter_context(wire) for wire in dialled]
        (bot,) = {json.loads(wire.recv(15))["room"]["seats"][0]["player"] for wire in wires}
        owner.post(f"/account/bots/{bot}/revoke/")
        assert [test_sockets.close_code(wire) for wire in wires] == [4401, 4401]


def test_twenty_friends_on_one_address_share_a_room(cluster):
    friends = [SecureCaller(cluster.proxy.url) for _ in range(20)]
    door = "/rooms/new/werewolf/"
    for number, each in enumerate(friends):
        door = each.path = each.post(door, name=f"Friend {number}").headers["location"]
    with ThreadPoolExecutor(20) as at_once:
        list(at_once.map(SecureCaller.connect, friends))
        refusals = at_once.map(lambda it: it.ask("say", channel="table", text="字" * 500), friends)
        assert list(refusals) == [None] * 20
    for each in friends:
        each.wait_for(lambda each=each: each.panels["stream"].count("字" * 500) == 20)
    for each in friends:
        each.socket.close()


def test_one_socket_too_many_is_turned_away_until_another_closes(ann):
    with ExitStack() as tabs:
        for _ in range(sockets.MOST_SOCKETS - 1):
            tabs.enter_context(quiet_socket(ann, "/tower/"))
        with quiet_socket(ann, "/tower/") as one_more:
            assert test_sockets.close_code(one_more) == sockets.TOO_MUCH
    assert ann.connect().ask("ping") is None


def test_the_towers_socket_has_its_own_rate(ann):
    with quiet_socket(ann, "/tower/") as tab:
        for _ in range(250):
            tab.send('{"id": "a", "do": "ping"}')
        refusals = [json.loads(past_keepalives(tab)).get("refused") for _ in range(250)]
    assert refusals.index("too_fast") >= 60


def test_a_socket_that_sends_but_never_reads_is_dropped(cluster, ann):
    pings = (b"\x89\xfd\0\0\0\0" + b"x" * 125) * 1000  # each is echoed
    with bare_socket(cluster.first.port, "/tower/socket/", ann.cookie) as wire:
        with suppress(ConnectionError):
            for _ in range(web_server.MOST_UNSENT // len(pings) + 8):  # the system buffers too
                wire.sendall(pings)
        until(lambda: metric(cluster.first, 'limits_hit_total{limit="unread_socket"}'), pause=0.5)
        assert is_cut_off(wire)
    assert ann.ask("ping") is None


def is_cut_off(wire):
    with suppress(ConnectionError):
        while wire.recv(65536):
            pass
    return True  # else it has timed out


@pytest.mark.parametrize(
    ("head", "body", "limit"),
    [
        (f"Content-Length: {request_limits.LARGEST_FORM + 1}", b"", "256.0\xa0KB"),
        ("Transfer-Encoding: chunked", (b"10000\r\n" + b"x" * 65536 + b"\r\n") * 5, "256.0\xa0KB"),
        (
            "Content-Type: multipart/form-data; boundary=x\r\nExpect: 100-continue\r\n"
            f"Content-Length: {request_limits.LARGEST_UPLOAD + 1}",
            b"",
            "16.0\xa0MB",
        ),
    ],
    ids=["form", "chunked", "upload"],
)
def test_daphne_refuses_a_large_request_before_its_body_has_come(cluster, head, body, limit):
    with socket.create_connection(("127.0.0.1", cluster.first.port), timeout=20) as wire:
        wire.sendall(f"POST /login/ HTTP/1.1\r\nHost: hall\r\n{head}\r\n\r\n".encode() + body)
        answer = wire.recv(4096).decode()
    assert answer.startswith("HTTP/1.1 413")
    assert f"the limit is {limit}" in answer
    assert "上限" in answer


def test_the_heaviest_picture_gets_through_the_proxy_to_its_page(ann):
    form = {"csrfmiddlewaretoken": ann.http.cookies["duskhall_csrf"]}
    files = {"picture": ("me.png", bytes(15 * 2**20))}
    assert "not a picture" in ann.http.post("/account/profile/", data=form, files=files).text


def test_the_site_is_https_only(cluster):
    visitor = SecureCaller(cluster.proxy.url)
    home = visitor.http.get("/", headers={"X-Forwarded-Proto": "http"})  # which the proxy replaces
    assert "max-age=31536000" in home.headers["Strict-Transport-Security"]
    assert "Secure" in home.headers["Set-Cookie"]
    assert visitor.http.get("/static/lobby/socket.js").headers["Content-Encoding"] == "gzip"
    plain = visitor.http.get(f"http://127.0.0.1:{cluster.proxy.plain_port}/rooms/")
    assert plain.headers["location"] == "https://127.0.0.1/rooms/"
    assert fetch(cluster.first, "/")[0] == 301


def test_metrics_need_their_token_and_never_pass_the_proxy(cluster):
    token = {"Authorization": f"Bearer {clusters.METRICS_TOKEN}"}
    assert SecureCaller(cluster.proxy.url).http.get("/metrics", headers=token).status_code == 404
    assert fetch(cluster.first, "/metrics")[0] == 404
    assert metric(cluster.first, "open_rooms") > 0
    assert fetch(cluster.first, "/readyz") == (200, "database: ok\nsweep: ok\nredis: ok\n")


def test_a_running_cluster_is_backed_up_but_not_restored(cluster, tmp_path):
    command = [sys.executable, "-c", BACK_UP_THEN_RESTORE, tmp_path / "hall.zip"]
    done = subprocess.run(command, env=cluster.first.env, cwd=ROOT, capture_output=True, text=True)
    assert b"Sleeper" in ZipFile(tmp_path / "hall.zip").read("tables/accounts_user.jsonl")
    assert (done.returncode, "The hall is running" in done.stderr) == (1, True)


def test_the_proxy_alone_explains_itself_and_logs_no_link(certificate):
    with socket.socket() as down:  # bound, so that it stays ours, but not listening
        down.bind(("127.0.0.1", 0))
        with nginx(certificate, down.getsockname()[1]) as proxy:
            http = SecureCaller(proxy.url).http
            for link in LINKS:
                away = http.get(link, headers={"Referer": proxy.url + link})
                assert (away.status_code, "对局都还在" in away.text) == (502, True)
            large = http.post(f"/me/{TOKEN}/", content=bytes(request_limits.LARGEST_UPLOAD + 1))
            assert (large.status_code, "16 MB" in large.text) == (413, True)
            statuses = [http.post(f"/me/{TOKEN}/").status_code for _ in range(400)]
            assert statuses.index(429) >= 200
            assert "POST /me 429" in proxy.log.read_text()
            assert TOKEN not in proxy.log.read_text()


def test_idle_sockets_live_and_a_deaf_one_does_not(cluster, sleeper):
    time.sleep(max(sleeper.since + IDLE_SECONDS - time.monotonic(), 0))
    assert is_cut_off(sleeper.deaf)
    while sleeper.in_room.recv(1) != KEEPALIVE:
        pass
    SecureCaller(cluster.proxy.url).join(sleeper.room, "Latecomer")
    while "Latecomer" not in sleeper.in_room.recv(5):  # sooner than a feed looks by itself
        pass
    sleeper.in_tower.send('{"id": "awake", "do": "ping"}')
    assert json.loads(past_keepalives(sleeper.in_tower))["id"] == "awake"


def test_compose_gives_the_proxy_what_it_needs_and_trusts_it_alone():
    compose = (ROOT / "deploy" / "compose.yaml").read_text()
    for name in re.findall(r"\$\{(\w+)\}", TEMPLATE.template):
        assert f"      {name}: " in compose
    proxy, *webs = re.findall(r"ipv4_address: ([\d.]+)", compose)
    assert f"TRUSTED_PROXIES: {proxy}\n" in compose
    assert re.findall(r"server ([\d.]+):8000;", compose) == webs


def test_no_log_holds_a_link(cluster, sleeper):
    assert SecureCaller(cluster.proxy.url).http.get(f"/first-admin/{TOKEN}/").status_code == 410
    until(lambda: "GET /first-admin 410" in cluster.proxy.log.read_text())
    ours = cluster.first.output + cluster.second.output + cluster.celery_log.read_text()
    assert "/first-admin/" not in ours
    for secret in (TOKEN, sleeper.room, clusters.METRICS_TOKEN):
        assert secret not in ours + cluster.proxy.log.read_text()
