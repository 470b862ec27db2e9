"""What deploy/compose.yaml describes, as processes on loopback."""

import os
import re
import signal
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace

from tests.hosting.proxy import nginx
from tests.support import programs
from tests.support.hall import MANAGE, Hall

METRICS_TOKEN = "for-prometheus-only"
SERVE = [*MANAGE, "serve", "--port", "{port}", "--no-admin-link"]
CELERY = (["worker"], ["worker", "-Q", "pictures"], ["beat"])
LONG_NIGHT = {"WEREWOLF_CLOCKS": {"earliest_dawn": 70, "latest_held_dawn": 70}}


@contextmanager
def started(folder, certificate):
    """All five processes start together on an empty database. `second` deals slow games."""
    port = programs.free_port()
    (folder / "data").mkdir()
    with ExitStack() as stack:
        variables = {
            "DATABASE_URL": stack.enter_context(programs.postgresql()),
            "REDIS_URL": stack.enter_context(programs.redis()),
            "PUBLIC_URL": f"https://127.0.0.1:{port}",
            "TRUSTED_PROXIES": "127.0.0.1",
            "HSTS_WHOLE_DOMAIN": "true",
            "METRICS_TOKEN": METRICS_TOKEN,
        }
        first = Hall(folder, SERVE, **variables)
        second = Hall(folder, SERVE, LONG_NIGHT, **variables)
        log = folder / "celery.log"
        output = stack.enter_context(log.open("ab"))
        options = {"env": first.env, "cwd": folder, "stdout": output, "stderr": output}
        options["start_new_session"] = True
        for words in CELERY:
            process = stack.enter_context(programs.running([*MANAGE, *words], **options))
            stack.callback(os.killpg, process.pid, signal.SIGKILL)  # a gentle stop takes long
        with ThreadPoolExecutor() as threads:
            list(threads.map(stack.enter_context, (first, second)))
        programs.until(lambda: fetch(first, "/readyz")[0] == 200, seconds=120, pause=0.5)
        yield SimpleNamespace(
            first=first,
            second=second,
            proxy=stack.enter_context(nginx(certificate, first.port, second.port, port=port)),
            proxy_of_second=stack.enter_context(nginx(certificate, second.port)),
            celery_log=log,
        )
        assert "Traceback" not in log.read_text()


def fetch(web, path, **headers):
    """Straight from one web process, as Prometheus or a health check asks."""
    with closing(HTTPConnection("127.0.0.1", web.port, timeout=60)) as http:
        http.request("GET", path, headers=headers)
        answer = http.getresponse()
        return answer.status, answer.read().decode()


def metric(web, name):
    page = fetch(web, "/metrics", Authorization=f"Bearer {METRICS_TOKEN}")[1]
    found = re.search(f"^duskhall_{re.escape(name)} (.+)$", page, re.MULTILINE)
    return float(found[1]) if found else 0


def connect_to(web, caller):
    """The proxy chooses the process with the fewest connections, so tabs pile up until it does."""
    with ExitStack() as spare_tabs:
        for _ in range(9):
            spare_tabs.callback(caller.socket.close)
            before = metric(web, "sockets")
            caller.connect()
            if metric(web, "sockets") > before:
                return caller
    raise AssertionError("The proxy never chose that process.")


def bare_socket(port, path, cookie, secure=False):
    """A WebSocket with no client behind it, so nothing reads it or answers a ping."""
    wire = socket.socket()
    wire.settimeout(60)
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1024)  # keeps the sender's buffer small
    wire.connect(("127.0.0.1", port))
    if secure:
        wire = ssl.create_default_context().wrap_socket(wire, server_hostname="127.0.0.1")
    wire.sendall(
        f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: http://127.0.0.1:{port}\r\n"
        f"Cookie: {cookie}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert wire.recv(12) == b"HTTP/1.1 101"
    return wire
