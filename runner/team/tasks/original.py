"""A task in the original TeamBench's format. Its generator and scripts run only in containers."""

import json
import re
import stat
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from generators import textfiles
from generators.digest import digest
from generators.errors import TaskError
from generators.info import TaskInfo, category_named, read_yaml
from generators.sandbox import WORKSPACE, File, Tree
from leaderboard.folders import FORMAT_VERSION
from runner import sandbox
from runner.errors import JobError
from runner.store.files import require_known_format, write_json
from runner.store.result import read_result, write_result
from runner.team.config import TeamSettings
from runner.team.tasks.needs import PACKAGES, Needs, missed_in, package_names
from runner.team.tasks.original_grader import ADVICE, OriginalGrader, Trial, UnfitTaskError
from runner.team.tasks.original_scripts import DRIVERS, SECONDS, Scripts, below, scratch
from runner.team.tasks.source import REPORTS, SHORT_WORKSPACE, Digests, Problem
from runner.team.tasks.work import AGENT_REPORTS, decode, encode

_FOR_THE_GRADER = ("grade.sh", "expected.json", "task.yaml")
_KEPT = "instance.json"

_Made = dict[str, Any]
"""An instance as JSON: the trees `workspace`, `reports` and `texts`, and `folders`."""


class OriginalTask:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.parent.resolve() / folder.name
        self._root = self._folder.parents[1]
        self._generator = self._root / "generators" / f"gen_{folder.name.lower()}.py"
        self._trials: dict[object, Trial] = {}
        self.info = _read_info(self._folder)
        needed = ["grade.sh"] + ([] if self._generator.is_file() else ["spec.md", "brief.md"])
        if missing := [name for name in needed if not (folder / name).is_file()]:
            raise TaskError(f"{folder} has no {missing[0]}. Add it, or move the folder away.")

    def digests(self, seed: int) -> Digests:
        """Of the sources, since a script may write the time, and a sweep must find its runs."""
        makers, graders = self._source_digests
        return Digests(digest([makers, seed]), graders, None)

    def text_size(self, seed: int) -> int:
        texts = (self._folder / name for name in ("spec.md", "brief.md"))
        return sum(path.stat().st_size if path.is_file() else 10_000 for path in texts)

    def problem(self, seed: int, team: TeamSettings, run_folder: Path | None) -> Problem:
        """A run keeps its instance, and so meets the same one when it is resumed or regraded."""
        kept = run_folder / _KEPT if run_folder else None
        if kept and kept.is_file():
            require_known_format(made := json.loads(kept.read_bytes()), kept)
        else:
            made = self._make(seed, team)
        texts, workspace, reports = (decode(made[key]) for key in ("texts", "workspace", "reports"))
        spec, brief = (self._text(texts, name) for name in ("spec.md", "brief.md"))
        needs = Needs(self._scripts, workspace, (spec, brief))
        if team.task_texts == "static":
            spec, brief = (_decoded(self._files.get(name)) for name in ("spec.md", "brief.md"))
        software, seconds = needs.added_to(team.software), team.grader_seconds or SECONDS
        scripts = Scripts(self._folder, team.grading_limits, software, seconds)
        paths = tuple(p for p in (REPORTS, SHORT_WORKSPACE) if _is_named(p, f"{spec}\n{brief}"))
        given = [*package_names(software), *paths]
        if kept and not kept.is_file():
            write_json(kept, made := made | {"given": given})
        trial = self._trials.setdefault((digest([workspace, reports]), scripts), Trial())
        grader = OriginalGrader(scripts, needs, workspace, made["folders"], reports, trial)
        return Problem(
            self.info,
            spec,
            brief,
            below("corpus", texts) or below("corpus", self._files),
            workspace,
            grader.grade,
            software,
            folders=tuple(made["folders"]),
            paths=paths,
            outputs=("submission", *[AGENT_REPORTS] * (REPORTS in paths)),
            floor=partial(_floor, grader, run_folder),
            lacked=partial(missed_in, set(given) - set(made.get("given", ()))),
        )

    @property
    def _files(self) -> Tree:
        return _read(self._folder)

    @property
    def _scripts(self) -> Tree:
        """The task's own code that may run: with a generator, `setup.sh` does not."""
        unused = ("workspace/", "corpus/", *["setup.sh"] * self._generator.is_file())
        return {path: item for path, item in self._files.items() if not path.startswith(unused)}

    @cached_property
    def _source_digests(self) -> tuple[str, str]:
        files = dict(self._files)
        makers: list[object] = [{k: v for k, v in files.items() if k not in _FOR_THE_GRADER}]
        if self._generator.is_file():
            shared = sorted(self._generator.parent.glob("*.py"))
            own = [p for p in shared if p == self._generator or not p.name.startswith("gen_")]
            makers += [path.read_bytes() for path in own]
        helpers = [*sorted(self._root.glob("harness/*.sh")), *sorted(DRIVERS.glob("*.*")), PACKAGES]
        return digest([makers]), digest([files, [path.read_bytes() for path in helpers]])

    def _text(self, texts: Tree, name: str) -> str:
        item = texts.get(name) or self._files.get(name)
        if not isinstance(item, File):
            raise JobError(f"{self.info.task_id} has no {name}, and its generator gives none")
        return _decoded(item)

    def _make(self, seed: int, team: TeamSettings) -> _Made:
        scripts, command = Scripts(self._folder, team.grading_limits, team.software), None
        with scratch() as folder:
            if self._generator.is_file():
                driver = ["python3", "/drivers/generate.py", self._generator.stem]
                command = [*driver, str(seed), WORKSPACE, REPORTS, "/shared/texts"]
            else:
                sandbox.write_tree(given := below("workspace", self._files), folder / "workspace")
                for name in _folders_in(self._folder / "workspace"):
                    (folder / "workspace" / name).mkdir(parents=True, exist_ok=True)
                if "setup.sh" in self._files:
                    software = Needs(self._scripts, given).added_to(team.software)
                    scripts = Scripts(self._folder, team.grading_limits, software)
                    script = f"{scripts.inside}/setup.sh"
                    command = ["bash", script, WORKSPACE, REPORTS, "run", str(seed)]
            ran = scripts.run(command, folder, {}, grades=False) if command else None
            if ran and (ran.result is None or ran.result.exit_code):
                cause = str(ran).replace(str(seed), "SEED") if seed > 1 << 32 else ran  # Held out.
                advice = f" {ADVICE}" if ran.missed else ""
                raise JobError(f"{self.info.task_id} could not be set up ({cause}).{advice}")
            trees = {
                name: encode(_read(folder / name)) for name in ("workspace", "reports", "texts")
            }
            folders = _folders_in(folder / "workspace")
        return {"format_version": FORMAT_VERSION, "folders": folders, **trees}


