"""The history of the busiest player. A filter that nothing passes is the slowest."""


def fill(world):
    first_day = world.matches[0].ended_at.date()
    return {
        "history": "/history/",
        "history, page 5": "/history/?page=5",
        "history, wins among people": "/history/?game=werewolf&result=won&bots=no",
        "history, a role never held": "/history/?role=cupid",
        "history, a name never met": "/history/?with=Nobody",
        "history, before the first game": f"/history/?until={first_day.replace(year=2001, day=1)}",
    }
