"""The server where the system has only `select`, with a limit as on Windows."""

import socket
import sys
from contextlib import ExitStack
from selectors import EVENT_READ, EVENT_WRITE

import pytest

from config.server import windows_selector
from tests.support.hall import Hall
from tests.support.programs import ROOT
from tests.support.sockets import Caller

AS_ON_WINDOWS = f"""
import select, selectors, sys

def limited(readers, writers, others, timeout, real=select.select):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    return real(readers, writers, others, timeout)

select.select, selectors.SelectSelector._select = limited, staticmethod(limited)
selectors.DefaultSelector = selectors.SelectSelector
sys.path.insert(0, {str(ROOT)!r})
from config.cli import main
main()
"""


def test_the_server_plays_on_with_more_sockets_than_one_select_takes(tmp_path):
    command = [sys.executable, "-c", AS_ON_WINDOWS, "serve", "--port", "{port}"]
    with Hall(tmp_path, command) as hall, ExitStack() as held:
        ann = Caller(hall.url).open_room("Ann")
        for _ in range(600):
            held.enter_context(socket.create_connection(("127.0.0.1", hall.port)))
        bo = Caller(hall.url).join(ann.path, "Bo")
        with ann.socket, bo.socket:
            bo.say("Still here")
            ann.wait_for(lambda: "Still here" in "".join(ann.frames))


def test_every_batch_is_heard_and_a_freed_place_is_used_again(monkeypatch):
    monkeypatch.setattr(windows_selector, "BATCH", 2)
    with windows_selector.BatchedSelector() as batched, ExitStack() as held:
        pairs = [[held.enter_context(end) for end in socket.socketpair()] for _ in range(5)]
        for number, (ours, _theirs) in enumerate(pairs):
            batched.register(ours, EVENT_READ, number)
        assert batched.select(0.01) == []
        for number in (0, 4):
            pairs[number][1].send(b"!")
        batched.modify(pairs[2][0], EVENT_WRITE, 2)
        assert sorted(key.data for key, _events in batched.select()) == [0, 2, 4]
        with pytest.raises(KeyError):
            batched.register(pairs[4][0], EVENT_READ)
        batched.unregister(pairs[1][0])
        with pytest.raises(KeyError):
            batched.unregister(pairs[1][0])
        batched.register(pairs[1][1], EVENT_READ)
        assert (len(batched.get_map()), len(batched.batches)) == (5, 3)
