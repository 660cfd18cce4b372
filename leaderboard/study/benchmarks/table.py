"""The table, where the sample is the episodes."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np

from dpbench.metrics import EpisodeSummary
from dpbench.rules import Rules
from generators.digest import digest
from leaderboard import entries
from leaderboard.benchmarks.table import DPBench
from leaderboard.errors import LeaderboardError
from leaderboard.metrics.episodes import sample_of, values_of
from leaderboard.metrics.intervals import student, wilson
from leaderboard.metrics.metric import COST, Metric
from leaderboard.metrics.seating import company_of, meals_of, most_meals, seat_figures, table_title
from leaderboard.metrics.table import METRICS, TIE_BREAKER
from leaderboard.reading import Json
from leaderboard.seats import is_live
from leaderboard.stats.table import newcombe, sample_figures, unpaired_test
from leaderboard.study.benchmarks.base import Analysis, published
from leaderboard.study.models import Names
from leaderboard.study.rows import Row, Run, Setting
from leaderboard.submission.table import checked_episodes, seats_of

_PROMPTED = {"prompt", "parser"}
_RATIOS = {
    "message_action_consistency": lambda one: (100 * one.intents_kept, one.intents_stated),
    "invalid_action_rate": lambda one: (one.invalid_actions, one.actions),
}
"""These are no means over episodes. Each gives an episode's part of two sums."""


class TableAnalysis(Analysis):
    name = DPBench.name
    unit = "episodes"
    method = DPBench.method
    in_label = ("condition", "philosophers")
    nulls = (("place", "all"),)
    unplotted = (TIE_BREAKER.name,)

    def metrics(self, results: Sequence[Json]) -> list[Metric]:
        return [*METRICS, COST]

    def counted(self, metric: Metric, rows: Sequence[Row]) -> str:
        is_of_episodes = metric in METRICS or _meals(metric, rows)
        return "episode" if is_of_episodes else super().counted(metric, rows)

    def values(self, result: Json, metrics: Sequence[Metric]) -> dict[str, float | None]:
        stored = result["metrics"]
        if any(metric.key not in stored for metric in METRICS):
            stored = values_of(_episodes(result), _rules(result)) | stored
        if _agents(result) and "seats" not in stored:
            stored = seat_figures(_agents(result), _episodes(result)) | stored
        return super().values(result | {"metrics": stored}, metrics)

    def setting(self, result: Json, names: Names, choices: Json) -> Setting:
        setting = super().setting(result, names, choices)
        setting = replace(setting, keys=setting.keys | {"release": _rules(result).release})
        setting = _as_mixed(setting, result) if _agents(result) else setting
        met = setting.met - {"episodes", "condition.benchmark"} | {"release"}
        if result["agent_kind"] == "model":
            keys = setting.keys | {"prompt_digest": str(result["provenance"].get("prompts"))[:12]}
            return replace(setting, keys=keys, met=met | {"prompt_digest"})
        unmet = {"prompt"} if result["agent_kind"] == "replayed" else _PROMPTED
        return replace(setting, met=met - unmet, open=setting.open | unmet)

    def distinct(self, runs: Sequence[Run]) -> Sequence[Run]:
        """A script or a recording plays the same games at each attempt."""
        games = {
            (run.keys["seed"], run.keys["repeat"])
            if run.is_ok and run.result["agent_kind"] != "model"
            else run.id: run
            for run in sorted(runs, key=lambda run: run.values.get("num_episodes") or 0)
        }
        return list(games.values())

    def part(self, run: Run, typed: Json) -> tuple[Run, Json]:
        asked, result = typed.get("episodes"), run.result
        if not isinstance(asked, int):
            return run, {}
        if run.is_ok and asked < len(held := result["details"]["episodes"]):
            result = result | {"details": {"episodes": held[:asked]}, "metrics": {}}
            run = replace(run, result=result, values=self.values(result, METRICS))
        return run, {"episodes": asked}

    def episodes(self, run: Run) -> Iterator[Json]:
        rules = _rules(run.result)
        for episode in _episodes(run.result) if run.is_ok else ():
            values = values_of([episode], rules)
            yield {
                "episode": episode.episode,
                "deadlock": episode.deadlock,
                "timesteps": episode.timesteps,
                "meals": episode.total_meals,
                **{f"seats.{s}.meals": episode.meals[n] for n, s in enumerate(_agents(run.result))},
                **{metric.name: values[metric.key] for metric in METRICS},
                **{key: getattr(episode, key) for key in ("actions", "invalid_actions", "calls")},
                **{key: getattr(episode, key) for key in ("intents_stated", "intents_kept")},
                **{key: values[f"total_{key}"] for key in ("tokens_in", "tokens_out")},
            }

    def results(self, document: Json, run: Json) -> Json:
        setting, usage = run["setting"], run.get("usage", {})
        rules, config = Rules(**setting["rules"]), dict(setting["rules"])
        name = f"{rules.mode[:3]}_{'c' if rules.communication else 'nc'}"
        config["condition"] = {key: config.pop(key) for key in ("mode", "communication")}
        config["condition"] |= {"name": name, "benchmark": self.name}
        config |= {key: setting[key] for key in _PROMPTED} | {"episodes": run["planned_episodes"]}
        models = {seat: published(model) for seat, model in document["models"].items()}
        config |= {"task": "dining", "model": min(models.values(), key=lambda m: not is_live(m))}
        config |= {"roles": models} if len(models) > 1 else {}
        episodes = checked_episodes(run, run["id"]) if run["status"] == "ok" else []
        totals = {f"total_{'llm_' * (key == 'calls')}{key}": value for key, value in usage.items()}
        seats = seats_of(run)
        return {
            "condition": rules.condition,
            "config": config,
            "metrics": totals | seat_figures(seats, episodes),
            "details": {"episodes": list(map(asdict, episodes))},
            "provenance": {"prompts": setting["prompts"], "agents": _named(seats, config)},
        }

    def figure(self, metric: Metric, rows: Sequence[Row]) -> Json | None:
        if len({setting.keys["release"] for setting, _ in rows}) > 1:
            raise LeaderboardError(
                "the runs are of both releases, which are different games and are never pooled.\n"
                "Show both with --by release, or pick one with --where release=0.2."
            )
        if meals := _meals(metric, rows):
            most = max(most_meals(_rules(run.result)) for _, run in rows)
            return wilson(meals, (0, most))._asdict()
        if metric not in METRICS:
            return super().figure(metric, rows)
        if not (samples := _samples(rows)):
            return None
        if len(samples) == 1 or metric.key in _RATIOS:
            pooled = replace(samples[0], episodes=[e for one in samples for e in one.episodes])
            found = sample_figures(pooled).get(metric.name)
            return found and {key: found[key] for key in ("value", "low", "high", "n")}
        # Episodes under several rules were pooled on request, so the widest range holds.
        lows, highs = zip(*(metric.bounds(one.setting.rules) for one in samples), strict=True)
        values, mean = _values(metric, samples), wilson if metric.interval == "wilson" else student
        return mean(values, (min(lows), max(highs)))._asdict() if values else None

    def difference(self, metric: Metric, *sides: Sequence[Row]) -> Json | None:
        meals = [_meals(metric, rows) for rows in sides]
        if metric not in METRICS and not any(meals):
            return super().unpaired_difference(metric, *sides)
        one, other = (self.figure(metric, rows) for rows in sides)
        if not (one and other):
            return None
        values = meals if any(meals) else [_values(metric, _samples(rows)) for rows in sides]
        first, second = (np.array(own, float) for own in values)
        return newcombe(one, other) | {"p": unpaired_test(metric, first, second)}

    unpaired_difference = difference

    def yardsticks(self, metric: Metric, rows: Sequence[Row]) -> dict[str, float]:
        from dpbench.exact import yardsticks  # Only a plot needs SciPy's sparse matrices.

        first, *others = (
            yardsticks(metric.name, one) for one in {_rules(r.result) for _, r in rows}
        )
        return first if all(other == first for other in others) else {}

    def remarks(self, rows: Sequence[Row]) -> list[str]:
        samples = _samples(rows)
        rounds = {sample.setting.rules.rounds_allowed for sample in samples}
        is_unreliable = any(sample.is_unreliable for sample in samples)
        return ["unreliable"] * is_unreliable + ["unequal rounds"] * (len(rounds) > 1)


