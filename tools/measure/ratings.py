"""Players of hidden skill meet at random tables. `python -m tools.measure.ratings` reports.

The world is not the ratings' own model: some seats matter twice as much as others, form varies
from game to game, the noise is normal, and every table favours a side by an unknown amount.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import correlation, fmean, stdev

from records import elo

Endings = dict[str, elo.Ending]
Skills = dict[int, elo.Skill]
Forecasts = dict[int, tuple[int, float]]  # by seat: the change, and the chance given to a win

SKILL_SPREAD, FORM_SPREAD, LUCK_SPREAD = 200, 150, 170
# For each ending: the winners' camps, the table's favour in rating points, and the first bias.
TABLES: dict[str, tuple[dict[str, int], dict[str, tuple[list[str], int, int]]]] = {
    "8 v 4": (
        {"good": 8, "wolf": 4},
        {"good": (["good"], 0, 0), "wolf": (["wolf"], 90, 0)},
    ),
    "4 v 2": (
        {"good": 4, "wolf": 2},
        {"good": (["good"], 60, 0), "wolf": (["wolf"], 0, 0)},
    ),
    "5 v 2 v 3 lovers": (
        {"good": 5, "wolf": 2, "lovers": 3},
        {"good": (["good"], 0, 0), "wolf": (["wolf"], 0, 0), "lovers": (["lovers"], -220, -1)},
    ),
    "5 v traitor": (
        {"victims": 4, "ex": 1, "traitor": 1},
        {
            "victims": (["victims", "ex"], 150, 0),
            "traitor": (["traitor"], 0, 0),
            "ex_and_traitor": (["ex", "traitor"], -250, -2),
        },
    ),
    "6 v the manor": (
        {"victims": 6},
        {"victims": (["victims"], 200, 0), "nobody": ([], 0, 0)},
    ),
}


class Means:
    """The hall's ratings."""

    def __init__(self) -> None:
        self.biases: dict[str, dict[str, elo.Bias]] = defaultdict(dict)

    def rate(self, table: str, endings: Endings, skills: Skills, result: str) -> Forecasts:
        changes, self.biases[table] = elo.rate(endings, self.biases[table], skills, result)
        return {seat: (it.change, it.chance / 100) for seat, it in changes.items()}


class Sums:
    """The baseline: the same stakes, but a team is as strong as its ratings' sum, with no bias."""

    def rate(self, table: str, endings: Endings, skills: Skills, result: str) -> Forecasts:
        sums = {name: sum(skills[s].rating for s in it.winners) for name, it in endings.items()}
        weights = {name: 10 ** ((it - max(sums.values())) / 400) for name, it in sums.items()}
        changes = {}
        for seat, skill in skills.items():
            ways = [name for name, ending in endings.items() if seat in ending.winners]
            chance = sum(weights[name] for name in ways) / sum(weights.values())
            stake = elo.stake_of(skill, len(endings[ways[0]].winners))
            changes[seat] = round(stake * ((result in ways) - chance)), chance
        return changes


def play(chance: Random, hidden: list[float]) -> tuple[str, list[str], list[int], Endings, str]:
    table = chance.choice(list(TABLES))
    sizes, ways = TABLES[table]
    camps = [camp for camp, size in sizes.items() for _ in range(size)]
    people = chance.sample(range(len(hidden)), len(camps))
    endings, strengths = {}, {}
    for name, (winning, favour, first_bias) in ways.items():
        seats = tuple(seat for seat, camp in enumerate(camps) if camp in winning)
        endings[name] = elo.Ending(seats, first_bias)
        form = [chance.gauss(hidden[people[seat]], FORM_SPREAD) for seat in seats] or [0]
        strengths[name] = fmean([form[0], *form]) + chance.gauss(favour, LUCK_SPREAD)
    return table, camps, people, endings, max(strengths, key=strengths.__getitem__)


def simulate(
    system: Means | Sums, players: int, games: int, seed: int
) -> tuple[float, float, dict[tuple[str, str], float]]:
    """Gives the correlation with hidden skill, the Brier score, and each camp's mean change."""
    chance = Random(seed)
    hidden = [chance.gauss(0, SKILL_SPREAD) for _ in range(players)]
    skills, gains, errors = [elo.Skill()] * players, defaultdict(list), []
    for _ in range(games):
        table, camps, people, endings, result = play(chance, hidden)
        seated = {seat: skills[person] for seat, person in enumerate(people)}
        for seat, (change, forecast) in system.rate(table, endings, seated, result).items():
            skills[people[seat]] = elo.Skill(seated[seat].rating + change, seated[seat].games + 1)
            gains[table, camps[seat]].append(change)
            errors.append((forecast - (seat in endings[result].winners)) ** 2)
    recovered = correlation(hidden, [skill.rating for skill in skills])
    return recovered, fmean(errors), {camp: fmean(changes) for camp, changes in gains.items()}


def main() -> None:
    def spread(values: Sequence[float]) -> str:
        return f"{fmean(values):+.2f} ± {stdev(values) / len(values) ** 0.5:.2f}"

    for games in (500, 2_500, 10_000):
        for system in (Means, Sums):
            runs = [simulate(system(), 100, games, seed) for seed in range(10)]
            recovered, brier, gains = zip(*runs, strict=True)
            print(
                f"{games} games, {system.__name__}: r {spread(recovered)}, Brier {fmean(brier):.3f}"
            )
            for camp in sorted(gains[0]):
                print("   ", *camp, spread([each[camp] for each in gains]))


if __name__ == "__main__":
    main()
