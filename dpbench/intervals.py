"""95% intervals for the metrics, with the episode as the unit of sampling.

Every metric is bounded, and many runs sit near a bound, where mean ± t·SE covers too little.
So each is scaled to a proportion and gets Wilson's interval at its effective sample size: the
number of coin flips that would be as precise as the episodes were. Away from the bounds, that is
the t interval.
"""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from dpbench.game import Episode
from dpbench.metrics import EpisodeSummary, as_summaries, samples
from dpbench.rules import Rules

_Z = 1.959963984540054


class Interval(NamedTuple):
    """A 95% interval, and the number of episodes behind it."""

    low: float
    high: float
    n: int


def wilson(k: int, n: int) -> Interval:
    """Wilson's score interval for k events in n trials."""
    if not 0 <= k <= n or n < 1:
        raise ValueError(f"a proportion needs 0 <= k <= n and n >= 1, not k={k}, n={n}")
    return Interval(*_score_interval(k / n, _Z**2 / n), n)


def intervals(summaries: Iterable[Episode | EpisodeSummary], rules: Rules) -> dict[str, Interval]:
    """Intervals by metric name. All but the deadlock rate are left out below two episodes."""
    episodes = as_summaries(summaries)
    if not episodes:
        return {}
    ranges = _ranges(rules)
    found = {
        "deadlock_rate": wilson(sum(e.deadlock for e in episodes), len(episodes)),
        **{
            name: _ratio_interval([(value, 1) for value in values], *ranges[name])
            for name, values in samples(episodes, rules).items()
        },
        "message_action_consistency": _ratio_interval(
            [(100 * e.intents_kept, e.intents_stated) for e in episodes], 0, 100
        ),
        "invalid_action_rate": _ratio_interval(
            [(e.invalid_actions, e.actions) for e in episodes], 0, 1
        ),
    }
    return {name: interval for name, interval in found.items() if interval}


def _ranges(rules: Rules) -> dict[str, tuple[float, float]]:
    # A meal keeps one fork for two rounds and the other for one.
    most_meals = rules.philosophers / 3
    lengths = (rules.timesteps_per_round, rules.timesteps_allowed)
    return {
        "avg_throughput": (0, most_meals / rules.timesteps_per_round),
        "avg_fairness": (0, 1),
        "avg_fairness_fed": (0, 1),
        "avg_time_to_deadlock": lengths,
        "avg_starvation_count": (0, rules.philosophers),
        "avg_timesteps": lengths,
        "meals_per_round": (0, most_meals),
        "meals_per_allowed_round": (0, most_meals),
        "worst_fed_rate": (0, most_meals),
    }


def _ratio_interval(
    pairs: Sequence[tuple[float, int]], lowest: float, highest: float
) -> Interval | None:
    """The interval for Σ totals ÷ Σ counts, given a (total, count) for each episode."""
    pairs = [(total, count) for total, count in pairs if count]
    n = len(pairs)
    if n < 2:
        return None
    counted = sum(count for _, count in pairs)
    estimate = fsum(total for total, _ in pairs) / counted
    span = highest - lowest
    if not span:
        return Interval(estimate, estimate, n)
    share = min(max((estimate - lowest) / span, 0), 1)
    if 0 < share < 1:
        # The jackknife's variance and Kish's sample size allow for a few long episodes among
        # many short ones. With equal counts they are the usual s²/n and n.
        shifts = ((total - estimate * count) / (counted - count) for total, count in pairs)
        variance = fsum(shift**2 for shift in shifts) * (n - 1) / n / span**2
        size = counted**2 / sum(count**2 for _, count in pairs)
        weight = _t_quantile(max(size - 1, 1)) ** 2 * variance / (share * (1 - share))
    else:
        weight = _Z**2 / n  # All episodes are at a bound, which shows no spread: count each once.
    low, high = (lowest + span * end for end in _score_interval(share, weight))
    return Interval(min(low, estimate), max(high, estimate), n)


def _score_interval(share: float, weight: float) -> tuple[float, float]:
    """Wilson's interval, where `weight` is the squared critical value over the sample size."""
    centre = (share + weight / 2) / (1 + weight)
    half = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return (0.0 if share == 0 else centre - half, 1.0 if share == 1 else centre + half)


def _t_quantile(degrees_of_freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, 0.975))
