"""The same hall in turns: with bots thinking and recaps being drawn, and without."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

import httpx

from tools.bench import DRAWING_SWITCH
from tools.bench.figures import Json, ratio
from tools.bench.harness import Harness, Venue
from tools.bench.load import Side
from tools.bench.prefill_spec import Order, Rooms
from tools.bench.tables import ANSWER, PATIENCE, Errand
from tools.bench.usage import DRAWING
from tools.rig.pages import UNUSED_TLS

TURN = 9  # seconds: a bot needs a few to get going
SHARE = 3  # of the usual time, as the ends of a few games would otherwise decide the p99
READERS = 2  # so that one recap always waits while another is drawn


class BackgroundLoad:
    """Tables of bots, which are paused between turns, and readers of one recap after another."""

    def __init__(self, venue: Venue, http: httpx.AsyncClient) -> None:
        self.venue, self.http = venue, http
        self.tables = venue.tables("werewolf bots") + venue.tables("damned bots")
        self.switch = Path(venue.hall.env["DUSKHALL_DATA"], DRAWING_SWITCH)
        self.recaps = (
            (url, {"Cookie": cookie, "Accept-Language": language})
            for room in venue.prefilled.rooms["over"]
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
        return sum(self.venue.reader.room_version(table.room.id) for table in self.tables)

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


async def bots_and_recaps(harness: Harness) -> Json:
    rooms, few = harness.plan.rooms, max(harness.plan.rooms // 20, 1)
    groups = {
        "all": Rooms(rooms),
        "werewolf bots": Rooms(few, of_bots=True),
        "damned bots": Rooms(few, "damned", of_bots=True),
        "over": Rooms(round(harness.plan.seconds * SHARE / 4) + 1, progress=(1, 1)),
    }
    async with (
        harness.venue(Order(groups)) as venue,
        httpx.AsyncClient(
            base_url=venue.hall.urls[0], trust_env=False, timeout=PATIENCE, verify=UNUSED_TLS
        ) as http,
    ):
        background, tables = BackgroundLoad(venue, http), venue.tables("all")
        await harness.connect(background.tables, venue.hall.urls)
        await background.tell_hosts("pause")
        await harness.connect(tables, venue.hall.urls)
        sides = Side(tables, venue.meter), Side(tables, venue.meter, background.going_on)
        calm, busy = await harness.paced(*sides, share=SHARE, turn=TURN)
        albums = venue.reader.finished_albums()
        busy |= {
            "bot_tables": len(background.tables),
            "bot_moves": background.bot_moves,
            "albums_drawn": albums,
            "drawing_cpu_ms_an_album": ratio(venue.meter.cpu().get(DRAWING), albums, 1000),
        }
    return {"calm": calm, "busy": busy, "busy_p99_ratio": ratio(busy["p99_ms"], calm["p99_ms"])}
