import asyncio
from random import Random
from xml.etree import ElementTree

import pytest

from tools.bench import chart, figures, load, report
from tools.bench.tables import ANSWER, Errand, SocketGroup


class Connection:
    def send(self, message):
        self.id = message.split(b'"')[3]


def test_a_command_is_timed_until_the_last_awaited_socket_has_heard(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("tools.bench.tables.perf_counter", lambda: now[0])
    table = SocketGroup("/", {})
    wire = table.wires[1] = Connection()

    async def run():
        flight = asyncio.create_task(table.perform(Errand("vote", 1, {}, [ANSWER, 1, 2])))
        await asyncio.sleep(0)
        answer = b'{"id":"%s"}' % wire.id
        for now[0], user, message in [
            (1, 1, b"<p>"),
            (2, 1, answer),
            (3, 2, b'{"id":null}'),  # a pulse is no update
            (4, 2, b"<p>.."),
            (5, 3, b"<p>"),
        ]:
            table.hear(user, message)
        return await flight

    assert asyncio.run(run())
    assert table.tally.latencies == {"vote": [4]}
    assert (table.tally.sizes, table.tally.untimed_updates) == ([3, 5, 3], 1)


def test_the_figures_of_a_tally():
    tally = figures.Tally(seconds=10, cpu={"web": 0.6, "redis": 0.2}, idle_seconds=5, idle_cpu=0.1)
    tally.latencies["chat"] = [n / 1000 for n in range(1, 201)]
    got = figures.paced(tally)
    assert (got["cpu_ms"], got["cpu_ms_above_idle"]) == (4, 3)
    assert (got["p50_ms"], got["p99_ms"], got["worst_ms"]) == (100, 198, 200)
    assert figures.peak(tally)["rate"] == 20


@pytest.mark.parametrize("total", [1, 29, 675])
def test_turns_add_up(total):
    assert sum(load.cut(total, 30, Random(total))) == total


def test_failures_are_troubles_and_the_chart_is_to_scale():
    good = {"cpu_ms": 4.0, "p99_ms": 9.0, "sockets_lost": 0}
    data = {"floor": good | {"cpu_ms": 2.0}, "werewolf": good}
    assert not any(report.troubles(data))
    assert any(report.troubles({"werewolf": good | {"peak": {"failed": {"vote": 1}}}}))
    assert any(report.troubles({"storm": {"sockets": 24, "caught_up": 23}}))
    picture = ElementTree.fromstring(chart.as_svg(report.loads(data)))
    _backdrop, floor, werewolf, *_ = picture.findall("{*}rect")
    assert int(werewolf.get("width")) == 2 * int(floor.get("width"))
