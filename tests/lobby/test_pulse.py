import asyncio

from lobby.live import pulse


class Socket:
    def __init__(self):
        self.heard = []

    async def send(self, text_data):
        pulse.postpone(self)
        self.heard.append(text_data)


def test_only_a_quiet_and_open_socket_gets_a_pulse(monkeypatch):
    clock = [0]
    monkeypatch.setattr(pulse, "monotonic", lambda: clock[0])
    monkeypatch.setattr(pulse, "ROUND", 0)
    sockets = lively, quiet, closed = Socket(), Socket(), Socket()

    async def run():
        for socket in sockets:
            await socket.send("room")
        pulse.forget(closed)
        for clock[0] in range(0, 3 * pulse.EVERY, 5):
            await lively.send("news")
            await asyncio.sleep(0.001)
        for socket in sockets:
            pulse.forget(socket)

    asyncio.run(run())
    assert quiet.heard == ["room", pulse.PULSE, pulse.PULSE]
    assert closed.heard == ["room"]
    assert pulse.PULSE not in lively.heard


def test_pages_are_told_the_time_when_the_system_clock_steps(monkeypatch):
    monkeypatch.setattr(pulse, "ROUND", 0)
    socket, earlier = Socket(), pulse.time() - 3600

    async def run():
        await socket.send("room")
        await asyncio.sleep(0.001)
        monkeypatch.setattr(pulse, "time", lambda: earlier)
        for _ in range(5):
            await asyncio.sleep(0.001)
        pulse.forget(socket)

    asyncio.run(run())
    assert socket.heard == ["room", f'{{"id":null,"now":{earlier}}}']
