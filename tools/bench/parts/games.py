"""What a command costs in each game, and in each mode."""

from statistics import median

from tools.bench.figures import Json, ratio
from tools.bench.harness import Harness
from tools.bench.load import Side
from tools.bench.players import Climber
from tools.bench.prefill_spec import Order, Rooms
from tools.rig.halls import CLUSTER
from tools.rig.programs import Missing, find_postgresql, find_redis

MOST_CLIMBERS = 20
SHORT = 0.25  # of the main comparison's rooms and seconds flat out
BRIEF = 1 / 6  # of its seconds at a steady rate
WARM_UP, FULL_HALL = 1 / 3, 200  # of its seconds flat out, with so many rooms


async def werewolf(harness: Harness) -> Json:
    rooms = harness.plan.rooms
    async with (
        harness.venue(Order({"all": Rooms(rooms)})) as venue,
        harness.floor(rooms) as (floor, floor_url),
    ):
        hall = Side(venue.tables("all"), venue.meter)
        ours: Json = {"socket_kb": await harness.connect_and_weigh(hall, venue.hall.urls)}
        bare: Json = {"socket_kb": await harness.connect_and_weigh(floor, [floor_url])}
        # Shorter in a small hall, whose tables would all be played into the night and have to wait.
        await harness.flat_out(floor, hall, share=WARM_UP * min(rooms / FULL_HALL, 1))
        for measure in harness.paced, harness.flat_out:
            of_floor, of_hall = await measure(floor, hall)
            bare, ours = bare | of_floor, ours | of_hall
    return {
        "floor": bare,
        "werewolf": ours,
        "cpu_ratio": ratio(ours["cpu_ms"], bare["cpu_ms"]),
        "p99_ratio": ratio(ours["p99_ms"], bare["p99_ms"]),
        "rate_ratio": ratio(ours["peak"]["rate"], bare["peak"]["rate"]),
    }


async def damned(harness: Harness) -> Json:
    async with harness.venue(Order({"all": Rooms(_fewer(harness), "damned")})) as venue:
        side = Side(venue.tables("all"), venue.meter)
        await harness.connect(side.tables, venue.hall.urls)
        return {"damned": await _briefly(harness, side)}


async def tower(harness: Harness) -> Json:
    async with harness.venue(Order(climbers=min(harness.plan.rooms, MOST_CLIMBERS))) as venue:
        groups = venue.prefilled.runs["early"], venue.prefilled.runs["late"]
        sides = [Side([Climber(run) for run in runs], venue.meter) for runs in groups]
        for side in sides:
            await harness.connect(side.tables, venue.hall.urls)
        paced = await harness.paced(*sides, share=BRIEF)
        peaks = await harness.flat_out(*sides, share=SHORT)
    early, late = (
        {"floor": median(r.floor for r in runs), "step": median(r.number for r in runs), **a, **b}
        for runs, a, b in zip(groups, paced, peaks, strict=True)
    )
    return {
        "tower_early": early,
        "tower_late": late,
        "tower_late_cpu_ratio": ratio(late["cpu_ms"], early["cpu_ms"]),
    }


async def cluster(harness: Harness) -> Json:
    try:
        find_postgresql(), find_redis()
    except Missing as missing:
        return {"skipped": {"cluster": str(missing)}}
    figures = {}
    async with harness.venue(Order({"all": Rooms(_fewer(harness))}), CLUSTER) as venue:
        side = Side(venue.tables("all"), venue.meter)
        for webs in 1, 2:
            await harness.connect(side.tables, venue.hall.urls[:webs])
            figures[f"cluster_{webs}"] = await _briefly(harness, side)
    return figures


def _fewer(harness: Harness) -> int:
    return max(round(harness.plan.rooms * SHORT), 2)


async def _briefly(harness: Harness, side: Side) -> Json:
    (paced,) = await harness.paced(side, share=BRIEF)
    (peak,) = await harness.flat_out(side, share=SHORT * 1.5)
    return paced | peak
