"""The analysis of any benchmark, from its stored configs and the metrics that it declares."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import pandas as pd

from leaderboard.export.pooling import model_key
from leaderboard.export.public import has_headers
from leaderboard.folders.format1 import is_format_1
from leaderboard.metrics.intervals import Runs
from leaderboard.metrics.metric import COST, Metric, declared_in
from leaderboard.reading import Json
from leaderboard.stats.paired import paired_differences
from leaderboard.stats.significance import unpaired_p
from leaderboard.stats.table import newcombe
from leaderboard.study.models import Names, model_keys, without_keys
from leaderboard.study.rows import Row, Run, Setting, flattened, is_number

SAMPLE = ("task", "seed", "repeat")


class Analysis:
    name = ""
    unit = "tasks, or the seeds of a single task"
    """What n counts, in words that fit any figure."""
    method = (
        "Paired by instance: 95% bootstrap intervals and a sign-flip test over n tasks, or over "
        "the seeds of a single task."
    )
    apart: tuple[str, ...] = ("model",)
    """A run also counts for a setting that differs from its own in these families of keys."""
    in_label: tuple[str, ...] = ("condition",)
    """The keys that `condition.label` spells out."""
    nulls: tuple[tuple[str, str], ...] = ()
    """What null means, for keys that begin so."""
    unplotted: tuple[str, ...] = ()
    """Headline metrics that get no plot unless one asks."""
    team = ""
    """The condition beside which a table shows a figure that spans conditions."""

    def metrics(self, results: Sequence[Json]) -> list[Metric]:
        """The first one ranks."""
        finished = [result for result in results if result["status"] == "ok"]
        return [*(m for result in finished or results[:1] for m in declared_in(result)), COST]

    def spans_conditions(self, metric: Metric) -> bool:
        return False

    def counted(self, metric: Metric, rows: Sequence[Row]) -> str:
        """What the n of one figure counts."""
        done = [run for _, run in rows if run.is_ok]
        return next((k for k in ("task", "seed") if len({r.keys[k] for r in done}) > 1), "run")

    def has(self, metric: Metric, rows: Sequence[Row]) -> bool:
        """Whether the runs hold what a figure that spans conditions is made from."""
        return False

    def values(self, result: Json, metrics: Sequence[Metric]) -> dict[str, float | None]:
        stored = {
            key: float(value)
            for key, value in flattened(result["metrics"])
            if is_number(value) or isinstance(value, bool)
        }
        return stored | {metric.name: metric.of(result) for metric in metrics}

    def setting(self, result: Json, names: Names, choices: Json) -> Setting:
        config, provenance = result["config"], result["provenance"]
        rest = {k: v for k, v in config.items() if k not in (*SAMPLE, "model", "roles")}
        own = dict(flattened(without_keys(rest)))
        own["condition"] = own.pop("condition.name", result["condition"])
        if "version" in provenance:
            own["benchmark.version"] = provenance["version"]
        model = identified(config["model"], provenance.get("model"), result)
        keys, met, unmet = model_keys(
            "model", model, names.of(config["model"], choices.get("model"))
        )
        for seat, held in config.get("roles", {}).items():
            name = names.of(held, choices.get(f"roles.{seat}"))
            more, also_met, _ = model_keys(f"roles.{seat}", held, name)
            keys, met = keys | more, met | also_met
        return Setting(result["benchmark"], keys | own, frozenset({*met, *own}), frozenset(unmet))

    def sample_keys(self, result: Json) -> Json:
        return {key: result["config"][key] for key in SAMPLE} | {"attempt": result["attempt"]}

    def distinct(self, runs: Sequence[Run]) -> Sequence[Run]:
        """Of one setting's runs, those that are a sample of their own."""
        return runs

    def part(self, run: Run, typed: Json) -> tuple[Run, Json]:
        """The part of a run that a job with these values asked for, and those that say so."""
        return run, {}

    def episodes(self, run: Run) -> Iterator[Json]:
        return iter(())

    def results(self, document: Json, run: Json) -> Json:
        """What a submission keeps of a run's result."""
        stated, models = document["settings"][run["setting"]], document["models"]
        values = {key: value for key, value in stated["values"].items() if key != "version"}
        seats = {seat: published(model) for seat, model in models.items()}
        config = {"model": next(iter(seats.values()))} | (
            {} if "model" in seats else {"roles": seats}
        )
        keys = {metric["name"]: metric["key"] for metric in document["metrics"]}
        return {
            "condition": stated["condition"],
            "config": values | config | {"task": run["task"]},
            "metrics": {keys.get(k, k): value for k, value in run.get("metrics", {}).items()},
            "provenance": {
                "metrics": document["metrics"],
                "version": stated["values"].get("version"),
            },
        }

    def figure(self, metric: Metric, rows: Sequence[Row]) -> Json | None:
        """`value`, `low`, `high` and `n`, and perhaps a `note`."""
        sample = _sample(metric, rows)
        return metric.mean(sample)._asdict() if sample else None

    def difference(self, metric: Metric, *sides: Sequence[Row]) -> Json | None:
        """None where the sides have no instance in common."""
        first, second = map(partial(_by_instance, metric), sides)
        tasks = {task for task, *_ in first.index.intersection(second.index)}
        unit = "task" if len(tasks) > 1 else "seed"
        return next(paired_differences(first, second, [metric], unit), None) if tasks else None

    def unpaired_difference(self, metric: Metric, *sides: Sequence[Row]) -> Json | None:
        first, second = (_sample(metric, rows) for rows in sides)
        if not (first and second):
            return None
        p = unpaired_p(np.array(first), np.array(second))
        row = newcombe(metric.mean(first)._asdict(), metric.mean(second)._asdict())
        return row | {"p": p, "note": "unpaired"}

    def yardsticks(self, metric: Metric, rows: Sequence[Row]) -> dict[str, float]:
        """Exact values that a plot draws beside the figure of these runs, by name."""
        return {}

    def remarks(self, rows: Sequence[Row]) -> list[str]:
        return []


def identified(model: Json, identity: str | None, result: Json) -> Json:
    """One name may have stood for several sources. Format 1 hashed credentials in headers too."""
    if identity and is_format_1(result) and has_headers(model["params"]):
        identity = model_key(model)
    return model | {"identity": str(identity)[:12]} if identity else model


def published(model: Json) -> Json:
    """A submission's model. Its identity is not the one that a run folder holds."""
    kept = {
        key: value for key, value in model.items() if key not in ("identity", "max_tokens_sent")
    }
    return kept | {"public_identity": model["identity"][:12]}


def _sample(metric: Metric, rows: Sequence[Row]) -> list[float]:
    runs = Runs()
    for _, run in rows:
        runs.add(run.keys["task"], run.keys["seed"], run.values.get(metric.name))
    return runs.sample()


def _by_instance(metric: Metric, rows: Sequence[Row]) -> pd.DataFrame:
    held = [(*map(str, run.instance), run.values.get(metric.name)) for _, run in rows]
    frame = pd.DataFrame(held, columns=["task", "seed", "instance", "value"])
    values = frame.astype({"value": float}).groupby(["task", "seed", "instance"])["value"].mean()
    return values.dropna().to_frame(metric.name)
