"""`compare`: two models in each condition, or two conditions for each model."""

from collections.abc import Iterator, Sequence
from itertools import product

import pandas as pd

from leaderboard.entries import Entry, Sample, TableEntry, TeamEntry
from leaderboard.errors import LeaderboardError
from leaderboard.stats.blocks import in_order
from leaderboard.stats.paired import instance_scores, paired_differences
from leaderboard.stats.significance import holm
from leaderboard.stats.table import unpaired_differences
from leaderboard.submission.reading import Json
from leaderboard.text import one_line


def compare(entries: Sequence[Entry], first: str | Entry, second: str | Entry) -> pd.DataFrame:
    """First minus second. `p_holm` is corrected for all of the rows."""
    conditions = {name for entry in entries for name in _conditions(entry)}
    if first == second:
        raise LeaderboardError(f"{first} is named twice.\nName two models or two conditions.")
    if isinstance(first, str) and isinstance(second, str) and {first, second} <= conditions:
        rows = [row for entry in entries for row in _between_conditions(entry, first, second)]
    else:
        pairs = product(*(_named(entries, side, conditions) for side in (first, second)))
        rows = [row for one, other in pairs for row in _between_models(one, other)]
    if not rows:
        raise LeaderboardError(
            f"{first} and {second} have nothing in common to compare.\nRun both on the same "
            "tasks and seeds, with the same suite, task versions, protocol, prompts and rules."
        )
    frame = pd.DataFrame(rows)
    return frame.assign(p_holm=holm(frame["p"].to_numpy()))


def _conditions(entry: Entry) -> list[str]:
    if isinstance(entry, TeamEntry):
        return in_order(entry.runs["condition"])
    return list(entry.labels.values()) if isinstance(entry, TableEntry) else []


def _named(entries: Sequence[Entry], name: str | Entry, conditions: set[str]) -> list[Entry]:
    """At most one entry of each benchmark."""
    if isinstance(name, Entry):
        return [name]
    found = [entry for entry in entries if entry.name == name] or [
        entry for entry in entries if name == entry.title.removesuffix(f" ({entry.kind})")
    ]
    if found and len(found) == len({type(entry) for entry in found}):
        return found
    names = one_line("; ".join(sorted({entry.name for entry in found or entries})))
    if found:
        raise LeaderboardError(f"{name} has several entries.\nName one of: {names}")
    raise LeaderboardError(
        f"no model is named {name}.\nName two models ({names}) or two conditions "
        f"({one_line('; '.join(sorted(conditions)))})."
    )


def _between_conditions(entry: Entry, first: str, second: str) -> Iterator[Json]:
    if not {first, second} <= set(_conditions(entry)):
        return
    if isinstance(entry, TeamEntry):
        for row in paired_differences(
            instance_scores(entry, first), instance_scores(entry, second)
        ):
            yield {"benchmark": "teambench", "within": entry.name, **row, "note": _note(entry)}
    elif isinstance(entry, TableEntry):
        samples = {label: entry.samples[setting] for setting, label in entry.labels.items()}
        yield from _table_rows(entry.name, samples[first], samples[second], bool(entry.flags))


def _between_models(one: Entry, other: Entry) -> Iterator[Json]:
    if isinstance(one, TeamEntry) and isinstance(other, TeamEntry):
        if (one.suite, one.protocol) != (other.suite, other.protocol):
            return
        same = [key for key, met in one.instances.items() if other.instances.get(key) == met]
        for condition in _conditions(one):
            first, second = (instance_scores(entry, condition) for entry in (one, other))
            for row in paired_differences(first[first.index.isin(same)], second):
                note = _note(one, other)
                yield {"benchmark": "teambench", "within": condition, **row, "note": note}
    elif isinstance(one, TableEntry) and isinstance(other, TableEntry):
        for a, b in product(one.samples, other.samples):
            if a == b or (a.rules == b.rules and not (a.prompts and b.prompts)):
                label = one.labels[a] if a.prompts else other.labels[b]
                is_flagged = bool(one.flags or other.flags)
                yield from _table_rows(label, one.samples[a], other.samples[b], is_flagged)


def _table_rows(within: str, first: Sample, second: Sample, is_flagged: bool) -> Iterator[Json]:
    notes = ["flagged"] * is_flagged + _errors(first, second)
    notes += ["unreliable"] * (first.is_unreliable or second.is_unreliable)
    if first.setting.rules.rounds_allowed != second.setting.rules.rounds_allowed:
        notes.append("unequal rounds")
    for row in unpaired_differences(first, second):
        yield {"benchmark": "dpbench", "within": within, **row, "note": ", ".join(notes)}


def _note(*entries: TeamEntry) -> str:
    return ", ".join(["flagged"] * any(entry.flags for entry in entries) + _errors(*entries))


def _errors(*sides: TeamEntry | Sample) -> list[str]:
    errors, filtered = sum(s.errors for s in sides), sum(s.filtered for s in sides)
    return [f"{errors} in error"] * bool(errors) + [f"{filtered} filtered"] * bool(filtered)
