"""A sweep's parent run: its progress and spend, and at the end its summary and plots."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from generators.digest import digest
from leaderboard.folders.sweeps import Progress, Sweep, read_sweep
from leaderboard.text import count
from runner.tracking.contents import Contents, in_order, milliseconds
from runner.tracking.store import Store
from runner.tracking.traces import storable

_SWEEP, _PLOTTED = "coordbench.sweep", "coordbench.plotted"
_NOTE, _OUR_NOTE = "mlflow.note.content", "coordbench.note"
_SAMPLE = re.compile(r" seed \S+( repeat \d+)?")
_MOST_SETTINGS, _LONGEST_NOTE = 100, 4500
_SETTINGS_ON_TOP = 8


class Parent:
    """Without a record, it holds the runs of a folder that no recorded sweep has."""

    def __init__(self, store: Store, output_dir: Path, record: Path | None = None) -> None:
        self._store, self._output_dir, self._record = store, output_dir, record
        self._means = _Means()
        self._ended = self._errors = self._versions = 0
        self._cost: float | None = 0.0
        self._started = int(time.time() * 1000)
        self._run_id = self._benchmark = ""
        self._held: dict[str, str] = {}
        self._reported: dict[str, float] = {}

    @cached_property
    def keys(self) -> list[str]:
        return sweep.keys if (sweep := self._sweep()) else []

    def add(self, contents: Contents) -> None:
        """Every run of the sweep, also one that the store already has."""
        result = contents.result
        if not self._run_id:
            self._started = min(self._started, milliseconds(result.started))
        self._benchmark = result.benchmark
        self._ended += 1
        self._errors += result.status != "ok"
        self._versions ^= int(digest([contents.version, contents.name])[:16], 16)
        if result.status == "ok":
            cost = result.metrics.get("total_cost_usd")
            self._cost = None if cost is None or self._cost is None else self._cost + cost
            self._means.add(contents)

    def run_id(self) -> str:
        """A sweep that is resumed finds its parent again, also after the project has moved."""
        if self._run_id:
            return self._run_id
        store, sweep = self._store, self._sweep()
        if self._record:
            key = digest([os.path.relpath(self._output_dir), self._record.name])[:16]
        else:
            key = digest(str(self._output_dir.resolve()))[:16]
        name = storable(_name(sweep) if sweep else f"from {self._output_dir.resolve().name}")
        with store.lock:
            found = store.find(_SWEEP, key) or [
                store.client.create_run(store.experiment, self._started, {_SWEEP: key}, name)
            ]
            info, self._held = found[0].info, found[0].data.tags
            if info.lifecycle_stage != "active":
                store.client.restore_run(info.run_id)
            store.client.update_run(info.run_id, "RUNNING")
        self._run_id, self._started = str(info.run_id), info.start_time
        return self._run_id

    def report(self) -> None:
        if sweep := self._sweep():
            self._log(self._figures(sweep.progress))

    def close(self) -> None:
        sweep = self._sweep()
        if not (sweep or self._run_id):
            return
        progress = sweep.progress if sweep else Progress("", "", 0, 0)
        figures = self._figures(progress)
        self._log(figures | (dict(self._means.metrics()) if sweep else {}))
        tags = {"stopped_by": storable(progress.stopped_by or "")[:4000]}
        tags = {key: value for key, value in tags.items() if value or key in self._held}
        held = self._held.get(_NOTE)
        if sweep and (held is None or digest(held)[:16] == self._held.get(_OUR_NOTE)):
            note = self._note(figures)  # One that a user has edited stays.
            tags |= {_NOTE: note, _OUR_NOTE: digest(note)[:16]}
        status = "FINISHED" if figures["progress"] == 1 else "KILLED"
        if sweep and sweep.state == "running" and not progress.ending:
            status = "RUNNING"
        with self._store.lock:
            self._store.add(self.run_id(), tags=tags)
            self._store.client.set_terminated(
                self.run_id(),
                "FAILED" if figures["jobs_failed"] else status,
                int(progress.updated * 1000) or None,
            )
        if self._means.settings:
            # MLflow shows it above every page of the experiment, so it must stay small.
            shown = min(self._means.settings, _SETTINGS_ON_TOP)
            heading = f"Latest sweep: means of {shown} of {count(self._means.settings, 'setting')}"
            self._store.show("\n".join(islice(self._means.table(heading, 3), 2 + shown)))

    def plot(self) -> str | None:
        """Gives why it failed. Another process draws, so that this one never holds pandas."""
        is_drawn = self._held.get(_PLOTTED) == str(self._versions)
        if is_drawn or not (self._record and self._run_id) or self._means.settings < 2:
            return None
        with tempfile.TemporaryDirectory() as folder:
            command = [
                sys.executable,
                "-P",
                "-m",
                "runner.tracking.plots",
                f"{self._record}",
                folder,
            ]
            done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
            if done.returncode:
                cause = done.stderr.strip().rpartition("\n")[2] or "their process was killed"
                return f"MLflow lacks the sweep's plots: {cause}"
            with self._store.lock:
                self._store.client.log_artifacts(self._run_id, folder)
                self._store.add(self._run_id, tags={_PLOTTED: str(self._versions)})
        return None

    def _sweep(self) -> Sweep | None:
        return read_sweep(self._record) if self._record else None

    def _figures(self, progress: Progress) -> dict[str, float]:
        """The record is written once a second, so it may be behind the runs."""
        failed = max(progress.errors, self._errors)
        finished = max(progress.finished, self._ended - self._errors)
        jobs = max(progress.jobs, finished + failed)
        figures = {
            "jobs": jobs,
            "jobs_finished": finished,
            "jobs_failed": failed,
            "progress": min(1, (finished + failed + sum(progress.running.values())) / (jobs or 1)),
            "total_cost_usd": self._cost,
        }
        if self._record:
            figures |= {
                "calls": progress.calls,
                "unpriced_calls": progress.unpriced_calls,
                "spent_usd": progress.spent_usd,
                "budget_usd": progress.budget_usd,
            }
        return {name: round(value, 9) for name, value in figures.items() if value is not None}

    def _log(self, figures: dict[str, float]) -> None:
        """A metric's step is the seconds since the sweep first began."""
        run_id, now = self.run_id(), int(time.time() * 1000)
        step = max(0, now - self._started) // 1000
        points = [
            (k, value, step) for k, value in figures.items() if self._reported.get(k) != value
        ]
        with self._store.lock:
            self._store.add(run_id, points, now)
        self._reported |= figures

    def _note(self, figures: dict[str, float]) -> str:
        note = (
            f"{figures['jobs_finished']:,} of {count(int(figures['jobs']), 'job')} finished, and "
            f"{figures['jobs_failed']:,} failed. Below are the means of each setting's runs. "
            f"[See each run]({self._store.page(self._benchmark).lstrip('/')}).\n\n"
        )
        for line in self._means.table("Setting"):
            if len(note + line) > _LONGEST_NOTE:
                return f"{note}\nFor the other settings, run `python -m leaderboard report`."
            note += f"{line}\n"
        return note


