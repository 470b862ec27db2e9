"""The history of the busiest player. A filter that nothing passes is the slowest."""

from tools.scale.world import World


def fill(world: World) -> dict[str, str]:
    last_year = world.matches[0].ended_at.year - 1
    return {
        "history": "/history/",
        "history, page 5": "/history/?page=5",
        "history, wins among people": "/history/?game=werewolf&result=won&bots=no",
        "history, a role never held": "/history/?role=cupid",
        "history, with one player": "/history/?with=P7",
        "history, a name never met": "/history/?with=Nobody",
        "history, before the first game": f"/history/?until={last_year}-01-01",
    }
