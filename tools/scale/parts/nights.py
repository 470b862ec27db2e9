"""Two nights a day, ten days ahead and as far back as it takes: one for every twenty matches."""

from datetime import timedelta

from nights.models import Night, SignUp
from tools.scale.world import World, insert

COMING = 20


def fill(world: World) -> dict[str, str]:
    numbers = range(1, len(world.matches) // 20 + 1)
    insert(
        Night,
        (
            {
                "id": n,
                "code": f"N{n}",
                "title": f"Night {n}",
                "game": "werewolf",
                "seats": 9,
                "host_id": world.viewer.pk,
                "starts_at": world.now + timedelta(hours=12 * (COMING - n) + 6),
                "state": "coming" if n <= COMING else "held",
            }
            for n in numbers
        ),
    )
    insert(
        SignUp,
        (
            {"night_id": n, "user_id": user}
            for n in numbers
            for user in [world.viewer.pk, *world.chance.sample(world.user_ids[1:], 11)]
        ),
    )
    return {"home": "/", "nights": "/nights/", "night": "/nights/N1/", "calendar": "/calendar/"}
