"""The figures, differences and boards of a benchmark that is not built in."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from leaderboard.entries import CustomEntry
from leaderboard.metrics.intervals import Mean, Runs
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.stats.boards import Rank, unpaired_ranks
from leaderboard.stats.paired import paired_differences

Parts = Mapping[str, CustomEntry]
"""An entry's runs in each setting, as an entry of their own, by the setting's label."""


@dataclass
class CustomBoard:
    label: str
    metric: Metric
    parts: dict[CustomEntry, CustomEntry]
    ranks: dict[CustomEntry, Rank]


def custom_figures(entry: CustomEntry) -> pd.DataFrame:
    """A row for each condition and metric. n counts tasks, or the seeds of a single task."""
    rows = [
        (label, *part.settings, metric.name, *mean, part.errors)
        for label, part in parts_of([entry])[entry].items()
        for metric in entry.metrics
        if (mean := mean_of(part, metric))
    ]
    return pd.DataFrame(rows, columns=["condition", "setting", "metric", *Mean._fields, "errors"])


def mean_of(part: CustomEntry, metric: Metric) -> Mean | None:
    return metric.mean(sample) if (sample := _sample(part, metric)) else None


def parts_of(entries: Sequence[CustomEntry]) -> dict[CustomEntry, Parts]:
    labels = _labels({key: one for entry in entries for key, one in entry.settings.items()})
    return {
        entry: {
            labels[key]: replace(
                entry, runs=entry.runs[entry.runs["setting"] == key], settings={key: setting}
            )
            for key, setting in sorted(entry.settings.items(), key=lambda item: labels[item[0]])
        }
        for entry in entries
    }


def differences(first: CustomEntry, second: CustomEntry) -> Iterator[Json]:
    metrics = [metric for metric in first.metrics if metric.tested and metric in second.metrics]
    names = [metric.name for metric in metrics]
    one, other = (side.runs.groupby(["task", "seed"])[names].mean() for side in (first, second))
    tasks = {task for task, _ in one.index.intersection(other.index)}
    return paired_differences(one, other, metrics, "task" if len(tasks) > 1 else "seed")


def custom_boards(parts: Mapping[CustomEntry, Parts]) -> Iterator[CustomBoard]:
    """Entries share one if they agree on the setting, the tasks and the metric that ranks."""
    boards: dict[tuple[str, frozenset[str], Metric], dict[CustomEntry, CustomEntry]] = {}
    for entry, own in parts.items():
        for label, part in own.items():
            key = label, frozenset(part.runs["task"]), entry.metrics[0]
            boards.setdefault(key, {})[entry] = part
    seen: Counter[str] = Counter()
    for (label, _, metric), seated in sorted(boards.items(), key=lambda item: item[0][0]):
        samples = {
            entry: sample
            for entry, part in seated.items()
            if metric.better and entry.kind == "model" and not (entry.flags or part.errors)
            if (sample := _sample(part, metric))
        }
        seen[label] += 1
        title = label if seen[label] == 1 else f"{label}, board {seen[label]}"
        yield CustomBoard(title, metric, seated, unpaired_ranks(metric, samples))


def _sample(part: CustomEntry, metric: Metric) -> list[float]:
    runs = Runs()
    for row in zip(*(part.runs[key] for key in ("task", "seed", metric.name)), strict=True):
        runs.add(*row)
    return runs.sample()


def _labels(settings: Mapping[str, Json]) -> dict[str, str]:
    """The condition, and the values that tell its settings apart. Failing that, their digest."""
    labels = {}
    for key, own in settings.items():
        alike = [one["values"] for one in settings.values() if one["condition"] == own["condition"]]
        values = own["values"].items()
        special = (f"{k}={v}" for k, v in values if any(other.get(k) != v for other in alike))
        labels[key] = " ".join([own["condition"], *special])
    used = Counter(labels.values())
    return {key: text + f" ({key[:8]})" * (used[text] > 1) for key, text in labels.items()}
