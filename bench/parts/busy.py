"""The same hall in turns: with bots thinking and recaps being drawn, and without."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

import httpx

from bench import DRAWING_SWITCH
from bench.figures import Json, ratio
from bench.load import Side
from bench.meters import DRAWING
from bench.orders import Order, Rooms
from bench.stage import Stage, Venue
from bench.tables import ANSWER, PATIENCE, Errand
from rig.pages import UNUSED_TLS

TURN = 9  # seconds: a bot needs a few to get going
SHARE = 3  # of the usual time, as the ends of a few games would otherwise decide the p99
READERS = 2  # so that one recap always waits while another is drawn


class Bustle:
    """Tables of bots, which are paused between turns, and readers of one recap after another."""

    def __init__(self, venue: Venue, http: httpx.AsyncClient) -> None:
        self.venue, self.http = venue, http
        self.tables = venue.tables("werewolf bots") + venue.tables("damned bots")
        self.switch = Path(venue.hall.env["DUSKHALL_DATA"], DRAWING_SWITCH)
        self.recaps = (
            (url, {"Cookie": cookie, "Accept-Language": language})
            for room in venue.stock.rooms["over"]
            for cookie in list(room.cookies.values())[:1]
            for url in room.recaps
            for language in ("en", "zh-hans")
        )
        self.bot_moves = 0

    async def tell_hosts(self, do: str) -> None:
        for table in self.tables:
            await table.perform(Errand("between", table.host, {"do": do}, [ANSWER]))

    @asynccontextmanager
    async def going_on(self) -> AsyncIterator[None]:
        self.switch.touch()
        await self.tell_hosts("resume")
        before = self._changes()
        async with asyncio.TaskGroup() as group:
            readers = [group.create_task(self._read_recaps()) for _ in range(READERS)]
            yield
            self.bot_moves += self._changes() - before
            for reader in readers:
                reader.cancel()
        self.switch.unlink()
        await self.tell_hosts("pause")
        await self._let_drawing_end()

    def _changes(self) -> int:
        return sum(self.venue.peephole.room_version(table.room.id) for table in self.tables)

    async def _read_recaps(self) -> None:
        """As the dialog does: ask, then look again every second."""
        for url, headers in self.recaps:
            (await self.http.get(url, headers=headers)).raise_for_status()
            status: int = HTTPStatus.NO_CONTENT
            while status == HTTPStatus.NO_CONTENT:
                await asyncio.sleep(1)
                status = (await self.http.get(f"{url}&waiting", headers=headers)).status_code

    async def _let_drawing_end(self) -> None:
        used = None
        while used != (used := self.venue.meter.cpu().get(DRAWING, 0)):
            await asyncio.sleep(1)


async def bots_and_recaps(stage: Stage) -> Json:
    rooms, few = stage.plan.rooms, max(stage.plan.rooms // 20, 1)
    groups = {
        "all": Rooms(rooms),
        "werewolf bots": Rooms(few, of_bots=True),
        "damned bots": Rooms(few, "damned", of_bots=True),
        "over": Rooms(round(stage.plan.seconds * SHARE / 4) + 1, stage=(1, 1)),
    }
    async with (
        stage.venue(Order(groups)) as venue,
        httpx.AsyncClient(
            base_url=venue.hall.urls[0], trust_env=False, timeout=PATIENCE, verify=UNUSED_TLS
        ) as http,
    ):
        bustle, tables = Bustle(venue, http), venue.tables("all")
        await stage.connect(bustle.tables, venue.hall.urls)
        await bustle.tell_hosts("pause")
        await stage.connect(tables, venue.hall.urls)
        sides = Side(tables, venue.meter), Side(tables, venue.meter, bustle.going_on)
        calm, busy = await stage.paced(*sides, share=SHARE, turn=TURN)
        albums = venue.peephole.finished_albums()
        busy |= {
            "bot_tables": len(bustle.tables),
            "bot_moves": bustle.bot_moves,
            "albums_drawn": albums,
            "drawing_cpu_ms_an_album": ratio(venue.meter.cpu().get(DRAWING), albums, 1000),
        }
    return {"calm": calm, "busy": busy, "busy_p99_ratio": ratio(busy["p99_ms"], calm["p99_ms"])}
