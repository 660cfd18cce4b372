"""The stored work of a solver who did not write the task: a second solution that must pass."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from generators.errors import TaskError
from generators.info import read_yaml
from generators.sandbox import File, Link, Tree
from generators.task import Instance, Task

FORMAT_VERSION = 1
_CACHES = {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".git"}


@dataclass(frozen=True)
class BlindSolve:
    instance: Instance
    tree: Tree


def solve_path(task: Task) -> Path:
    return task.info.folder / "blind" / "solve.yaml"


def patch_of(instance: Instance, tree: Tree) -> dict[str, File | None]:
    """The text files that differ from the workspace, with None for those that are gone."""
    given = instance.workspace_tree()
    patch: dict[str, File | None] = {path: None for path in given if path not in tree}
    for path, file in sorted(tree.items()):
        is_cache = not _CACHES.isdisjoint(path.split("/"))
        if file != given.get(path) and isinstance(file, File) and _is_text(file) and not is_cache:
            patch[path] = file
    return patch


def save_solve(instance: Instance, tree: Tree) -> Path:
    patch = patch_of(instance, tree)
    record = {
        "format_version": FORMAT_VERSION,
        "label": "model-labelled",
        "seed": instance.seed,
        "rules": instance.rules,
        "executable": [path for path, file in patch.items() if file and file.executable],
        "patch": {path: file and file.content.decode() for path, file in patch.items()},
    }
    path = solve_path(instance.task)
    path.parent.mkdir(exist_ok=True)
    text = yaml.dump(record, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True)
    path.write_text(text, encoding="utf-8")
    return path


def load_solve(task: Task) -> BlindSolve | None:
    path = solve_path(task)
    if not path.is_file():
        return None
    match read_yaml(path):
        case {
            "format_version": 1,
            "seed": int(seed),
            "rules": dict(rules),
            "executable": list(executable),
            "patch": dict(patch),
        } if all(isinstance(text, str | None) for text in patch.values()):
            if not task.rules.allow(rules):
                raise TaskError("RULES have changed since the blind solve. Have it solved again.")
            instance = task.generate_with(seed, rules)
            tree: dict[str, File | Link] = instance.workspace_tree()
            for name, text in patch.items():
                tree.pop(name, None)
                if text is not None:
                    tree[name] = File(text.encode(), name in executable)
            return BlindSolve(instance, tree)
    raise TaskError(f"{path} is not a blind solve of format {FORMAT_VERSION}. Record it again.")


def _is_text(file: File) -> bool:
    return (
        b"\0" not in file.content and file.content.decode(errors="ignore").encode() == file.content
    )


class _BlockDumper(yaml.SafeDumper):
    """Writes files as blocks, so that the stored solve can be read."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
