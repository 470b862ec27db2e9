import asyncio

from lobby.live import keepalive


class Socket:
    def __init__(self):
        self.heard = []

    async def send(self, text_data):
        keepalive.postpone(self)
        self.heard.append(text_data)


def test_only_a_quiet_and_open_socket_gets_a_pulse(monkeypatch):
    clock = [0]
    monkeypatch.setattr(keepalive, "monotonic", lambda: clock[0])
    monkeypatch.setattr(keepalive, "ROUND", 0)
    sockets = lively, quiet, closed = Socket(), Socket(), Socket()

    async def run():
        for socket in sockets:
            await socket.send("room")
        keepalive.forget(closed)
        for clock[0] in range(0, 3 * keepalive.EVERY, 5):
            await lively.send("news")
            await asyncio.sleep(0.001)
        for socket in sockets:
            keepalive.forget(socket)

    asyncio.run(run())
    assert quiet.heard == ["room", keepalive.KEEPALIVE, keepalive.KEEPALIVE]
    assert closed.heard == ["room"]
    assert keepalive.KEEPALIVE not in lively.heard


def test_pages_are_told_the_time_when_the_system_clock_steps(monkeypatch):
    monkeypatch.setattr(keepalive, "ROUND", 0)
    socket, earlier = Socket(), keepalive.time() - 3600

    async def run():
        await socket.send("room")
        await asyncio.sleep(0.001)
        monkeypatch.setattr(keepalive, "time", lambda: earlier)
        for _ in range(5):
            await asyncio.sleep(0.001)
        keepalive.forget(socket)

    asyncio.run(run())
    assert socket.heard == ["room", f'{{"id":null,"now":{earlier}}}']
