"""Two-sided tests, Holm's correction, and ranks as ranges."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
from scipy.special import stdtr

from leaderboard.stats.bootstrap import Array, ratio

ALPHA = 0.05
_DRAWS = 2**14
_MOST_EPISODES_TO_PERMUTE = 200


def paired_p(differences: Array) -> float:
    """The sign-flip test of a mean difference over tasks. It is exact where up to 14 differ."""
    differing = differences[np.abs(differences) > 1e-12]
    return _share_as_extreme(_signs(len(differing)) @ differing)


def paired_ratio_p(first: Array, second: Array) -> float:
    """As `paired_p`, for two ratios of sums: each task's terms stay or change sides."""
    gaps = (first - second)[:, np.abs(first - second).max(axis=0) > 1e-12]
    moved = gaps @ (1 - _signs(gaps.shape[1]).T) / 2
    sums = first.sum(axis=1, keepdims=True), second.sum(axis=1, keepdims=True)
    draws = ratio(sums[0] - moved) - ratio(sums[1] + moved)
    return _share_as_extreme(draws[~np.isnan(draws)])


def unpaired_p(first: Array, second: Array) -> float:
    """The permutation test of two means, or Welch's where there are many episodes."""
    sizes = np.array([len(first), len(second)])
    if sizes.sum() <= _MOST_EPISODES_TO_PERMUTE or sizes.min() < 2:
        pooled = np.concatenate([first, second])
        pooled -= pooled.mean()
        if sizes.min() < 2:
            alone = pooled[0] if len(first) == 1 else pooled[-1]
            return float(np.mean(np.abs(pooled) >= abs(alone) - 1e-9))
        return _share_as_extreme(_splits(len(first), len(second)) @ pooled)
    gap = abs(first.mean() - second.mean())
    variances = np.array([first.var(ddof=1), second.var(ddof=1)]) / sizes
    if variances.sum() < 1e-24:
        return float(gap < 1e-9)
    freedom = variances.sum() ** 2 / (variances**2 / (sizes - 1)).sum()
    return float(2 * stdtr(freedom, -gap / np.sqrt(variances.sum())))


def holm(p_values: Sequence[float] | Array) -> Array:
    p = np.asarray(p_values, dtype=float)
    order = np.argsort(p)
    adjusted = np.empty(len(p))
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(adjusted, 1)


def rank_ranges(
    samples: Sequence[Array],
    test: Callable[[Array, Array], float],
    tie_breakers: Sequence[Array] = (),
) -> list[tuple[int, int]]:
    """The best and worst rank of each: only a rival that tests as different is above or below.

    Two samples with equal means are compared by their tie-breakers.
    """
    seconds = tie_breakers or samples
    means = [(round(a.mean(), 12), b.mean()) for a, b in zip(samples, seconds, strict=True)]

    def p(one: int, other: int) -> float:
        deciding = seconds if means[one][0] == means[other][0] else samples
        return test(deciding[one], deciding[other])

    return _ranges(np.array(list(map(sorted(means).index, means))), p)


def paired_rank_ranges(samples: Sequence[Array]) -> list[tuple[int, int]]:
    """For samples over the same tasks. Flipping signs is linear, so each is flipped just once."""
    if not samples:
        return []
    flipped = np.array(samples) @ _signs(len(samples[0])).T
    means = [float(sample.mean()) for sample in samples]
    return _ranges(np.array(means), lambda a, b: _share_as_extreme(flipped[a] - flipped[b]))


def _ranges(means: Array, test: Callable[[int, int], float]) -> list[tuple[int, int]]:
    size = len(means)
    p = np.ones((size, size))
    for one, other in combinations(range(size), 2):
        p[one, other] = p[other, one] = test(one, other)
    ranges = []
    for one in range(size):
        rivals = np.delete(means, one)[holm(np.delete(p[one], one)) < ALPHA]
        ranges.append((1 + int(sum(rivals > means[one])), size - int(sum(rivals < means[one]))))
    return ranges


def _share_as_extreme(draws: Array) -> float:
    """The first draw is the data as they are, so the share is never 0."""
    return float(np.mean(np.abs(draws) >= abs(draws[0]) - 1e-9))


@lru_cache(maxsize=4)
def _random_signs(size: int) -> Array:
    signs = np.random.RandomState(0).choice([-1.0, 1.0], (size, _DRAWS))
    signs[:, 0] = 1
    return signs


def _signs(size: int) -> Array:
    if 2**size <= _DRAWS:
        return 1.0 - 2 * (np.arange(2**size)[:, None] >> np.arange(size) & 1)
    return _random_signs(-(-size // 256) * 256)[:size].T


@lru_cache(maxsize=8)
def _splits(first: int, second: int) -> Array:
    order = np.random.RandomState(0).random_sample((_DRAWS, first + second)).argsort(axis=1)
    order[0] = np.arange(first + second)
    return (order < first).astype(float)
