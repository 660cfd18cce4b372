"""Runs the tests that a workspace comes with, on the reference solution."""

import re
import shlex
from collections.abc import Iterator
from pathlib import PurePosixPath

from generators.base import as_tree
from generators.gate.report import Failure
from generators.sandbox import CommandResult, File, SandboxFactory, Tree, WreckedError
from generators.task import Instance

SECONDS = 60
_SCRIPT = re.compile(r"test\.sh|tests?/(run|\w+\.sh)")
_FAILED_TEST = re.compile(r"^\s*(?:FAILED|ERROR|not ok \d+ -|--- FAIL:) (.+)", re.MULTILINE)


def own_test_failures(instance: Instance, factory: SandboxFactory) -> Iterator[Failure]:
    task = instance.task
    # In a testing task, the workspace holds only a stand-in for the code that the tests are for.
    correct = task.templates.files("variants", instance.params | {"fault": None})
    tree = instance.solved_tree() | as_tree(correct)
    for command in commands_for(tree):
        try:
            with factory(tree) as sandbox:
                fault = _fault(sandbox.run(command, timeout=SECONDS), task.wrong_tests)
        except WreckedError as error:
            fault = str(error)
        if fault:
            yield Failure("own-tests", f"`{command}` fails on the reference: {fault}")


def commands_for(tree: Tree) -> list[str]:
    match tree.get("Makefile"):
        case File(content) if re.search(rb"^test:", content, re.MULTILINE):
            return ["make test"]

    def folders(pattern: str) -> list[str]:
        paths = map(PurePosixPath, tree)
        return sorted({shlex.quote(str(path.parent)) for path in paths if path.match(pattern)})

    scripts = (path for path, file in tree.items() if isinstance(file, File) and file.executable)
    return [
        *(f"./{path}" for path in scripts if _SCRIPT.fullmatch(path)),
        *(f"python3 -m pytest -q {folder}" for folder in folders("test_*.py")),
        *(["node --test"] if folders("*.test.js") else []),
        *(f"cd {folder} && go test" for folder in folders("*_test.go")),
    ]


def _fault(result: CommandResult, wrong_tests: list[str]) -> str:
    if result.limit:
        return f"it hit the {result.limit} limit"
    if result.exit_code == 0:
        return ""
    if failed := _FAILED_TEST.findall(result.stdout):
        return "; ".join(t for t in failed if not any(name in t for name in wrong_tests))[:400]
    return f"exit code {result.exit_code}: {(result.stdout + result.stderr).strip()[-300:]!r}"
