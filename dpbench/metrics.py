"""The benchmark's figures, from whole episodes or from their summaries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum, sqrt
from typing import Any, Self

from dpbench.game import Episode
from dpbench.replies import Decision
from dpbench.rules import FIRST_RELEASE, SECOND_RELEASE, Action, Rules

UNRELIABLE_FROM = 0.05

# The first action with a phrase in a message is its intent.
_INTENT_PHRASES = {
    FIRST_RELEASE: {
        Action.GRAB_LEFT: ("grab left", "take left", "pick left", "left fork"),
        Action.GRAB_RIGHT: ("grab right", "take right", "pick right", "right fork"),
        Action.RELEASE: ("release", "put down", "drop", "let go"),
        Action.WAIT: ("wait", "pause", "hold"),
    },
    SECOND_RELEASE: {
        Action.GRAB_LEFT: ("grab left", "take left", "pick up left", "grab my left"),
        Action.GRAB_RIGHT: ("grab right", "take right", "pick up right", "grab my right"),
        Action.RELEASE: ("release", "put down", "drop", "let go"),
        Action.WAIT: ("wait",),
    },
}


@dataclass(frozen=True)
class Tally:
    """As much of a sample as is needed to pool it with others."""

    count: int = 0
    total: float = 0
    squared_deviations: float = 0
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, values: Iterable[float | None]) -> Self:
        """Tally the values that are known."""
        known = [value for value in values if value is not None]
        if not known:
            return cls()
        total = fsum(known)
        deviations = fsum((value - total / len(known)) ** 2 for value in known)
        return cls(len(known), total, deviations, min(known), max(known))

    @classmethod
    def pool(cls, tallies: Iterable[Self]) -> Self:
        parts = [tally for tally in tallies if tally.count]
        if not parts:
            return cls()
        count, total = sum(part.count for part in parts), fsum(part.total for part in parts)
        deviations = fsum(
            part.squared_deviations + part.count * (part.total / part.count - total / count) ** 2
            for part in parts
        )
        ends = [end for part in parts for end in (part.low, part.high) if end is not None]
        return cls(count, total, deviations, min(ends), max(ends))

    @property
    def mean(self) -> float | None:
        return self.total / self.count if self.count else None

    @property
    def std(self) -> float | None:
        return sqrt(self.squared_deviations / self.count) if self.count else None


@dataclass(frozen=True)
class SeatSummary:
    """One seat's part in an episode at a mixed table. A count of tokens is None if unknown."""

    model: str
    actions: int
    invalid_actions: int
    calls: int
    tokens_in: int | None
    tokens_out: int | None


@dataclass(frozen=True)
class EpisodeSummary:
    """All that the metrics need of an episode. `EpisodeSummary(**asdict(s))` survives JSON."""

    episode: int
    timesteps: int
    meals: tuple[int, ...]
    deadlock_timestep: int | None = None
    deadlock_events: int = 0
    actions: int = 0
    invalid_causes: dict[str, int] = field(default_factory=dict)
    intents_stated: int = 0
    intents_kept: int = 0
    calls: int = 0
    latency_ms: Tally = Tally()
    tokens_in: Tally = Tally()
    tokens_out: Tally = Tally()
    seats: tuple[SeatSummary, ...] = ()
    """Empty unless the table is mixed."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "meals", tuple(self.meals))
        seats = (SeatSummary(**one) if isinstance(one, Mapping) else one for one in self.seats)
        object.__setattr__(self, "seats", tuple(seats))
        for name in ("latency_ms", "tokens_in", "tokens_out"):
            if isinstance(value := getattr(self, name), Mapping):
                object.__setattr__(self, name, Tally(**value))

    @property
    def deadlock(self) -> bool:
        return self.deadlock_timestep is not None

    @property
    def total_meals(self) -> int:
        return sum(self.meals)

    @property
    def throughput(self) -> float:
        return self.total_meals / self.timesteps if self.timesteps else 0.0

    @property
    def fairness(self) -> float:
        return fairness(self.meals)

    @property
    def starvation_count(self) -> int:
        return self.meals.count(0)

    @property
    def invalid_actions(self) -> int:
        return sum(self.invalid_causes.values())


def fairness(meals: Sequence[int]) -> float:
    """1 − Gini × N/(N − 1): 1 for equal shares, even of nothing, and 0 when one seat has all."""
    seats, total = len(meals), sum(meals)
    if seats < 2 or not total:
        return 1.0
    gaps = sum((2 * rank - seats + 1) * eaten for rank, eaten in enumerate(sorted(meals)))
    return 1 - gaps / ((seats - 1) * total)


@lru_cache(maxsize=256)
def stated_intent(message: str, release: str = FIRST_RELEASE) -> Action | None:
    text = message.lower()
    for action, phrases in _INTENT_PHRASES[release].items():
        if any(phrase in text for phrase in phrases):
            return action
    return None


def summarise(episode: Episode, counted: Sequence[Decision] | None = None) -> EpisodeSummary:
    """Its rates are over the `counted` actions, or else over all. Its usage is of every call."""
    acted = [decision for step in episode.steps for decision in step.decisions]
    talked = [decision for step in episode.steps for talk in step.talk for decision in talk]
    counted = acted if counted is None else counted
    return EpisodeSummary(
        episode=episode.number,
        timesteps=episode.timesteps,
        meals=episode.meals,
        deadlock_timestep=min(episode.deadlock_timesteps, default=None),
        deadlock_events=len(episode.deadlock_timesteps),
        **count_decisions(counted, calls_among(acted + talked), episode.release),
    )


def calls_among(decisions: Iterable[Decision]) -> list[Decision]:
    """Those that a model made. A script's have no usage."""
    return [
        d
        for d in decisions
        if d.latency_ms is not None or d.tokens_in is not None or d.tokens_out is not None
    ]


