"""A mixed table's figures by seat and by model.

`agents` describes each seat by its name: its `title`, its `kind`, and a short name for its `model`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby
from statistics import fmean
from typing import TypeVar

from dpbench.game import Episode
from dpbench.metrics import EpisodeSummary, SeatSummary, calls_among, summarise
from dpbench.replies import Decision
from dpbench.rules import Rules
from leaderboard.reading import Json

USAGE = ("calls", "tokens_in", "tokens_out", "cost_usd")
_COUNTED = ("invalid_actions", "calls", "tokens_in", "tokens_out")
Agents = Mapping[str, Json]
_Amount = TypeVar("_Amount", int, float)


def table_title(titles: Iterable[str]) -> str:
    """The agents in their order, as in `gpt-5.2 + greedy (scripted) ×4`."""
    runs = ((title, len(list(alike))) for title, alike in groupby(titles))
    return " + ".join(title + f" ×{size}" * (size > 1) for title, size in runs)


def company_of(titles: Iterable[str]) -> list[str]:
    """The agents of a table whatever their places, the rarest first, and models before scripts."""
    sizes = Counter(titles)
    return sorted(sizes.elements(), key=lambda title: (sizes[title], "scripted" in title, title))


def summary_at(agents: Agents, episode: Episode) -> EpisodeSummary:
    """With each seat's part, if the table is mixed."""
    if not agents:
        return summarise(episode)
    acted: list[list[Decision]] = [[] for _ in agents]
    talked: list[list[Decision]] = [[] for _ in agents]
    for step in episode.steps:
        for seat, decision in zip(step.seats, step.decisions, strict=True):
            acted[seat].append(decision)
            talked[seat] += [talk[seat] for talk in step.talk]
    seats = list(zip(agents.values(), acted, talked, strict=True))
    # Scripted partners would dilute a model's consistency and its share of invalid replies.
    counted = [own for agent, own, _ in seats if agent["kind"] != "scripted"] or acted
    summary = summarise(episode, list(chain(*counted)))
    return replace(summary, seats=tuple(_seat_summary(*seat) for seat in seats))


def _seat_summary(agent: Json, acted: list[Decision], talked: list[Decision]) -> SeatSummary:
    calls, invalid = calls_among(acted + talked), sum(bool(one.invalid) for one in acted)
    read, written = total(c.tokens_in for c in calls), total(c.tokens_out for c in calls)
    return SeatSummary(agent["model"], len(acted), invalid, len(calls), read, written)


def seat_figures(agents: Agents, episodes: Sequence[EpisodeSummary]) -> Json:
    """Meals are those of one seat in one episode, on average. The rest are totals.

    A submission's decisions hold no usage, so its `agents` bring their own.
    """
    seats = {
        name: {"meals": math.fsum(episode.meals[seat] for episode in episodes) / len(episodes)}
        | {key: total(getattr(e.seats[seat], key) for e in episodes) for key in _COUNTED}
        | {key: agent[key] for key in USAGE if key in agent}
        for seat, (name, agent) in enumerate(agents.items())
    }
    return with_models(agents, seats) if agents else {}


def meals_of(seats: Sequence[int], episodes: Iterable[EpisodeSummary]) -> list[float]:
    """For each episode, the mean over these seats."""
    return [fmean(episode.meals[seat] for seat in seats) for episode in episodes]


def most_meals(rules: Rules) -> float:
    """Of one seat, which can eat in round 2, and then in every third."""
    return (rules.rounds_allowed + 1) / 3


def with_models(agents: Agents, seats: Agents) -> Json:
    models = {}
    for model in dict.fromkeys(one["model"] for one in agents.values()):
        own = [seats[name] for name, one in agents.items() if one["model"] == model]
        models[model] = {key: total(one[key] for one in own) for key in own[0]}
        models[model]["meals"] = math.fsum(one["meals"] for one in own) / len(own)
    return {"seats": seats, "models": models}


def total(amounts: Iterable[_Amount | None]) -> _Amount | None:
    """Unknown as soon as one is: a partial sum would pass for the whole."""
    every = list(amounts)
    return None if None in every else round(sum(filter(None, every)), 12)
