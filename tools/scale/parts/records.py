from collections import defaultdict

from msgspec import to_builtins

from records import elo, paging, seasons, standings
from records.models import Career, MatchRecord, Result, SeasonScore
from records.tallies import LOST, WON, Tally
from tools.scale.world import World, insert

BOARDS = {"werewolf": "villager3-seer-wolf2 side", "damned": "6 ex traitor"}
WORKING = to_builtins(elo.Change(1500, 12, 24, 50, 50, 1500, 1500, 50))


def fill(world: World) -> dict[str, str]:
    """The viewer is last on every board, where finding a place takes longest."""
    careers: dict[tuple[int, str, bool], int] = {}
    tallies, results = defaultdict[int, Tally](Tally), []
    for number, match in enumerate(world.matches, 1):
        with_bots, day = None in match.users, match.ended_at.date()
        for seat, user, role, camp in world.seats_of(match):
            if user:
                career = careers.setdefault((user, match.game, with_bots), len(careers) + 1)
                outcome = WON if camp == match.ending else LOST
                tallies[career].add(outcome, role, camp, day)
                results.append(
                    (number, career, seat, role, outcome, None if with_bots else WORKING)
                )

    def score(user: int) -> int:
        return -999 if user == world.viewer.pk else round(world.chance.gauss(0, 100))

    insert(
        Career,
        (
            {
                "id": career,
                "user_id": user,
                "game": game,
                "with_bots": with_bots,
                "sums": to_builtins(tallies[career]),
                "rating": None if with_bots else elo.START + score(user),
                "rated_games": 0 if with_bots else tallies[career].total.played,
            }
            for (user, game, with_bots), career in careers.items()
        ),
    )
    insert(
        MatchRecord,
        (
            {
                "id": number,
                "match_id": match.id,
                "game": match.game,
                "ended_at": match.ended_at,
                "ending": match.ending,
                "unrated": "bots" if None in match.users else "",
                "board": "" if None in match.users else BOARDS[match.game],
            }
            for number, match in enumerate(world.matches, 1)
        ),
    )
    columns = ("record_id", "career_id", "seat", "role", "outcome", "working")
    insert(Result, (dict(zip(columns, result, strict=True)) for result in results))

    current = seasons.current()
    past = seasons.season_of(current.first_day - seasons.DAY)
    insert(
        SeasonScore,
        (
            {"season_id": season.pk, "game": game, "user_id": user, "points": score(user)}
            for season in (past, current)
            for user, game, with_bots in careers
            if not with_bots
        ),
    )
    seasons.turn()
    last_full_page = standings.all_time("werewolf").count() // paging.PER_PAGE
    return {
        "busiest profile": f"/players/{world.viewer.pk}/",
        "avatar and titles": "/account/profile/",
        "rating changes": "/ratings/werewolf/",
        "all-time board": "/leaderboards/werewolf/",
        "all-time board, far end": f"/leaderboards/werewolf/?page={last_full_page}",
        "season board": f"/leaderboards/damned/?season={current.pk}",
        "frozen board": f"/leaderboards/damned/?season={past.pk}",
        "seasons": "/seasons/",
    }