def _floor(grader: OriginalGrader, run_folder: Path | None) -> float:
    try:
        return grader.floor()
    except UnfitTaskError as error:
        # An error never replaces a result. So one that an earlier release scored is flagged.
        if run_folder and (stored := read_result(run_folder)) and stored.status == "ok":
            details = stored.details | {"lacked": [str(error)]}
            write_result(run_folder, stored.model_copy(update={"details": details}))
        raise


def _decoded(item: object) -> str:
    content = item.content if isinstance(item, File) else b""
    return textfiles.decode(content, errors="replace", newline="")


def _is_named(path: str, text: str) -> bool:
    return bool(re.search(rf"(?<![\w/.]){path}\b", text))


def _read(folder: Path) -> Tree:
    def refuse(path: str) -> None:
        raise JobError(f"{path} of the task is no plain file, or is beyond the sandbox's limits")

    tree = sandbox.read_tree(folder.resolve(), on_skip=refuse)
    return {path: item for path, item in tree.items() if "__pycache__" not in path.split("/")}


def _folders_in(folder: Path) -> list[str]:
    entries = sandbox.walk(folder, 100) if folder.is_dir() and not folder.is_symlink() else ()
    return ["/".join([*e.parents, e.name]) for e in entries if stat.S_ISDIR(e.status.st_mode)]


def _read_info(folder: Path) -> TaskInfo:
    data = read_yaml(folder / "task.yaml") if (folder / "task.yaml").exists() else {}
    domain = str(data.get("domain") or "unknown")
    try:
        category = category_named(re.split(r"[\d_]", folder.name)[0])
    except TaskError:
        category = domain

    def words(key: str) -> tuple[str, ...]:
        value = data.get(key) or []
        return tuple(map(str, value if isinstance(value, list) else [value]))

    seconds = data.get("time_limit_sec", 900)
    if type(seconds) is not int or seconds < 1:
        raise TaskError(f"{folder}/task.yaml: `time_limit_sec` must be a whole number above 0.")
    difficulty = str(data.get("difficulty") or "unknown")
    return TaskInfo(
        folder.name,
        1,
        category,
        domain,
        difficulty,
        words("languages"),
        words("tags"),
        seconds,
        folder,
    )
