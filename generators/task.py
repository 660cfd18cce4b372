"""A task in our format: one folder of templates, with a `generator.py` and a `checks.py`."""

from __future__ import annotations

import json
import sys
import traceback
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from generators.base import GeneratedTask, TaskGenerator
from generators.checks import Params
from generators.checks.declaring import Check, declared_in
from generators.digest import digest, folder_digest
from generators.errors import TaskError
from generators.info import TaskInfo
from generators.primitives import SeededRandom, stream
from generators.rendering import Templates
from generators.rules import Rules, Values

INTERFACE = "interface.md"
_DELETE = ".delete"


@dataclass(kw_only=True)
class Instance(GeneratedTask):
    """A generated task that knows how it is graded."""

    task: Task = field(repr=False, compare=False)
    visible: Values
    rules: Values

    @property
    def params(self) -> Values:
        return deepcopy(self.visible | self.expected)

    @property
    def grader_digest(self) -> str:
        return digest([self.params, self.task.source_digest, _vocabulary_digest()])


class Task(TaskGenerator):
    def __init__(self, info: TaskInfo) -> None:
        self.info = info
        self.task_id = info.task_id
        self.domain = info.domain
        self.difficulty = info.difficulty
        self.languages = list(info.languages)
        self.templates = Templates(info.folder)
        self._generator = _load(info.folder / "generator.py")
        self.rules = Rules(info.task_id, getattr(self._generator, "RULES", None))

    @cached_property
    def checks(self) -> list[Check]:
        return declared_in(_load(self.info.folder / "checks.py"))

    @property
    def wrong_tests(self) -> list[str]:
        """The names of the workspace's tests that are meant to disagree with the spec."""
        names = getattr(self._generator, "WRONG_TESTS", [])
        if not isinstance(names, list) or not all(isinstance(n, str) and n for n in names):
            raise TaskError("generator.py: WRONG_TESTS must be a list of the names of tests.")
        return names

    @cached_property
    def source_digest(self) -> str:
        return _first_digest(folder_digest(self.info.folder, without=["blind", INTERFACE]))

    def generate(self, seed: int, twin: int = 0) -> Instance:
        """A twin has the brief and workspace of twin 0, the instance itself, but other rules."""
        if type(seed) is not int or type(twin) is not int:
            raise TaskError("a seed and a twin must be whole numbers, such as 0.")
        return self.generate_with(seed, self.rules.draw(seed, twin))

    def generate_with(self, seed: int, rules: Values, *, other_details: bool = False) -> Instance:
        """The seed's instance, had it drawn these rules. With `other_details`, `hidden()` draws
        from a stream that no instance uses."""
        rules = deepcopy(rules)
        visible, derived = self._draws(seed, rules, other_details)
        params = visible | rules | derived
        workspace = self.templates.files("workspace", deepcopy(visible))
        solution = self.templates.files("solution", params)
        deletes = tuple(path.removesuffix(_DELETE) for path in solution if path.endswith(_DELETE))
        if absent := [path for path in deletes if path not in workspace]:
            raise TaskError(f"solution/{absent[0]}{_DELETE} names no file of the workspace.")
        has_interface = (self.info.folder / INTERFACE).is_file()
        return Instance(
            task_id=self.task_id,
            seed=seed,
            spec_md=self.templates.text("spec.md", params),
            brief_md=self.templates.text("brief.md", deepcopy(visible)),
            expected=rules | derived,
            workspace_files=workspace,
            corpus_files=self.templates.files("corpus", params),
            metadata={key: value for key, value in asdict(self.info).items() if key != "folder"},
            solution_files={p: text for p, text in solution.items() if not p.endswith(_DELETE)},
            solution_deletes=deletes,
            interface_md=self.templates.text(INTERFACE, params) if has_interface else None,
            task=self,
            visible=visible,
            rules=rules,
        )

    def params(self, seed: int) -> Values:
        """Those of the seed's instance, with no file rendered."""
        rules = self.rules.draw(seed)
        visible, derived = self._draws(seed, rules)
        return visible | rules | derived

    def _draws(
        self, seed: int, rules: Values, other_details: bool = False
    ) -> tuple[Values, Values]:
        visible, derived = self._draw("visible", stream(seed, self.task_id, "visible")), {}
        if hasattr(self._generator, "hidden"):
            rng = stream(seed, self.task_id, "guessed details" if other_details else "hidden")
            derived = self._draw("hidden", rng, Params(**deepcopy(visible | rules)))
        names = [*visible, *rules, *derived, "fault"]
        if twice := sorted({name for name in names if names.count(name) > 1}):
            raise TaskError(f"generator.py: the name {twice[0]!r} is taken. Choose another.")
        return visible, derived

    def _draw(self, function: str, rng: SeededRandom, *args: Params) -> Values:
        try:
            drawn = getattr(self._generator, function)(rng, *args)
            # Through JSON, so that a set, whose order differs between processes, is refused.
            values: Any = json.loads(json.dumps(drawn))
        except Exception as error:
            where = describe(error, self.info.folder)
            raise TaskError(f"{function}() must return a dict of JSON values: {where}") from error
        if not isinstance(values, dict):
            raise TaskError(f"generator.py: {function}() must return a dict.")
        return values


def describe(error: BaseException, folder: Path) -> str:
    """An exception on one line, with the last place in the task's own code that it came through."""
    frames = [(Path(f.filename), f.lineno) for f in traceback.extract_tb(error.__traceback__)]
    places = [f"{path.name}:{line}: " for path, line in frames if path.parent == folder]
    return f"{''.join(places[-1:])}{type(error).__name__}: {error}"


def _load(path: Path) -> ModuleType:
    module = ModuleType(f"_task_{digest(str(path))[:16]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up here.
    try:
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        raise TaskError(f"{path} cannot be loaded: {describe(error, path.parent)}") from error
    return module


@cache
def _vocabulary_digest() -> str:
    package = Path(__file__).parent
    code = folder_digest(package / "checks"), (package / "grading.py").read_bytes()
    return _first_digest(digest(code))


def _first_digest(current: str) -> str:
    """Code that was tidied but grades the same keeps its digest, so that stored grades stand."""
    return _same_graders().get(current, current)


@cache
def _same_graders() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name("same_graders.json").read_bytes()))
