from collections.abc import Iterable, Iterator
from typing import TypeVar

from lobby.models import Match
from tools.drill.record import Played, Verdict
from tower.models import Run

Game = TypeVar("Game", Match, Run)


def paired(
    seen: Iterable[Played], stored: Iterable[Game], verdict: Verdict
) -> Iterator[tuple[Played, Game]]:
    """A game that nobody saw begin is doubled. One that is gone, or whose ending is, is lost."""
    plays, games = {each.id: each for each in seen}, {str(each.pk): each for each in stored}
    for id in sorted(plays.keys() | games):
        verdict.expect("games", id, int(id in games), int(id in plays))
        if id in plays and id in games:
            if plays[id].is_over:
                verdict.expect("games", f"{id} ended_at", int(bool(games[id].ended_at)), 1)
            yield plays[id], games[id]
