"""A task in the original TeamBench's format. Its generator and scripts run only in containers."""

import json
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from generators import textfiles
from generators.digest import digest
from generators.errors import TaskError
from generators.info import TaskInfo, category_named, read_yaml
from generators.sandbox import WORKSPACE, CommandResult, File, Tree, WreckedError
from generators.score import Attestation
from leaderboard.folders import FORMAT_VERSION
from runner import sandbox
from runner.errors import JobError
from runner.store.files import require_known_format, write_json
from runner.team.config import TeamSettings
from runner.team.containers.checkpoint import remove
from runner.team.containers.thread_pools import on_a_core
from runner.team.tasks.original_score import reported_score, shown_attestation, unfinished_score
from runner.team.tasks.source import Digests, Problem, Score
from runner.team.tasks.work import decode, encode

_DRIVERS = Path(__file__).with_name("drivers")
_REPORTS, _SUBMISSION, _TEXTS = "/shared/reports", "/shared/submission", "/shared/texts"
_FOR_THE_GRADER = ("grade.sh", "expected.json", "task.yaml")
_KEPT = "instance.json"
_SCRIPT_SECONDS = 300

_Made = dict[str, Any]
"""An instance as JSON: the trees `workspace`, `reports` and `texts`, and `folders`."""


@dataclass(frozen=True)
class _Ran:
    result: CommandResult | None
    """None if the container was wrecked."""
    lacks: list[str]

    @property
    def was_cut_short(self) -> bool:
        return self.result is None or self.result.limit is not None

    def __str__(self) -> str:
        if self.result is None:
            return "it broke its container"
        last_words = " ".join(self.result.stderr.split())[-400:]
        limit = f", at the limit on {self.result.limit}" if self.result.limit else ""
        return f"exit code {self.result.exit_code}{limit}: {last_words or 'no message'}"