def _rules(result: Json) -> Rules:
    return Rules.of(result["config"] | result["config"]["condition"])


def _agents(result: Json) -> Json:
    """Empty unless the table is mixed."""
    agents: Json = result["provenance"].get("agents", {})
    return agents


def _named(seats: Json, config: Json) -> Json:
    """A submission's run in error has no seats of its own."""
    models = config.get("roles", {}).items()
    titles = {s: m["title"] + " (scripted)" * (not is_live(m)) for s, m in models}
    own = {s: {key: one[key] for key in ("title", "model")} for s, one in seats.items()}
    return own or {seat: {"title": title, "model": title} for seat, title in titles.items()}


def _as_mixed(setting: Setting, result: Json) -> Setting:
    """Its `model` is the whole company, so that it passes for none of them alone.

    `place` is where the rarest of them sits, and `seats` has all in their order.
    """
    titles = {seat: one["title"] for seat, one in _agents(result).items()}
    company = company_of(titles.values())
    of_seats = {key for key in setting.met if key.startswith("roles.")}
    keys = {
        "model": table_title(company),
        "place": ", ".join(seat for seat, title in titles.items() if title == company[0]),
        "seats_digest": digest([titles, {key: setting.keys.get(key) for key in of_seats}])[:12],
    }
    met = setting.met - of_seats | keys.keys()
    return replace(
        setting, keys=setting.keys | keys | {"seats": ", ".join(titles.values())}, met=met
    )


def _episodes(result: Json) -> list[EpisodeSummary]:
    return [EpisodeSummary(**episode) for episode in result["details"]["episodes"]]


def _meals(metric: Metric, rows: Sequence[Row]) -> list[float]:
    """Each episode's value of `seats.P0.meals` or `models.NAME.meals`. Empty for other metrics."""
    meals = []
    for run in (run for _, run in rows if run.is_ok):
        seats = [
            seat
            for seat, (name, agent) in enumerate(_agents(run.result).items())
            if metric.name in (f"seats.{name}.meals", f"models.{agent['model']}.meals")
        ]
        meals += meals_of(seats, _episodes(run.result)) if seats else []
    return meals


def _samples(rows: Sequence[Row]) -> list[entries.Sample]:
    """One for each set of rules."""
    samples: dict[Rules, entries.Sample] = {}
    for run in (run for _, run in rows if run.is_ok):
        rules = _rules(run.result)
        sample = samples.setdefault(rules, entries.Sample(entries.Setting(rules)))
        sample.episodes += _episodes(run.result)
    return list(samples.values())


def _values(metric: Metric, samples: Sequence[entries.Sample]) -> list[float]:
    if ratio := _RATIOS.get(metric.key):
        parts = (ratio(episode) for one in samples for episode in one.episodes)
        return [total / count for total, count in parts if count]
    return [v for one in samples for v in sample_of(metric, one.episodes, one.setting.rules)]
