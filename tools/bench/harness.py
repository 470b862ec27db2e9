"""What every part of the benchmark does: start servers, connect, and measure."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json
from tqdm import tqdm

from tools.bench import figures, load
from tools.bench.database_reader import DatabaseReader
from tools.bench.figures import Json
from tools.bench.load import Side
from tools.bench.players import FloorTable, RoomTable
from tools.bench.prefill_spec import Order, Prefilled
from tools.bench.tables import SocketGroup, wires_of
from tools.bench.texts import gettext as _
from tools.bench.usage import Meter
from tools.rig.halls import EMBEDDED, Hall, Web, inherited, start, throwaway
from tools.rig.programs import ROOT, WillNotStart

BAR = "{desc} {percentage:3.0f}% |{bar}| {elapsed}"
DIALLING_AT_ONCE = 24
SECONDS_TO_CONNECT = 60
SECONDS_TO_SETTLE = 1
OUR_CODE = {"PYTHONPATH": str(ROOT)}


@dataclass(frozen=True)
class Plan:
    rooms: int
    rate: float
    seconds: float  # at that rate, for each side of the main comparison
    peak_seconds: float
    sockets: int  # of the crowd


@dataclass
class Venue:
    """A hall that is running, and what it was stocked with."""

    hall: Hall
    prefilled: Prefilled
    reader: DatabaseReader
    meter: Meter

    def tables(self, group: str) -> list[RoomTable]:
        return [RoomTable(room, self.reader) for room in self.prefilled.rooms[group]]


@dataclass
class Harness:
    """One part's. It leaves nothing open."""

    title: str
    plan: Plan
    tables: set[SocketGroup] = field(default_factory=set)
    log_lines: list[str] = field(default_factory=list)  # the hall's warnings and errors

    @contextmanager
    def doing(self, what: str, total: float = 1) -> Iterator[Callable[[float], object]]:
        pause = 0.2 if sys.stderr.isatty() else 10  # a log needs few lines
        text = f"{self.title}: {what}"
        with tqdm(desc=text, total=total, bar_format=BAR, mininterval=pause, leave=False) as bar:
            yield lambda amount: bar.update(min(amount, total - bar.n))

    @asynccontextmanager
    async def venue(self, order: Order, mode: str = EMBEDDED) -> AsyncIterator[Venue]:
        stocks = []

        async def prepare(hall: Hall) -> None:
            with self.doing(_("dealing the games")):
                stocks.append(await _stock(hall, order))

        variables = {**OUR_CODE, "DJANGO_SETTINGS_MODULE": "tools.bench.settings"}
        async with throwaway(mode, variables, prepare=prepare, durable=True) as hall:
            pids = " ".join(str(web.process.pid) for web in hall.webs if web.process)
            tqdm.write(f"{self.title}: {_('web process')} {pids}", sys.stderr)
            with closing(DatabaseReader(hall)) as reader:
                try:
                    yield Venue(hall, stocks[0], reader, Meter(hall.programs, reader.backend_pid))
                finally:
                    self.log_lines += [
                        line
                        for program in hall.programs
                        for line in program.output.splitlines()
                        if (" WARNING " in line or " ERROR " in line) and program.name != "redis"
                    ]
                    for wire in wires_of(self.tables):
                        wire.cut()

    @asynccontextmanager
    async def floor(self, rooms: int) -> AsyncIterator[tuple[Side, str]]:
        """With its address. Nobody is connected yet."""
        command = [sys.executable, "-m", "tools.bench.floor", "{port}"]
        with TemporaryDirectory(prefix="duskhall-floor-") as folder:
            web = Web("floor", Path(folder), inherited() | OUR_CODE, command)
            try:
                await start(web)
                yield Side([FloorTable(number) for number in range(rooms)], Meter([web])), web.url
            finally:
                web.stop()

    async def connect(self, tables: Sequence[SocketGroup], urls: Sequence[str]) -> None:
        """Calmly. A table's sockets are dealt round the addresses, and replace any that it had."""
        self.tables.update(tables)
        wanted = [
            (table, user, urls[number % len(urls)])
            for table in tables
            for number, user in enumerate(table.cookies)
        ]
        queue = iter(wanted)

        async def dial(progress: Callable[[float], object]) -> None:
            for table, user, url in queue:
                old, wire = table.wires.get(user), table.wire(url, user)
                if not (old and old.uri == wire.uri):
                    table.wires[user] = wire
                    if not await wire.open(SECONDS_TO_CONNECT):
                        raise WillNotStart(_("A socket to %(address)s failed.") % {"address": url})
                    if old:
                        old.cut()
                progress(1)

        with self.doing(_("connecting"), len(wanted)) as progress:
            await asyncio.gather(*(dial(progress) for _ in range(DIALLING_AT_ONCE)))
        await asyncio.sleep(SECONDS_TO_SETTLE)

    async def connect_and_weigh(self, side: Side, urls: Sequence[str]) -> float | None:
        """KB for each idle socket. Two tables go first, to load what is loaded only once."""
        first = side.tables[: min(2, len(side.tables) - 1)]
        await self.connect(first, urls)
        before, rest = side.meter.memory(), side.tables[len(first) :]
        await self.connect(rest, urls)
        return figures.ratio(side.meter.memory() - before, len(wires_of(rest)), 1 / 1000)

    async def paced(
        self, *sides: Side, share: float = 1, turn: float = load.TURN
    ) -> Sequence[Json]:
        """For this share of the plan's seconds, after a warm-up that is not counted."""
        seconds, rate = self.plan.seconds * share, self.plan.rate
        warm_up = min(seconds / 10, load.TURN)
        what = _("%(rate)g commands a second") % {"rate": rate}
        with self.doing(what, (warm_up + seconds) * len(sides)) as progress:
            await load.paced(sides, warm_up, rate * 2, progress)
            tallies = await load.paced(sides, seconds, rate, progress, turn)
        return [
            figures.paced(tally) | _sockets(side)
            for side, tally in zip(sides, tallies, strict=True)
        ]

    async def flat_out(self, *sides: Side, share: float = 1) -> Sequence[Json]:
        seconds = self.plan.peak_seconds * share
        with self.doing(_("flat out"), seconds * len(sides)) as progress:
            tallies = await load.flat_out(sides, seconds, progress)
        return [{"peak": figures.peak(tally)} for tally in tallies]


def _sockets(side: Side) -> Json:
    wires = wires_of(side.tables)
    lost = sum(not wire.is_open for wire in wires)
    return {"tables": len(side.tables), "sockets": len(wires), "sockets_lost": lost}


async def _stock(hall: Hall, order: Order) -> Prefilled:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tools.bench.prefill", json.encode(order)),
        env=hall.env,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        start_new_session=True,
    )
    try:
        printed, complaints = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise WillNotStart(complaints.decode(errors="replace")[-3000:])
    return json.decode(printed, type=Prefilled)
