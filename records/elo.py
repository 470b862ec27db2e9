"""Ratings for unequal teams. Pure: the same games in the same order give the same numbers.

Each way that a game can end has a strength: the mean rating of those who would win by it, plus
a bias that is learned for the board. Chances are in proportion to the strengths' exponentials,
which for two teams and no bias is Elo's curve.
"""

from collections.abc import Collection, Iterable, Mapping
from math import exp, log

from msgspec import Struct

from lobby.kit.rules import Seat

START = 1500
SCALE = 400 / log(10)  # a team that is 400 better wins ten games for each that it loses
TEAM_STAKE = 240  # among newcomers; a team's members share it
SMALLEST_SHARING = 3  # or a lone traitor's rating would swing wildly
SETTLED_SHARE = 0.3  # of a newcomer's stake, which is what a veteran's tends to
HALF_SETTLED_AFTER = 30  # games
PROVISIONAL_GAMES = 10
FIRST_EVIDENCE = 3.0  # a new board's bias moves as if it had seen a dozen even games
MOST_EVIDENCE = 100.0  # so that it still follows a hall whose habits change


class Skill(Struct, frozen=True):
    rating: int = START
    games: int = 0


class Ending(Struct, frozen=True):
    """One way for a game to end. If it has no winners, it has the strength of a newcomer."""

    winners: tuple[Seat, ...]
    first_bias: float = 0.0  # below zero for an ending that is known to be rare


class Bias(Struct, frozen=True, array_like=True):
    value: float
    evidence: float = FIRST_EVIDENCE


class Change(Struct, frozen=True):
    """One player's new rating, with all that explains it. Chances are in percent."""

    before: int
    change: int
    stake: int
    chance: int
    board_chance: int  # among equal players
    team_mean: int
    rival_mean: int
    points: int  # for the season

    @property
    def after(self) -> int:
        return self.before + self.change


Endings = Mapping[str, Ending]
Biases = Mapping[str, Bias]


def rate(
    endings: Endings,
    biases: Biases,
    skills: Mapping[Seat, Skill],
    result: str,
    leavers: Collection[Seat] = (),
) -> tuple[dict[Seat, Change], dict[str, Bias]]:
    """A result that is none of the endings is a draw, which moves only those who left."""
    known = {name: biases.get(name, Bias(it.first_bias)) for name, it in endings.items()}
    ratings = {seat: skill.rating for seat, skill in skills.items()}
    odds = chances(endings, known, ratings)
    even_odds = chances(endings, known, dict.fromkeys(skills, START))
    changes = {}
    for seat, skill in skills.items():
        ways = [name for name, ending in endings.items() if seat in ending.winners]
        team = endings[ways[0]].winners
        stake, chance = stake_of(skill, len(team)), _percent(odds, ways)
        # Season points compare the result with a newcomer's chance, so they reward skill anew.
        par = _percent(chances(endings, known, ratings | {seat: START}), ways)
        score = 100 if result in ways and seat not in leavers else 0
        counts = result in endings or seat in leavers
        changes[seat] = Change(
            before=skill.rating,
            change=round(stake * (score - chance) / 100) if counts else 0,
            stake=stake,
            chance=chance,
            board_chance=_percent(even_odds, ways),
            team_mean=round(_mean(ratings, team)),
            rival_mean=round(_mean(ratings, ratings.keys() - team)),
            points=score - par if counts else 0,
        )
    if result in endings:
        known = {name: _learn(bias, odds[name], name == result) for name, bias in known.items()}
    return changes, {**biases, **known}


def chances(endings: Endings, biases: Biases, ratings: Mapping[Seat, int]) -> dict[str, float]:
    weights = {
        name: exp(biases[name].value + (_mean(ratings, ending.winners) - START) / SCALE)
        for name, ending in endings.items()
    }
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def stake_of(skill: Skill, team_size: int) -> int:
    newness = HALF_SETTLED_AFTER / (HALF_SETTLED_AFTER + skill.games)
    share = SETTLED_SHARE + (1 - SETTLED_SHARE) * newness
    return round(TEAM_STAKE * share / max(team_size, SMALLEST_SHARING))


def _mean(ratings: Mapping[Seat, int], seats: Collection[Seat]) -> float:
    """A seat that has no result, such as a removed player's, counts as a newcomer."""
    return sum(ratings.get(seat, START) for seat in seats) / len(seats) if seats else START


def _percent(odds: Mapping[str, float], ways: Iterable[str]) -> int:
    return round(100 * sum(odds[name] for name in ways))


def _learn(bias: Bias, chance: float, happened: bool) -> Bias:
    """A Newton step. Rounding keeps the last bits of a machine's `exp` out of what is stored."""
    evidence = min(bias.evidence + chance * (1 - chance), MOST_EVIDENCE)
    return Bias(round(bias.value + (happened - chance) / evidence, 6), round(evidence, 6))
