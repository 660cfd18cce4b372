"""Two values of one key against each other, within each setting of the other keys."""

import logging
from collections.abc import Iterator, Sequence

import pandas as pd

from leaderboard.errors import LeaderboardError
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json
from leaderboard.stats.significance import holm
from leaderboard.study.keys import carried_along, family, is_option
from leaderboard.study.rows import Row, as_typed
from leaderboard.study.study import Study, changed_tasks
from leaderboard.text import count

_NAMES = ("model", "condition", "condition.label", "experiment", "model.label", "model.name")
_COLUMNS = ("benchmark", "within", "metric", "first", "second", "value", "low", "high")
log = logging.getLogger("leaderboard")


class UnknownNameError(LeaderboardError):
    """No key has both values."""


def key_of(study: Study, first: str, second: str) -> str:
    """The key that has both values."""

    def has_both(key: str) -> bool:
        return key in study.keys and all(study.matching(key, one) for one in (first, second))

    options = [key for key in study.typed if key not in study.swept]
    options += [key for key in study.keys if "." not in key and is_option(study.settings, key)]
    for keys in (_NAMES[:1], _NAMES[1:2], study.swept, *([k] for k in (*_NAMES, *options, "task"))):
        if len(found := list(filter(has_both, keys))) > 1:
            raise LeaderboardError(
                f"{first} and {second} are values of {' and of '.join(found)}.\n"
                f"Name the key, as in --key {found[0]}."
            )
        if found:
            return found[0]
    known = dict.fromkeys(key for key in (*_NAMES[:4], *study.swept) if key in study.keys)
    lists = {", ".join(map(as_typed, study.values(key)[:12])): key for key in reversed(known)}
    held = (f"{key} ({values})" for key in known for values in lists if lists[values] == key)
    raise UnknownNameError(
        f"no key has both {first} and {second}.\nName two values of one key: {'; '.join(held)}."
    )


def differences(
    study: Study,
    key: str,
    first: str,
    second: str,
    metrics: Sequence[str] = (),
    over: Sequence[str] = (),
) -> pd.DataFrame:
    """First minus second. `p_holm` is corrected for all of the rows.

    What cannot be compared is named in a warning. By default the tested metrics are used.
    """
    one, other = (set(study.where({key: value}).rows) for value in (first, second))
    if one & other:
        raise LeaderboardError(f"{first} and {second} are the same.\nName two values of {key}.")
    for name in over if "instance" not in over else ():
        study.values(name)
    named = [study.metric(name) for name in dict.fromkeys(metrics)]
    rows: list[Json] = []
    flagged = (f"{name} (flagged)" for name in (first, second) if key == "model")
    left_out = [f"{name}, which is kept apart" for name in flagged if name in study.values(key)]
    for benchmark, part in study.parts.items():
        sides = [part.only(filter(side.__contains__, part.rows)) for side in (one, other)]
        wanted = [part.metric(m.name) for m in named if m.name in part.metrics]
        if not any(side.rows for side in sides) or (named and not wanted):
            continue
        if not all(side.rows for side in sides):
            left_out.append(f"{benchmark}, where only {first if sides[0].rows else second} ran")
            continue
        both = {setting for side in sides for setting in side.settings}
        known = [*_other_keys(part, key, sides), *over, *part.analysis.in_label]
        if unsaid := carried_along(both, [key], known):
            log.warning("%s and %s also differ in %s", first, second, ", ".join(unsaid))
        stored = {name for _, run in part.rows for name in run.values}
        tested = [m for m in part.declared[benchmark].values() if m.tested and m.name in stored]
        for metric in wanted or tested:
            for within, found in _within_each(part, key, metric, sides, over, (first, second)):
                if isinstance(found, dict):
                    rows.append({"benchmark": benchmark, "within": within} | found)
                else:
                    left_out.append(f"{within or benchmark}, where {found}")
    reasons = list(dict.fromkeys(left_out))
    if not rows:
        why = f" Left out: {'; '.join(reasons[:4])}." if reasons else ""
        raise LeaderboardError(
            f"{first} and {second} have nothing in common to compare.{why}\nRun both on the same "
            "tasks and seeds with the other keys equal, or let a key differ with --over KEY."
        )
    for reason in reasons:
        log.warning("left out: %s", reason)
    frame = pd.DataFrame(rows)
    counts = [name for name in ("n", "instances", "n_first", "n_second") if name in frame]
    return frame[[*_COLUMNS, *counts, "p", "note"]].assign(p_holm=holm(frame["p"].to_numpy()))


