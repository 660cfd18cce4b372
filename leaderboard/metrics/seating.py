"""A mixed table's figures by seat and by model.

`agents` describes each seat by its name: its `title`, its `kind`, and a short name for its `model`.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from dpbench.metrics import EpisodeSummary
from leaderboard.reading import Json

USAGE = ("calls", "tokens_in", "tokens_out", "cost_usd")
Agents = Mapping[str, Json]


def table_title(titles: Iterable[str]) -> str:
    """The agents in their order, as in `gpt-5.2 + greedy (scripted) ×4`."""
    runs = ((title, len(list(alike))) for title, alike in groupby(titles))
    return " + ".join(title + f" ×{size}" * (size > 1) for title, size in runs)


def partners(agents: Agents) -> set[int]:
    """The scripted seats of a table at which a model sits too."""
    scripted = {seat for seat, one in enumerate(agents.values()) if one["kind"] == "scripted"}
    return scripted if len(scripted) < len(agents) else set()


def seat_figures(agents: Agents, episodes: Sequence[EpisodeSummary], usage: Agents) -> Json:
    """Meals are those of one seat in one episode, on average. The rest are totals."""
    seats = {
        name: {"meals": math.fsum(episode.meals[seat] for episode in episodes) / len(episodes)}
        | {key: value for key, value in usage.get(name, {}).items() if key in USAGE}
        for seat, name in enumerate(agents)
    }
    return with_models(agents, seats) if agents else {}


def with_models(agents: Agents, seats: Agents) -> Json:
    models = {}
    for model in dict.fromkeys(one["model"] for one in agents.values()):
        own = [seats[name] for name, one in agents.items() if one["model"] == model]
        models[model] = {key: total(one[key] for one in own) for key in own[0]}
        models[model]["meals"] = math.fsum(one["meals"] for one in own) / len(own)
    return {"seats": seats, "models": models}


def total(amounts: Iterable[float | None]) -> float | None:
    """Unknown as soon as one is: a partial sum would pass for the whole."""
    every = list(amounts)
    return None if None in every else round(sum(filter(None, every)), 12)