class _Means:
    """Over the seeds, repeats and tasks of each setting. Flagged runs are kept apart."""

    def __init__(self) -> None:
        self._runs = Counter[str]()
        self._sums: dict[str, dict[str, list[float]]] = defaultdict(dict)

    @property
    def settings(self) -> int:
        return len(self._runs)

    def add(self, contents: Contents) -> None:
        name = contents.name.removeprefix(f"{contents.result.config.get('task')} ")
        setting = _SAMPLE.sub("", name, 1) + " (flagged)" * bool(contents.flags)
        self._runs[setting] += 1
        for key, value in contents.scores.items():
            total, number = self._sums[key].get(setting, (0, 0))
            self._sums[key][setting] = [total + value, number + 1]

    def metrics(self) -> Iterator[tuple[str, float]]:
        for setting in sorted(self._runs, key=in_order)[:_MOST_SETTINGS]:
            words = re.sub(r"[^\w .-]+", "_", re.sub(r"[()]", "", setting))[:150].strip(". ")
            for key in self._sums:
                if (mean := self._mean(key, setting)) is not None:
                    yield f"{key}/{words}" if self.settings > 1 else key, mean

    def table(self, heading: str, most_metrics: int | None = None) -> Iterator[str]:
        keys = list(self._sums)[:most_metrics]
        yield f"| {'&emsp; | '.join(map(_literal, [heading, 'Runs', *keys]))} |"
        yield "|---" * (2 + len(keys)) + "|"
        for setting in sorted(self._runs, key=in_order):
            means = (self._mean(key, setting) for key in keys)
            cells = ["" if mean is None else f"{mean:.3g}" for mean in means]
            yield f"| {' | '.join([_literal(setting), str(self._runs[setting]), *cells])} |"

    def _mean(self, key: str, setting: str) -> float | None:
        total, number = self._sums[key].get(setting, (0, 0))
        return total / number if number else None


def _name(sweep: Sweep) -> str:
    """What varies comes first, as MLflow's table shows only the start of a name."""
    swept = [line for line in sweep.overrides if line.lstrip("+").partition("=")[0] in sweep.keys]
    words = [line.lstrip("+") for line in dict.fromkeys([*swept, *sweep.overrides])]
    return " ".join(word.removeprefix("experiment=") for word in words)[:200] or "sweep"


def _literal(text: str) -> str:
    """As text in a Markdown table, whatever it holds."""
    return re.sub(r"[^\w ,=-]|(?<![^\W_])_|_(?![^\W_])", lambda one: f"&#{ord(one[0])};", text)
