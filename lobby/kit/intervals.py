"""95% confidence intervals, for figures measured by playing."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, pstdev

_Z = NormalDist().inv_cdf(0.975)


def of_share(count: int, total: int) -> tuple[float, float]:
    """Wilson's interval, which stays sound near none and all."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return round(max(middle - reach, 0), 4), round(min(middle + reach, 1), 4)


def of_mean(differences: Sequence[int]) -> tuple[float, float]:
    """For the differences within pairs of games that had the same deal."""
    middle, reach = fmean(differences), _Z * pstdev(differences) / sqrt(len(differences))
    return round(middle - reach, 4), round(middle + reach, 4)
