"""A study from output folders, MLflow or submissions."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from leaderboard.checking import check
from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import FIRST_STEP, StoredRun, each_once, runs_in
from leaderboard.export.tracked import runs_in_mlflow
from leaderboard.folders import RunFolder
from leaderboard.folders.sweeps import read_sweeps
from leaderboard.loading import submission_files
from leaderboard.metrics.metric import Metric
from leaderboard.reading import Json, read_json
from leaderboard.stats.original import is_ablation
from leaderboard.study.benchmarks import analysis_of
from leaderboard.study.benchmarks.base import SAMPLE
from leaderboard.study.models import Names, without_keys
from leaderboard.study.rows import Row, Run, Setting
from leaderboard.study.sharing import Jobs, shared
from leaderboard.study.study import FIGURE, Study

_ABOUT = ("attempt", "status", "error", "agent", "flags", "folder")
_GROUPS = ("model", "table", "experiment")
Found = tuple[Json, str, Sequence[str]]
"""A run's result, its place and its flags."""


class NoRunsError(LeaderboardError):
    """The source is one of the original's files, which hold scores and no configs."""


def load_study(*sources: str | os.PathLike[str], experiment: str | None = None) -> Study:
    """From `outputs`, by default. A URI or a `.db` file is an MLflow store."""
    stored: list[StoredRun] = []
    files: list[Path] = []
    folders: list[Path] = []
    for source in [os.fspath(source) for source in sources] or ["outputs"]:
        path = Path(source)
        if "://" in source or path.suffix == ".db":
            stored += runs_in_mlflow(source if "://" in source else f"sqlite:///{path}", experiment)
        elif not path.exists():
            raise LeaderboardError(f"{source} does not exist.\n{FIRST_STEP}")
        elif not path.is_dir():
            files.append(path)
        elif found := runs_in(path):
            stored += found
            folders.append(path)
        elif listed := submission_files(path):
            files += listed
        else:
            raise LeaderboardError(f"{source} holds no run and no submission.\n{FIRST_STEP}")
    own = list(map(_found, each_once(stored)))
    known = {result["run_id"] for result, *_ in own}
    submitted = (one for file in files for one in _submitted(file) if one[0]["run_id"] not in known)
    return _study([*own, *submitted], _jobs(folders))


def study_of(runs: Iterable[RunFolder], jobs: Jobs | None = None) -> Study:
    """Of runs that are open already. `jobs` has, by a run's place, each job's swept values."""
    return _study(list(map(_found, runs)), jobs or {})


def _found(run: RunFolder) -> Found:
    return {"metrics": {}, "details": {}} | run.result, run.place, run.format_1.flags


def _jobs(folders: Iterable[Path]) -> Jobs:
    jobs: dict[Path, list[Json]] = {}
    for sweep in (sweep for folder in folders for sweep in read_sweeps(folder)):
        for job in sweep.jobs:
            if folder := sweep.folder_of(job):
                plain = {k: v for k, v in job.values.items() if not isinstance(v, list | dict)}
                jobs.setdefault(folder, []).append(without_keys(plain))
    return {str(folder): own for folder, own in jobs.items()}


def _submitted(file: Path) -> Iterator[Found]:
    if is_ablation(document := read_json(file)):
        raise NoRunsError(f"{file} holds no configs.\nName output folders, MLflow or submissions.")
    check(document, file)
    analysis, agent = analysis_of(document["benchmark"]), document["agent"]
    for run in document["runs"]:
        result: Json = {"details": {}}
        result |= analysis.results(document, run)
        result["config"] |= {key: run[key] for key in ("seed", "repeat")}
        result |= {key: run.get(key) for key in ("status", "attempt", "started", "cause")}
        result |= {
            "run_id": run["id"],
            "benchmark": document["benchmark"],
            "error": run.get("cause"),
        }
        result |= {"agent": agent["title"], "agent_kind": agent["kind"]}
        yield result, str(file), run.get("flags", ())


def _study(found: Sequence[Found], jobs: Jobs) -> Study:
    choices = [
        _choices(result, jobs.get(os.path.normpath(place), ())) for result, place, _ in found
    ]
    names = Names(_chosen_models((result for result, *_ in found), choices))
    metrics: dict[str, dict[str, Metric]] = {}
    for name in dict.fromkeys(result["benchmark"] for result, *_ in found):
        own = [result for result, *_ in found if result["benchmark"] == name]
        for metric in analysis_of(name).metrics(own):
            metrics.setdefault(name, {}).setdefault(metric.name, metric)
    settings: dict[str, Setting] = {}
    runs: dict[Setting, list[Run]] = {}
    for (result, place, flags), chosen in zip(found, choices, strict=True):
        analysis, declared = analysis_of(result["benchmark"]), metrics[result["benchmark"]]
        values = analysis.values(result, [*declared.values()]) if result["status"] == "ok" else {}
        # Thousands of runs have a handful of settings, so each is worked out once.
        if (key := _setting_key(result, chosen, flags)) not in settings:
            settings[key] = _setting(result, names, chosen, bool(flags), declared)
        run = Run(result, place, analysis.sample_keys(result), values, tuple(flags))
        runs.setdefault(settings[key], []).append(run)
    rows = [
        Row(setting, run)
        for setting, own in runs.items()
        for run in analysis_of(setting.benchmark).distinct(own)
    ]
    typed = dict.fromkeys(key for own in jobs.values() for values in own for key in values)
    return Study(shared(rows, jobs), metrics, tuple(typed))


def _setting_key(result: Json, choices: Json, flags: Sequence[str]) -> str:
    config = {key: value for key, value in result["config"].items() if key not in SAMPLE}
    facts = ("model", "agents", "prompts", "version", "suite", "settings")
    provenance = list(map(result["provenance"].get, facts))
    return json.dumps([result["benchmark"], config, provenance, choices, bool(flags)])


def _setting(
    result: Json, names: Names, choices: Json, is_flagged: bool, metrics: Iterable[str]
) -> Setting:
    setting = analysis_of(result["benchmark"]).setting(result, names, choices)
    groups = {key: option for key, option in choices.items() if key not in (*SAMPLE, "seeds")}
    keys = {"benchmark": setting.benchmark} | setting.keys
    keys |= {key: option for key, option in groups.items() if key not in keys}
    keys |= {"condition.label": result["condition"], "flagged": is_flagged}
    keys["model"] += " (flagged)" * is_flagged
    # A key gives way to a column of the same name.
    moved = {key: f"config.{key}" for key in (*metrics, *FIGURE, *_ABOUT) if key in keys}
    return replace(
        setting,
        keys={moved.get(key, key): value for key, value in keys.items()},
        met=frozenset(moved.get(key, key) for key in setting.met) | {"flagged"},
    )


def _choices(result: Json, jobs: Sequence[Json]) -> Json:
    """A run that a later sweep reused has the name that it was asked for by."""
    stored: Json = result["provenance"].get("choices") or {}
    asked = {key: {str(values[key]) for values in jobs if key in values} for key in _GROUPS}
    return {key: names.pop() for key, names in asked.items() if len(names) == 1} | stored


def _chosen_models(results: Iterable[Json], choices: Iterable[Json]) -> Iterator[tuple[Json, str]]:
    for result, chosen in zip(results, choices, strict=True):
        seats = {f"roles.{seat}": one for seat, one in result["config"].get("roles", {}).items()}
        for key, model in (seats | {"model": result["config"]["model"]}).items():
            if key in chosen:
                yield model, chosen[key]