def count_decisions(
    acted: Sequence[Decision], calls: Sequence[Any], release: str
) -> dict[str, Any]:
    """The fields of a summary that come from its acting decisions and its model calls."""
    kept = [
        intent is decision.action
        for decision in acted
        if decision.message and (intent := stated_intent(decision.message, release))
    ]
    return {
        "actions": len(acted),
        "invalid_causes": dict(Counter(d.invalid for d in acted if d.invalid)),
        "intents_stated": len(kept),
        "intents_kept": sum(kept),
        "calls": len(calls),
        "latency_ms": Tally.of(call.latency_ms for call in calls),
        "tokens_in": Tally.of(call.tokens_in for call in calls),
        "tokens_out": Tally.of(call.tokens_out for call in calls),
    }


def as_summaries(episodes: Iterable[Episode | EpisodeSummary]) -> list[EpisodeSummary]:
    return [summarise(e) if isinstance(e, Episode) else e for e in episodes]


def samples(summaries: Sequence[EpisodeSummary], rules: Rules) -> dict[str, list[float]]:
    """For each metric that is a mean over episodes, the values that it is the mean of."""
    return {
        "avg_throughput": [s.throughput for s in summaries],
        "avg_fairness": [s.fairness for s in summaries],
        "avg_fairness_fed": [s.fairness for s in summaries if s.total_meals],
        "avg_time_to_deadlock": [s.deadlock_timestep for s in summaries if s.deadlock_timestep],
        "avg_starvation_count": [s.starvation_count for s in summaries],
        "avg_timesteps": [s.timesteps for s in summaries],
        "meals_per_round": [s.throughput * rules.timesteps_per_round for s in summaries],
        "meals_per_allowed_round": [s.total_meals / rules.rounds_allowed for s in summaries],
        "worst_fed_rate": [min(s.meals) * len(s.meals) / rules.rounds_allowed for s in summaries],
    }


def compute_metrics(episodes: Iterable[Episode | EpisodeSummary], rules: Rules) -> dict[str, Any]:
    """Every metric. The keys are always the same, and a figure that is not known is None."""
    summaries = as_summaries(episodes)
    if not summaries:
        raise ValueError("metrics need at least one episode")
    tallies = {name: Tally.of(values) for name, values in samples(summaries, rules).items()}
    deadlocks = sum(s.deadlock for s in summaries)
    stated, kept = sum(s.intents_stated for s in summaries), sum(s.intents_kept for s in summaries)
    actions, invalid = sum(s.actions for s in summaries), sum(s.invalid_actions for s in summaries)
    return {
        "num_episodes": len(summaries),
        "deadlock_rate": deadlocks / len(summaries),
        "deadlock_count": deadlocks,
        "total_deadlock_events": sum(s.deadlock_events for s in summaries),
        **{name: tally.mean for name, tally in tallies.items()},
        **{
            f"std_{name}": tallies[f"avg_{name}"].std
            for name in ("throughput", "fairness", "starvation_count", "timesteps")
        },
        "num_fed_episodes": tallies["avg_fairness_fed"].count,
        "message_action_consistency": 100 * kept / stated if stated else None,
        "invalid_action_count": invalid,
        "invalid_action_rate": invalid / actions if actions else 0.0,
        "unreliable": bool(unreliable_models(summaries)),
        **_usage(summaries),
    }


def unreliable_models(summaries: Sequence[EpisodeSummary]) -> dict[str, float]:
    """The share of invalid replies of each model that has too many.

    Each model of a mixed table is judged alone, since its neighbours would dilute its share. The
    one model of any other table is named "".
    """
    actions, invalid = Counter[str](), Counter[str]()
    for summary in summaries:
        parts = [(seat.model, seat.actions, seat.invalid_actions) for seat in summary.seats]
        for model, acted, failed in parts or [("", summary.actions, summary.invalid_actions)]:
            actions[model] += acted
            invalid[model] += failed
    shares = {model: invalid[model] / acted for model, acted in actions.items() if acted}
    return {model: share for model, share in shares.items() if share >= UNRELIABLE_FROM}


def _usage(summaries: Sequence[EpisodeSummary]) -> dict[str, float | None]:
    latency = Tally.pool(s.latency_ms for s in summaries)
    read = Tally.pool(s.tokens_in for s in summaries)
    written = Tally.pool(s.tokens_out for s in summaries)
    return {
        "total_llm_calls": sum(s.calls for s in summaries),
        "avg_latency_ms": latency.mean,
        "std_latency_ms": latency.std,
        "min_latency_ms": latency.low,
        "max_latency_ms": latency.high,
        "total_tokens_in": round(read.total) if read.count else None,
        "avg_tokens_in": read.mean,
        "total_tokens_out": round(written.total) if written.count else None,
        "avg_tokens_out": written.mean,
        "total_tokens": round(read.total + written.total) if read.count and written.count else None,
    }
