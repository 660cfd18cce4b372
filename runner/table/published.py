"""Our figures beside the published ones."""

from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table

from dpbench.prompts import Prompts
from dpbench.published import CREDIT, MODEL_IDS, are_the_authors, published_figures
from dpbench.rules import Rules
from leaderboard.metrics.table import every_metric
from leaderboard.text import printable
from runner.console import say
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.table.config import TableConfig


class Comparison(NamedTuple):
    run: str
    rows: list[tuple[str, str, str, str]]
    prompts: str


def compare(config: TableConfig, sent: Prompts, result: Result) -> Comparison:
    model, rules = config.model, config.rules
    named = (model.served_as,) if model.served_as else (model.name, model.label)
    names = {(name or "").rpartition("/")[2] for name in named}
    name = next((name for name, id_ in MODEL_IDS.items() if names & {name, id_}), "")
    is_standard = rules == Rules(rules.philosophers, rules.mode, rules.communication)
    figures = published_figures(name, rules.condition) if is_standard else {}
    rows = []
    for metric, figure in figures.items():
        value, ours = result.metrics[metric], result.intervals.get(metric)
        shown, overlap = f"{value:.3f}", "no interval"
        if ours:
            shown += f" [{ours['low']:.2f}, {ours['high']:.2f}]"
            overlap = "yes" if ours["low"] <= figure.high and figure.low <= ours["high"] else "no"
        theirs = f"{figure.value:.3f} [{figure.low:.2f}, {figure.high:.2f}]"
        rows.append((every_metric()[metric].title.lower(), shown, theirs, overlap))
    if model.is_free:
        prompts = f"No prompt was sent to a {model.agent_kind} agent."
    elif are_the_authors(sent):
        prompts = "The prompts were the authors'."
    else:
        prompts = (
            "The prompts were not the authors', so a difference may be theirs: see prompt=DIR."
        )
    mark = " (flagged)" * is_flagged(result)
    return Comparison(f"{model.title}\n{rules.condition}{mark}", rows, prompts)


def print_comparisons(comparisons: Sequence[Comparison], console: Console) -> None:
    headings = ("run", "metric", "ours", "published", "intervals\noverlap")
    table = Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for run, rows, _ in sorted(comparisons):
        columns = zip(*rows, strict=True) if rows else (["-"], ["-"], ["none for this run"])
        table.add_row(printable(run), *("\n".join(column) for column in columns))
    console.print()
    console.print(table)
    say(console, f"Published figures: {CREDIT}.", "dim")
    for statement in sorted({comparison.prompts for comparison in comparisons}):
        say(console, statement)