class OriginalTask:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.parent.resolve() / folder.name
        self._root = self._folder.parents[1]
        self._generator = self._root / "generators" / f"gen_{folder.name.lower()}.py"
        self._inside = f"/suite/{folder.parent.resolve().name}/{folder.name}"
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
            if kept:
                write_json(kept, made)
        texts = decode(made["texts"])
        spec, brief = (self._text(texts, name) for name in ("spec.md", "brief.md"))
        corpus = _below("corpus", texts) or _below("corpus", self._files)
        grader = partial(self._grade, made)
        workspace = decode(made["workspace"])
        return Problem(self.info, spec, brief, corpus, workspace, grader, None, (*made["folders"],))

    @property
    def _files(self) -> Tree:
        return _read(self._folder)

    @cached_property
    def _source_digests(self) -> tuple[str, str]:
        files = dict(self._files)
        makers: list[object] = [{k: v for k, v in files.items() if k not in _FOR_THE_GRADER}]
        if self._generator.is_file():
            shared = sorted(self._generator.parent.glob("*.py"))
            own = [p for p in shared if p == self._generator or not p.name.startswith("gen_")]
            makers += [path.read_bytes() for path in own]
        helpers = [path.read_bytes() for path in sorted(self._root.glob("harness/*.sh"))]
        return digest([makers]), digest([files, helpers, (_DRIVERS / "prelude.sh").read_bytes()])

    def _text(self, texts: Tree, name: str) -> str:
        item = texts.get(name) or self._files.get(name)
        if not isinstance(item, File):
            raise JobError(f"{self.info.task_id} has no {name}, and its generator gives none")
        return textfiles.decode(item.content, errors="replace", newline="")

    def _make(self, seed: int, team: TeamSettings) -> _Made:
        with _scratch() as folder:
            command = None
            if self._generator.is_file():
                driver = ["python3", "/drivers/generate.py", self._generator.stem]
                command = [*driver, str(seed), WORKSPACE, _REPORTS, _TEXTS]
            else:
                sandbox.write_tree(_below("workspace", self._files), folder / "workspace")
                for name in _folders_in(self._folder / "workspace"):
                    (folder / "workspace" / name).mkdir(parents=True, exist_ok=True)
                if (self._folder / "setup.sh").is_file():
                    script = f"{self._inside}/setup.sh"
                    command = ["bash", script, WORKSPACE, _REPORTS, "run", str(seed)]
            ran = self._run(command, folder, team) if command else None
            if ran and (ran.result is None or ran.result.exit_code):
                cause = str(ran).replace(str(seed), "SEED") if seed > 1 << 32 else ran  # Held out.
                raise JobError(f"{self.info.task_id} could not be set up ({cause}). {_ADVICE}")
            trees = {
                name: encode(_read(folder / name)) for name in ("workspace", "reports", "texts")
            }
            folders = _folders_in(folder / "workspace")
        return {"format_version": FORMAT_VERSION, "folders": folders, **trees}

    def _grade(
        self, made: _Made, tree: Tree, state: Attestation, text: str | None, team: TeamSettings
    ) -> Score:
        attestation = shown_attestation(text if state == "pass" else None, self.info.task_id)
        ran, report = self._run_grader(made, tree, attestation, team)
        score = reported_score(report, state)
        if ran.lacks and not (score and score["workspace_passed"]):
            raise JobError(
                f"the grader of {self.info.task_id} lacks {', '.join(ran.lacks)}. {_ADVICE}"
            )
        if score:
            return score
        if ran.was_cut_short and tree != (untouched := decode(made["workspace"])):
            # If the grader can finish on the untouched workspace, the work is what hangs it.
            control = self._run_grader(made, untouched, attestation, team)[1]
            if reported_score(control, state):
                return unfinished_score(str(ran), state)
        raise JobError(f"the grader of {self.info.task_id} wrote no usable score.json ({ran})")

    def _run_grader(
        self, made: _Made, tree: Tree, attestation: str, team: TeamSettings
    ) -> tuple[_Ran, bytes | None]:
        reports = decode(made["reports"])
        reports.pop("score.json", None)
        command = [
            "bash",
            f"{self._inside}/grade.sh",
            WORKSPACE,
            _REPORTS,
            _SUBMISSION,
            self._inside,
        ]
        command += [f"{_REPORTS}/expected.json"] if "expected.json" in reports else []
        with _scratch() as folder:
            for name in made["folders"]:
                if not any(str(part) in tree for part in (Path(name), *Path(name).parents)):
                    (folder / "workspace" / name).mkdir(parents=True, exist_ok=True)
            sandbox.write_tree(tree, folder / "workspace")
            sandbox.write_tree(reports, folder / "reports")
            (folder / "submission/attestation.json").write_text(attestation, encoding="utf-8")
            ran = self._run(command, folder, team)
            with suppress(OSError):
                if ran.result and ran.result.limit != "time":
                    return ran, sandbox.read_file(folder / "reports", "score.json")
            return ran, None

    def _run(self, command: list[str], folder: Path, team: TeamSettings) -> _Ran:
        mounts = [sandbox.Mount(path, f"/shared/{path.name}", True) for path in folder.iterdir()]
        mounts += [sandbox.Mount(_DRIVERS, "/drivers"), *self._suite_mounts()]
        # Generators in this format may depend on the order of a set.
        env = {"BASH_ENV": "/drivers/prelude.sh", "PYTHONHASHSEED": "0"}
        limits, software = team.grading_limits, team.software
        with on_a_core(sandbox.command_sandbox(mounts, limits=limits, software=software)) as box:
            try:
                result = box.run(command, timeout=_SCRIPT_SECONDS, cwd="/suite", env=env)
                lacks = box.run("cat /tmp/.lacks").stdout.split()
            except WreckedError:
                return _Ran(None, [])
        for names in re.findall(r"ENVIRONMENT INCOMPLETE, missing:(.*)", result.stderr):
            lacks += names.split()
        return _Ran(result, sorted(set(lacks))[:10])

    def _suite_mounts(self) -> list[sandbox.Mount]:
        """The agent's code runs here too. So `.env` stays out, and a root of no suite."""
        folders = {self._folder.parent}
        if any((self._root / name).is_dir() for name in ("generators", "harness")):
            visible = (path for path in self._root.iterdir() if not path.name.startswith("."))
            folders |= {path for path in visible if path.is_dir() and not path.is_symlink()}
        return [sandbox.Mount(path, f"/suite/{path.name}") for path in sorted(folders)]


_ADVICE = "If a tool is missing, add team.packages=[DEBIAN_PACKAGE] or name a team.image."


@contextmanager
def _scratch() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="coordbench-"))
    try:
        for name in ("workspace", "reports", "submission", "texts"):
            (folder / name).mkdir()
        yield folder
    finally:
        remove(folder)


def _read(folder: Path) -> Tree:
    def refuse(path: str) -> None:
        raise JobError(f"{path} of the task is no plain file, or is beyond the sandbox's limits")

    tree = sandbox.read_tree(folder.resolve(), on_skip=refuse)
    return {path: item for path, item in tree.items() if "__pycache__" not in path.split("/")}


def _below(name: str, tree: Tree) -> Tree:
    prefix = f"{name}/"
    return {path[len(prefix) :]: item for path, item in tree.items() if path.startswith(prefix)}


def _folders_in(folder: Path) -> list[str]:
    entries = sandbox.walk(folder, 100) if folder.is_dir() and not folder.is_symlink() else ()
    return ["/".join([*e.parents, e.name]) for e in entries if stat.S_ISDIR(e.status.st_mode)]


def _read_info(folder: Path) -> TaskInfo:
    data = read_yaml(folder / "task.yaml")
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
