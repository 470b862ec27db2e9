"""One person's sockets share a limit, so more tabs or new connections do not multiply it."""

import asyncio
import json

import pytest
from asgiref.sync import async_to_sync

from lobby.live import rate_limit
from lobby.live.sockets import PageSocket


class Socket(PageSocket):
    decoder = None

    async def admit(self):
        self.is_admitted = True

    def has_trusted_origin(self):
        return True

    def explain(self, code):
        return code


@pytest.fixture
def now(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rate_limit, "monotonic", lambda: now[0])
    return now


async def refusals_of_a_new_socket(user_id, messages):
    """Each message is too large, which is found out just after whether it is too fast."""
    socket, sent = Socket(), []
    socket.scope, socket.has_keepalive = (
        {"user_id": user_id, "query_string": b"", "headers": []},
        False,
    )

    async def keep(message):
        sent.append(message)

    socket.base_send = keep
    await socket.connect()
    for _ in range(messages):
        await socket.receive("x" * 9000)
    return [json.loads(message["text"])["refused"] for message in sent if "text" in message]


def test_new_sockets_bring_no_new_burst_and_others_are_not_affected(now):
    def served(user_id):
        return async_to_sync(refusals_of_a_new_socket)(user_id, 29).count("too_large")

    assert sum(served(1) for _ in range(10)) == pytest.approx(90, abs=1)
    assert served(2) == 29
    now[0] += 1
    assert served(1) == pytest.approx(15, abs=1)


def test_a_loop_of_connections_is_slowed_and_not_refused(now):
    async def connect_often():
        for _ in range(29):
            await refusals_of_a_new_socket(1, 0)
        late = asyncio.gather(*(refusals_of_a_new_socket(1, 1) for _ in range(3)))
        assert not (await asyncio.wait([late], timeout=0.3))[0]
        now[0] += 1
        return await late

    assert asyncio.run(connect_often()) == [["too_large"]] * 3


def test_people_who_have_gone_are_forgotten(now):
    for person in range(1000):
        now[0] += 1
        rate_limit.take_message(person, 5)
    assert len(rate_limit._repaid_at) == 1
