"""Whether a command costs more as a hall fills up, or as a game goes on."""

from statistics import median

from tools.bench.figures import Json, ratio
from tools.bench.harness import Harness
from tools.bench.load import Side
from tools.bench.prefill_spec import Order, Rooms


async def more_rooms(harness: Harness) -> Json:
    """Two halls at the same rate, so the fuller one's idle sockets count against it."""
    async with (
        harness.venue(Order({"all": Rooms(_a_tenth(harness))})) as small,
        harness.venue(Order({"all": Rooms(harness.plan.rooms)})) as large,
    ):
        sides = [Side(venue.tables("all"), venue.meter) for venue in (small, large)]
        for side, venue in zip(sides, (small, large), strict=True):
            await harness.connect(side.tables, venue.hall.urls)
        few, many = await harness.paced(*sides)
    return {
        "few_rooms": few,
        "many_rooms": many,
        "rooms_cpu_ratio": ratio(many["cpu_ms"], few["cpu_ms"]),
    }


async def longer_games(harness: Harness) -> Json:
    count = _a_tenth(harness)
    groups = {
        "early": Rooms(count, progress=(0, 0.2)),
        "late": Rooms(count, progress=(0.7, 0.88), is_long=True),
    }
    async with harness.venue(Order(groups)) as venue:
        sides = [Side(venue.tables(name), venue.meter) for name in groups]
        for side in sides:
            await harness.connect(side.tables, venue.hall.urls)
        early, late = await harness.paced(*sides, share=2 / 3)
    for figures, name in (early, "early"), (late, "late"):
        figures["played_before"] = median(room.played for room in venue.prefilled.rooms[name])
    return {
        "early_game": early,
        "late_game": late,
        "late_cpu_ratio": ratio(late["cpu_ms"], early["cpu_ms"]),
    }


def _a_tenth(harness: Harness) -> int:
    return max(harness.plan.rooms // 10, 2)