def _within_each(
    study: Study,
    key: str,
    metric: Metric,
    sides: Sequence[Study],
    over: Sequence[str],
    names: tuple[str, str],
) -> Iterator[tuple[str, Json | str]]:
    """A difference, or why there is none."""
    analysis, is_sample = study.analysis, key in study.rows[0].run.keys
    if analysis.spans_conditions(metric):
        if family(key) == "condition":
            raise LeaderboardError(
                f"{metric.name} is made from several conditions, so it cannot compare two.\n"
                "Name a metric of one run."
            )
        over = [*over, *study.spanned(metric)]
    keys = [one for one in _other_keys(study, key, sides) if one not in over]
    # Only equal instances are paired, so a task that changed does no harm.
    first, second = (side.cells(keys, [*over, "instance"]) for side in sides)
    tested = []
    for cell, rows in (first | second).items():
        within = _label(study, dict(zip(keys, cell, strict=True)), rows[0])
        if cell not in first or cell not in second:
            yield within, f"only {names[cell not in first]} ran"
            continue
        pair = first[cell], second[cell]
        ids = [{run.id for _, run in own} for own in pair]
        if not all(any(run.is_ok for _, run in own) for own in pair):
            yield within, "every run of one side is in error"
        elif ids[0] == ids[1] or (ids[0] & ids[1] and not analysis.spans_conditions(metric)):
            yield within, "both share their runs"
        elif found := (analysis.unpaired_difference if is_sample else analysis.difference)(
            metric, *pair
        ):
            if (test := (ids, found["first"], found["second"])) in tested:
                continue  # Settings that share these runs would count one test twice.
            tested.append(test)
            notes = filter(None, [*_remarks(study, [*pair[0], *pair[1]]), found.get("note")])
            yield within, {"metric": metric.name} | found | {"note": ", ".join(notes)}
        else:
            yield within, f"no instance has a {metric.name} on both sides"


def _other_keys(study: Study, key: str, sides: Sequence[Study]) -> list[str]:
    """Those that must be equal on both sides. An experiment or an option sets keys of its own."""

    def is_set_by_key(other: str) -> bool:
        if key == "condition.label":
            return other in study.analysis.in_label
        if any(len({row.get(other) for row in side.rows}) > 1 for side in sides):
            return False
        if is_option(study.settings, key):
            return family(other) != "model"
        is_renamed = {key, other} <= set(_NAMES) or family(key).startswith("team.")
        return family(other) == family(key) and (is_renamed or other.startswith(f"{key}."))

    keys = dict.fromkeys(["model", "condition", *study.swept])
    return [other for other in keys if other != key and not is_set_by_key(other)]


def _label(study: Study, values: Json, row: Row) -> str:
    spelt = study.analysis.in_label
    if "condition" in values and not set(spelt) & set(study.swept) - values.keys():
        rest = {key: value for key, value in values.items() if key not in spelt}
        values = {"model": rest.pop("model")} if "model" in rest else {}
        values |= {"condition": row.get("condition.label")} | rest
    return " ".join(study.named(key, value) for key, value in values.items())


def _remarks(study: Study, rows: Sequence[Row]) -> list[str]:
    runs = {run.id: run for _, run in rows}.values()
    errors = sum(not run.is_ok for run in runs)
    filtered = sum(run.result.get("cause") == "filtered" for run in runs)
    counts = [f"{errors} in error"] * bool(errors) + [f"{filtered} filtered"] * bool(filtered)
    changed = [f"{count(len(tasks), 'task')} changed" for tasks in [changed_tasks(rows)] if tasks]
    return (
        ["flagged"] * any(run.flags for run in runs)
        + counts
        + changed
        + study.analysis.remarks(rows)
    )
