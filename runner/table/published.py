"""Our figures beside the published ones."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table

from dpbench.prompts import BUILT_IN
from dpbench.published import (
    CREDIT,
    MODEL_IDS,
    MODELS,
    authors_variant,
    has_uncounted_deadlocks,
    published_condition,
    published_figures,
)
from leaderboard.metrics.table import every_metric
from leaderboard.text import printable
from runner.console import say
from runner.store.flags import is_flagged
from runner.store.result import Result

_ROUNDING = 5e-4
"""We hold the published figures to three decimals."""
_RECOUNTED = "The authors' code drops sequential deadlocks. Recounted is what their games give."


class Comparison(NamedTuple):
    run: str
    rows: list[tuple[str, str, str, str]]
    statements: list[str]


def compare(job: Any, result: Result) -> Comparison:
    model, rules = job.config.model, job.rules
    named = [model.served_as] if model.served_as else [model.name, model.label]
    named += [job.replay.model] if job.replay else []
    names = {(name or "").rpartition("/")[2] for name in named}
    name = next((name for name in MODELS if names & {name, MODEL_IDS.get(name)}), "")
    variant = authors_variant(job.prompts)
    condition = published_condition(rules, variant or _variant(job))
    figures = {} if job.agents else published_figures(name, condition)
    rows = []
    for metric, figure in figures.items():
        value, ours = result.metrics[metric], result.intervals.get(metric)
        shown, overlap = f"{value:.3f}", "no interval"
        if ours:
            shown += f" [{ours['low']:.2f}, {ours['high']:.2f}]"
            gap = max(ours["low"] - figure.high, figure.low - ours["high"])
            overlap = "yes" if gap <= _ROUNDING else "no"
        theirs = f"{figure.value:.3f} [{figure.low:.2f}, {figure.high:.2f}]"
        rows.append((every_metric()[metric].title.lower(), shown, theirs, overlap))
    if figures and has_uncounted_deadlocks(rules):
        title, shown, theirs, overlap = rows[0]
        rows[:1] = [(title, shown, "0.000", "not counted"), ("  recounted", "", theirs, overlap)]
    mark = " (flagged)" * is_flagged(result)
    statements = [_about_prompts(job, variant), *[_RECOUNTED] * (len(rows) > len(figures))]
    return Comparison(f"{job.agent}\n{condition or rules.condition}{mark}", rows, statements)


def _variant(job: Any) -> str:
    """The published prompts that a run stands for, if it did not send them."""
    if job.replay and job.replay.condition.startswith("prompt_"):
        return str(job.replay.condition.removeprefix("prompt_"))
    return str(job.config.prompt_variant or (job.prompt if job.prompt in BUILT_IN else "default"))


def _about_prompts(job: Any, variant: str | None) -> str:
    rules = job.rules
    if job.is_free:
        return f"No prompt was sent to a {job.agent_kind} agent."
    if variant is None:
        return "The prompts were not the authors', so a difference may be theirs: see prompt=DIR."
    if not rules.is_second_release and variant != "default":
        return f"The authors ran their {variant} prompt only in release 0.2: set release=0.2."
    if not rules.is_second_release and (rules.memory_window or rules.communication_rounds > 1):
        return "Memory and talk rounds were in our words. For the authors', set release=0.2."
    if rules.communication_rounds > 1:
        return "In talk rounds, the authors' code sends a wording that is in none of their files."
    return "The prompts were the authors'."


def print_comparisons(comparisons: Sequence[Comparison], console: Console) -> None:
    headings = ("run", "metric", "ours", "published", "intervals\noverlap")
    table = Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for run, rows, _ in sorted(comparisons):
        columns = zip(*rows, strict=True) if rows else (["-"], ["-"], ["none for this run"])
        table.add_row(printable(run), *("\n".join(column) for column in columns))
    console.print()
    console.print(table)
    say(console, f"Published figures: {CREDIT}.", "dim")
    for statement in sorted({line for comparison in comparisons for line in comparison.statements}):
        say(console, statement)
