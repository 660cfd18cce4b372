"""A run counts for each setting that would have given the same run."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace

from leaderboard.reading import Json
from leaderboard.study.benchmarks import analysis_of
from leaderboard.study.keys import family
from leaderboard.study.rows import Row, Setting

Jobs = Mapping[str, Sequence[Json]]
"""By a run's place, the swept values of each job that asked for it."""


def shared(rows: Sequence[Row], jobs: Jobs) -> list[Row]:
    """The rows as they were stored come first."""
    stored = list(dict.fromkeys(row.setting for row in rows))
    served = {setting: _served(setting, stored) for setting in stored}
    changed: dict[tuple[object, ...], Setting] = {}
    more = []
    for setting, run in rows:
        others = served[setting]
        more += [Row(other, run) for other in others]
        # Only a sweep's record knows a setting of which every run is another setting's.
        asking = jobs.get(os.path.normpath(run.folder), ())
        swept = (
            {key for key in setting.open - {"model"} if len({one.get(key) for one in asking}) > 1}
            if asking[1:]
            else set()
        )
        for typed in asking:
            part, values = analysis_of(setting.benchmark).part(run, typed)
            values |= {key: value for key, value in typed.items() if key in swept}
            if not any(values.items() <= one.keys.items() for one in (setting, *others)):
                asked = replace(setting, keys=setting.keys | values)
                more.append(Row(changed.setdefault((setting, *values.items()), asked), part))
    return list({(row.setting, row.run.id): row for row in (*rows, *more)}.values())


def _served(setting: Setting, stored: Sequence[Setting]) -> list[Setting]:
    """It, with its open keys as in each other setting that agrees on all that it met."""
    apart = analysis_of(setting.benchmark).apart
    met = [key for key in setting.met & setting.keys.keys() if family(key) not in apart]
    unmet = sorted(setting.open)
    found = {tuple(map(setting.keys.get, unmet)): setting}
    for other in stored if unmet else ():
        if other.benchmark == setting.benchmark and _agree(setting, other, met, apart):
            keys = setting.keys | {key: other.keys[key] for key in unmet if key in other.keys}
            found.setdefault(tuple(map(keys.get, unmet)), replace(setting, keys=keys))
    return list(found.values())[1:]


def _agree(setting: Setting, other: Setting, met: Sequence[str], apart: Sequence[str]) -> bool:
    if any(other.keys.get(key, setting.keys[key]) != setting.keys[key] for key in met):
        return False
    # A parameter that only one of two models was given is a difference too.
    given = (key for key in setting.keys.keys() ^ other.keys.keys() if ".params." in key)
    seats = (key.partition(".params.")[0] for key in given if family(key) not in apart)
    return not any(f"{seat}.temperature" in setting.met for seat in seats)
