"""The score, and what is archived of a run."""

from tower.rules.packs.book import Book
from tower.rules.state import Run
from tower.rules.viewing.view_types import Outcome

BOSS, EXPERIENCE, ELITE, DOOR = 500, 2, 50, 25
VICTORY, PAR_TURNS = 2000, 2500
PERCENT_A_NIGHTMARE = 8


def score(run: Run) -> int:
    tally = run.tally
    points = BOSS * tally.bosses + EXPERIENCE * tally.experience
    points += ELITE * tally.elites + DOOR * tally.doors
    if run.ending == "victory":
        points += VICTORY + max(0, PAR_TURNS - tally.turns)
    return points * (100 + PERCENT_A_NIGHTMARE * run.options.nightmare) // 100


def outcome(book: Book, run: Run) -> Outcome | None:
    if not run.ending:
        return None
    hero = run.hero
    return Outcome(
        run.ending,
        run.options,
        run.endless,
        run.floor,
        run.level.place,
        hero.level,
        score(run),
        run.cause,
        tuple(hero.runes),
        dict(hero.worn),
        run.tally,
    )
