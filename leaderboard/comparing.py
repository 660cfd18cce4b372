"""Two values of a key, or two entries, against each other, and `rankings`."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import pandas as pd

from leaderboard.benchmarks import benchmark_named, benchmarks_of
from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.loading import load
from leaderboard.metrics.metric import Metric
from leaderboard.stats.significance import holm
from leaderboard.study import differences, load_study
from leaderboard.study.differences import UnknownNameError, key_of
from leaderboard.study.rows import is_typed_as
from leaderboard.study.sources import NoRunsError
from leaderboard.text import count, one_line, slug
from leaderboard.views.cells import Cell, Estimate, Table, number

_FIGURE = ["metric", "value", "low", "high", "n"]
log = logging.getLogger("leaderboard")


class Question(NamedTuple):
    first: str
    second: str
    key: str | None = None
    metrics: Sequence[str] = ()
    where: Mapping[str, str] = {}
    over: Sequence[str] = ()


Methods = Mapping[str, tuple[Mapping[str, Metric], str]]
"""By benchmark: its metrics, and how it tests a difference."""


def answer(asked: Question, sources: Sequence[str]) -> tuple[pd.DataFrame, list[Table]]:
    """A name is a value of a key. Failing that it is a submission, or a name on the site."""
    if any(name.endswith(".json") and "=" not in name for name in asked[:2]):
        return _between_entries(asked, sources)
    try:
        return _between_values(asked, sources)
    except (UnknownNameError, NoRunsError) as error:
        try:
            return _between_entries(asked, sources)
        except LeaderboardError:
            if isinstance(error, NoRunsError):
                raise
            raise error from None


def _between_values(asked: Question, sources: Sequence[str]) -> tuple[pd.DataFrame, list[Table]]:
    study, key, names = load_study(*sources).where(asked.where), asked.key, list(asked[:2])
    typed = [name.partition("=") for name in names]
    if not key and typed[0][0] in study.keys and typed[0][1]:
        key = typed[0][0]
    names = [name.removeprefix(f"{key}=") for name in names]
    key = key or key_of(study, *names)
    found = differences(study, key, names[0], names[1], asked.metrics, asked.over)
    values = (next((v for v in study.values(key) if is_typed_as(v, n)), n) for n in names)
    methods = {name: (part.metrics, part.analysis.method) for name, part in study.parts.items()}
    return found, list(_tables(found, methods, *(study.named(key, value) for value in values)))


def _between_entries(asked: Question, sources: Sequence[str]) -> tuple[pd.DataFrame, list[Table]]:
    if asked.key or asked.where or asked.over:
        raise LeaderboardError(
            "--key, --where and --over are for two values of a key.\n"
            "Name the submissions as sources, after the two values."
        )
    sides = [load(name)[0] if name.endswith(".json") else name for name in asked[:2]]
    entries = load(*sources) if sources or any(isinstance(side, str) for side in sides) else []
    found = compare(entries, *sides)
    for name in set(asked.metrics) - set(found["metric"]):
        raise LeaderboardError(
            f"{name} is not tested between two submissions.\n"
            "Name them as sources, after the names of their models."
        )
    found = found[found["metric"].isin(asked.metrics or found["metric"])]
    found = found.assign(p_holm=holm(found["p"].to_numpy()))
    entries += [side for side in sides if isinstance(side, Entry)]
    held = (benchmark_named(name, entries) for name in set(found["benchmark"]))
    methods = {one.name: (one.metrics, one.method) for one in held}
    names = (
        side if isinstance(side, str) else f"{side.name} in {name}"
        for side, name in zip(sides, asked[:2], strict=True)
    )
    return found, list(_tables(found, methods, *names))


def _tables(found: pd.DataFrame, methods: Methods, *names: str) -> Iterator[Table]:
    for benchmark, frame in found.groupby("benchmark", sort=False):
        metrics, method = methods[str(benchmark)]
        sizes = frame.reindex(columns=["n", "n_first", "n_second"])
        frame = frame.assign(n=sizes.sum(axis=1))
        if frame["note"].str.contains("unpaired").all():
            method = "Unpaired: 95% Newcombe intervals over the n of both, and a permutation test."
        rows: list[list[Cell]] = [
            [
                *(row["within"] or None, metric.title),
                *(number(row[side], metric.style) for side in ("first", "second")),
                Estimate.of(row | {"note": ""}, "signed"),
                *(f"{row['p']:.2g}", f"{row['p_holm']:.2g}", row["note"] or None),
            ]
            for row in frame.to_dict("records")
            for metric in [metrics[row["metric"]]]
        ]
        columns = ["Within", "Metric", "A", "B", "A - B", "p", "Holm's p", "Note"]
        caption = f"{method} Holm's p allows for {count(len(found), 'comparison')}."
        name = slug("_".join(["compare", str(benchmark), *names]))
        title = f"A is {names[0]}, and B is {names[1]}"
        yield Table(name, title, caption, columns, rows).without_empty_columns()


def rankings(entries: Sequence[Entry]) -> pd.DataFrame:
    """A row for each ranked entry of each board. Ranks compare only within a board."""
    rows = [
        (one.name, board, entry.name, *rank, *map(figure.get, _FIGURE))
        for one in benchmarks_of(entries)
        for board, entry, rank, figure in one.ranks()
    ]
    columns = ["benchmark", "board", "entry", "best_rank", "worst_rank", *_FIGURE]
    order = ["benchmark", "board", "best_rank", "value"]
    frame = pd.DataFrame(rows, columns=columns)
    return frame.sort_values(order, ascending=[False, False, True, False], ignore_index=True)


def compare(entries: Sequence[Entry], first: str | Entry, second: str | Entry) -> pd.DataFrame:
    """First minus second. `p_holm` is corrected for all of the rows."""
    given = [side for side in (first, second) if isinstance(side, Entry)]
    benchmarks = {one.name: one for one in benchmarks_of([*entries, *given])}
    held = {entry: set(benchmarks[entry.benchmark].conditions(entry)) for entry in entries}
    conditions = {name for names in held.values() for name in names}
    if first == second:
        raise LeaderboardError(f"{first} is named twice.\nName two models or two conditions.")
    if isinstance(first, str) and isinstance(second, str) and {first, second} <= conditions:
        rows = [
            {"benchmark": entry.benchmark} | row
            for entry in entries
            if {first, second} <= held[entry]
            for row in benchmarks[entry.benchmark].between_conditions(entry, first, second)
        ]
    else:
        pairs = list(product(*(_named(entries, side, conditions) for side in (first, second))))
        rows = [
            {"benchmark": one.benchmark} | row
            for one, other in pairs
            if one.benchmark == other.benchmark
            for row in benchmarks[one.benchmark].between_models(one, other)
        ]
        shared = {one.benchmark for one, other in pairs if one.benchmark == other.benchmark}
        for name in sorted(shared - {row["benchmark"] for row in rows}) if rows else ():
            log.warning("left out: %s, where the two have no setting and instance in common", name)
    if not rows:
        raise LeaderboardError(
            f"{first} and {second} have nothing in common to compare.\nRun both on the same "
            "tasks and seeds, with the same suite, task versions, protocol, prompts and rules."
        )
    frame = pd.DataFrame(rows)
    return frame.assign(p_holm=holm(frame["p"].to_numpy()))


def _named(entries: Sequence[Entry], name: str | Entry, conditions: set[str]) -> list[Entry]:
    """At most one entry of each benchmark."""
    if isinstance(name, Entry):
        return [name]
    found = [entry for entry in entries if entry.name == name] or [
        entry for entry in entries if name == entry.title.removesuffix(f" ({entry.kind})")
    ]
    if found and len(found) == len({entry.benchmark for entry in found}):
        return found
    names = one_line("; ".join(sorted({entry.name for entry in found or entries})))
    if found:
        raise LeaderboardError(f"{name} has several entries.\nName one of: {names}")
    raise LeaderboardError(
        f"no model is named {name}.\nName two models ({names}) or two conditions "
        f"({one_line('; '.join(sorted(conditions)))})."
    )
