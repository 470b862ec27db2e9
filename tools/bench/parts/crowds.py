"""Very many sockets in one process, and all sockets coming back at once."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from random import choice, uniform
from secrets import token_hex
from time import perf_counter

from tools.bench.figures import Json, percentile, ratio
from tools.bench.harness import Harness
from tools.bench.load import Side
from tools.bench.players import RoomTable
from tools.bench.prefill_spec import Order, Rooms
from tools.bench.scripts import SCRIPTS, Deed
from tools.bench.tables import ANSWER, wires_of
from tools.bench.texts import gettext as _
from tools.rig import panels
from tools.rig.pages import SILENCE_LIMIT
from werewolf.rules.chat import TABLE, channels_of

SECONDS_TO_COME_BACK = 120
RETRY_AFTER = (0.5, 2.5)  # seconds, as on a page


async def crowd(harness: Harness) -> Json:
    """The games are all young, since playing so many to their middle would take minutes."""
    rooms = Rooms(ceil(harness.plan.sockets / SCRIPTS["werewolf"].seats), progress=(0, 0.1))
    async with harness.venue(Order({"all": rooms})) as venue:
        side = Side(venue.tables("all"), venue.meter)
        socket_kb = await harness.connect_and_weigh(side, venue.hall.urls)
        (figures,) = await harness.paced(side)
        memory = ratio(venue.meter.memory(), 10**6)
    return {"crowd": figures | {"socket_kb": socket_kb, "memory_mb": memory}}


@dataclass(eq=False)
class Returner:
    """A page whose socket was cut. It dials until it is sent its room."""

    table: RoomTable
    user: int
    frames: list[bytes] = field(default_factory=list)
    attempts: int = 0
    back_at: float | None = None

    async def come_back(self, url: str) -> None:
        wire = self.table.wires[self.user]
        while not (self.frames and wire.is_open):
            if self.attempts:
                await asyncio.sleep(uniform(*RETRY_AFTER))
            self.attempts, self.frames, self.back_at = self.attempts + 1, [], None
            wire = self.table.wires[self.user] = self.table.wire(url, self.user)
            wire.hear = self._hear
            await wire.open(SILENCE_LIMIT)
            while wire.is_open and not self.frames:
                await asyncio.sleep(0.5)

    def _hear(self, message: bytes) -> None:
        if not message.startswith(b"{"):
            self.frames.append(message)
            self.back_at = self.back_at or perf_counter()
        self.table.hear(self.user, message)

    def fault(self, lines: list[str]) -> str | None:
        """None if it shows its own seat, the database's phase, and each of these lines once."""
        match, state = self.table.look()
        page: dict[str, str] = {}
        for frame in self.frames:
            panels.apply_frame(page, frame.decode())
        counts = [page.get("stream", "").count(line) for line in lines]
        faults = {
            "phase": panels.fact(page, "phase") != f"{match}/{state.moment}",
            "seat": self.table.users.get(int(panels.fact(page, "seat") or 0)) != self.user,
            "line_missing": min(counts) == 0,
            "line_doubled": max(counts) > 1,
        }
        return next((name for name, is_so in faults.items() if is_so), None)


async def storm(harness: Harness) -> Json:
    """Every room gets a line that its pages miss, and another once they are back."""
    rooms = Rooms(harness.plan.rooms, progress=(0, 0.95), options={"mute_night": False})
    async with harness.venue(Order({"all": rooms})) as venue:
        tables, (url,) = venue.tables("all"), venue.hall.urls
        await harness.connect(tables, [url])
        missed = await _speak_and_vanish(tables, url)
        returners = [Returner(table, user) for table in tables for user in table.cookies]
        cpu, began = sum(venue.meter.cpu().values()), perf_counter()
        with harness.doing(_("reconnecting"), len(returners)) as progress, suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_COME_BACK), asyncio.TaskGroup() as group:
                for returner in returners:
                    task = group.create_task(returner.come_back(url))
                    task.add_done_callback(lambda _task: progress(1))
        cpu = sum(venue.meter.cpu().values()) - cpu
        faults = await _find_faults(returners, missed, url)
    times = [returner.back_at - began for returner in returners if returner.back_at]
    return {
        "storm": {
            "sockets": len(returners),
            "caught_up": len(returners) - faults.total(),
            "faults": dict(faults),
            "refused": dict(sum((table.tally.refused for table in tables), Counter())),
            "attempts": sum(returner.attempts for returner in returners),
            "median_seconds": ratio(percentile(times, 0.5), 1),
            "last_seconds": ratio(percentile(times, 1), 1),
            "cpu_ms_a_socket": ratio(cpu, len(returners), 1000),
        }
    }


async def _speak_and_vanish(tables: list[RoomTable], url: str) -> dict[RoomTable, str]:
    """All but one socket of each room are cut before its line, and that one after it."""
    speakers = {table: _speaker(table) for table in tables}
    for table, deed in speakers.items():
        for user, wire in table.wires.items():
            if user != table.users[deed.seat]:
                wire.cut()
    missed = {table: await _say(table, deed, url) for table, deed in speakers.items()}
    for wire in wires_of(tables):
        wire.cut()
    return missed


async def _say(table: RoomTable, deed: Deed, url: str) -> str:
    """Gives the line. If a dawn has just killed its speaker, another seat says it."""
    line = f"Lantern {token_hex(4)}"
    for _try in range(2):
        errand = table.say(table.look()[1], deed, line)
        if not table.wires[errand.user].is_open:
            wire = table.wires[errand.user] = table.wire(url, errand.user)
            await wire.open(SILENCE_LIMIT)
        present = [user for user, wire in table.wires.items() if wire.is_open]
        if await table.perform(errand._replace(awaited=[ANSWER, *present])):
            break
        deed = _speaker(table)
    return line


async def _find_faults(
    returners: list[Returner], missed: dict[RoomTable, str], url: str
) -> Counter[str]:
    lines = await asyncio.gather(*(_say(table, _speaker(table), url) for table in missed))
    later = dict(zip(missed, lines, strict=True))
    behind = dict.fromkeys(returners, "")
    for _look in range(2):  # a dawn may be on its way to a room's pages
        await asyncio.sleep(1)
        behind = {it: f for it in behind if (f := it.fault([missed[it.table], later[it.table]]))}
    return Counter(behind.values())


def _speaker(table: RoomTable) -> Deed:
    _match, state = table.look()
    seats = [seat for seat in state.seats if TABLE in channels_of(state, seat)]
    return Deed("chat", choice(seats), channel=TABLE)
