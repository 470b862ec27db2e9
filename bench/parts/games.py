"""What a command costs in each game, and in each mode."""

from statistics import median

from bench.figures import Json, ratio
from bench.load import Side
from bench.orders import Order, Rooms
from bench.players import Climber
from bench.stage import Stage
from rig.halls import CLUSTER
from rig.programs import Missing, find_postgresql, find_redis

MOST_CLIMBERS = 20
SHORT = 0.25  # of the main comparison's rooms and seconds flat out
BRIEF = 1 / 6  # of its seconds at a steady rate
WARM_UP, FULL_HALL = 1 / 3, 200  # of its seconds flat out, with so many rooms


async def werewolf(stage: Stage) -> Json:
    rooms = stage.plan.rooms
    async with (
        stage.venue(Order({"all": Rooms(rooms)})) as venue,
        stage.floor(rooms) as (floor, floor_url),
    ):
        hall = Side(venue.tables("all"), venue.meter)
        ours: Json = {"socket_kb": await stage.connect_and_weigh(hall, venue.hall.urls)}
        bare: Json = {"socket_kb": await stage.connect_and_weigh(floor, [floor_url])}
        # Shorter in a small hall, whose tables would all be played into the night and have to wait.
        await stage.flat_out(floor, hall, share=WARM_UP * min(rooms / FULL_HALL, 1))
        for measure in stage.paced, stage.flat_out:
            of_floor, of_hall = await measure(floor, hall)
            bare, ours = bare | of_floor, ours | of_hall
    return {
        "floor": bare,
        "werewolf": ours,
        "cpu_ratio": ratio(ours["cpu_ms"], bare["cpu_ms"]),
        "p99_ratio": ratio(ours["p99_ms"], bare["p99_ms"]),
        "rate_ratio": ratio(ours["peak"]["rate"], bare["peak"]["rate"]),
    }


async def damned(stage: Stage) -> Json:
    async with stage.venue(Order({"all": Rooms(_fewer(stage), "damned")})) as venue:
        side = Side(venue.tables("all"), venue.meter)
        await stage.connect(side.tables, venue.hall.urls)
        return {"damned": await _briefly(stage, side)}


async def tower(stage: Stage) -> Json:
    async with stage.venue(Order(climbers=min(stage.plan.rooms, MOST_CLIMBERS))) as venue:
        groups = venue.stock.runs["early"], venue.stock.runs["late"]
        sides = [Side([Climber(run) for run in runs], venue.meter) for runs in groups]
        for side in sides:
            await stage.connect(side.tables, venue.hall.urls)
        paced = await stage.paced(*sides, share=BRIEF)
        peaks = await stage.flat_out(*sides, share=SHORT)
    early, late = (
        {"floor": median(r.floor for r in runs), "step": median(r.number for r in runs), **a, **b}
        for runs, a, b in zip(groups, paced, peaks, strict=True)
    )
    return {
        "tower_early": early,
        "tower_late": late,
        "tower_late_cpu_ratio": ratio(late["cpu_ms"], early["cpu_ms"]),
    }


async def cluster(stage: Stage) -> Json:
    try:
        find_postgresql(), find_redis()
    except Missing as missing:
        return {"skipped": {"cluster": str(missing)}}
    figures = {}
    async with stage.venue(Order({"all": Rooms(_fewer(stage))}), CLUSTER) as venue:
        side = Side(venue.tables("all"), venue.meter)
        for webs in 1, 2:
            await stage.connect(side.tables, venue.hall.urls[:webs])
            figures[f"cluster_{webs}"] = await _briefly(stage, side)
    return figures


def _fewer(stage: Stage) -> int:
    return max(round(stage.plan.rooms * SHORT), 2)


async def _briefly(stage: Stage, side: Side) -> Json:
    (paced,) = await stage.paced(side, share=BRIEF)
    (peak,) = await stage.flat_out(side, share=SHORT * 1.5)
    return paced | peak
