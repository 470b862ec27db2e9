"""A relay on loopback that delays a hall's answers, as a phone's network does."""

import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from accounts.repeats.tokens import COOKIE


def _copy(source, target, lag):
    with suppress(OSError):
        while data := source.recv(1 << 20):
            if COOKIE.encode() in data and data.startswith(b"HTTP/"):
                time.sleep(lag)
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


@contextmanager
def slow_network(port, lag=1.0):
    """Gives its address. Only the answers to forms are late."""

    class Relay(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as hall:
                Thread(target=_copy, args=(self.request, hall, 0), daemon=True).start()
                _copy(hall, self.request, lag)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
