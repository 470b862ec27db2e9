"""Whether a command costs more as a hall fills up, or as a game goes on."""

from statistics import median

from bench.figures import Json, ratio
from bench.load import Side
from bench.orders import Order, Rooms
from bench.stage import Stage


async def more_rooms(stage: Stage) -> Json:
    """Two halls at the same rate, so the fuller one's idle sockets count against it."""
    async with (
        stage.venue(Order({"all": Rooms(_a_tenth(stage))})) as small,
        stage.venue(Order({"all": Rooms(stage.plan.rooms)})) as large,
    ):
        sides = [Side(venue.tables("all"), venue.meter) for venue in (small, large)]
        for side, venue in zip(sides, (small, large), strict=True):
            await stage.connect(side.tables, venue.hall.urls)
        few, many = await stage.paced(*sides)
    return {
        "few_rooms": few,
        "many_rooms": many,
        "rooms_cpu_ratio": ratio(many["cpu_ms"], few["cpu_ms"]),
    }


async def longer_games(stage: Stage) -> Json:
    count = _a_tenth(stage)
    groups = {
        "early": Rooms(count, stage=(0, 0.2)),
        "late": Rooms(count, stage=(0.7, 0.88), is_long=True),
    }
    async with stage.venue(Order(groups)) as venue:
        sides = [Side(venue.tables(name), venue.meter) for name in groups]
        for side in sides:
            await stage.connect(side.tables, venue.hall.urls)
        early, late = await stage.paced(*sides, share=2 / 3)
    for figures, name in (early, "early"), (late, "late"):
        figures["played_before"] = median(room.played for room in venue.stock.rooms[name])
    return {
        "early_game": early,
        "late_game": late,
        "late_cpu_ratio": ratio(late["cpu_ms"], early["cpu_ms"]),
    }


def _a_tenth(stage: Stage) -> int:
    return max(stage.plan.rooms // 10, 2)
