"""What became of the hidden rules, summed over the runs that have been explained."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from leaderboard.folders.explanation import COUNTS, EXPLANATION
from leaderboard.reading import Json
from leaderboard.study.rows import Run
from leaderboard.study.study import Study
from leaderboard.text import count
from leaderboard.views.cells import Cell, Table

_CAPTION = (
    "Counts of hidden rules. The final work follows the spec's value (kept), the conventional one "
    "in its place (guessed), another listed one (distorted) or none (broken). A repaired rule was "
    "kept only after an earlier phase had lost it. One that was waved through was lost in work "
    "that a Verifier passed."
)


def rules_table(study: Study, keys: Sequence[str]) -> Table:
    """A row for each setting, and one for all of a model's. The first key is the model."""
    totals = {run: _totals(run) for run in {run for _, run in study.rows if run.is_ok}}
    models: dict[str, dict[tuple[str, ...], set[Run]]] = {}
    for cell, own in study.cells(keys, ["instance"]).items() if any(totals.values()) else ():
        model, *rest = map(study.shown, keys, cell)
        models.setdefault(model, {})[tuple(rest)] = {run for _, run in own if run.is_ok}
    rows: list[list[Cell]] = []
    for model, settings in models.items():
        if len(settings) > 1:
            settings[("all",) * len(keys[1:])] = set().union(*settings.values())
        for setting, runs in settings.items():
            if known := [totals[run] for run in runs if totals[run]]:
                rows.append([model, *setting, f"{len(known)} of {len(runs)}", *_sums(known)])
    columns = [*keys, "Runs explained", *(name.replace("_", " ").capitalize() for name in COUNTS)]
    lacking = sum(bool(own.get("lacks_a_phase")) for own in totals.values())
    note = f" Repairs may be missing for {count(lacking, 'run')} with a phase that was not stored."
    return Table("rules", "Which rules were lost", _CAPTION + note * bool(lacking), columns, rows)


def _sums(totals: Sequence[Json]) -> list[int | None]:
    """None for what no run has, as where there is no Verifier."""
    sums = Counter[str]()
    for own in totals:
        sums.update({name: own[name] for name in COUNTS if isinstance(own.get(name), int)})
    return [sums.get(name) for name in COUNTS]


def _totals(run: Run) -> Json:
    """Empty for a run that was not explained, or has since been graded by another grader."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(Path(run.folder, EXPLANATION).read_bytes())
        if stored["grader"] == run.result["provenance"]["grader"]:
            return dict(stored["totals"])
    return {}
