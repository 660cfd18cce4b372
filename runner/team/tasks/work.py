"""`work.json`: how a workspace differs from the generated one, and the attestation."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generators import textfiles
from generators.byproducts import without_byproducts
from generators.sandbox import File, Link, Tree
from leaderboard.folders import FORMAT_VERSION
from runner import sandbox
from runner.errors import UserError
from runner.store.files import require_known_format

WORK = "work.json"
AGENT_REPORTS = "agent_reports"
"""What roles see as /shared/reports. A run's own `reports` holds its score."""
_CACHES = {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis"}

Work = dict[str, Any]


def read_work(folder: Path, generated: Tree, limits: sandbox.Limits) -> Work:
    """The work in a run's folder, in which nothing may be running."""
    texts = (
        path.read_text(encoding="utf-8", errors="replace")
        for path in (folder / "spec.md", folder / "brief.md")
        if path.is_file()
    )
    left = without_byproducts(sandbox.read_tree(folder / "workspace", limits), generated, texts)
    return difference(generated, left) | {"attestation": read_attestation_text(folder)}


def read_outputs(folder: Path, names: Sequence[str], limits: sandbox.Limits) -> Work:
    """The part of the work that is in these folders of a run, but for the attestation."""
    places = (folder / name for name in names)
    tree = {
        f"{place.name}/{path}": item
        for place in places
        if place.is_dir() and not place.is_symlink()
        for path, item in sandbox.read_tree(place, limits).items()
    }
    tree.pop("submission/attestation.json", None)
    return {"outputs": encode(tree)} if names else {}


def read_attestation_text(folder: Path) -> str | None:
    """None where there is none. A link, a folder or a huge file reads as empty, which is bad."""
    try:
        content = sandbox.read_file(folder / "submission", "attestation.json")
    except FileNotFoundError:
        return None
    except OSError:
        return ""
    return textfiles.decode(content, errors="replace", newline="")


def difference(before: Tree, after: Tree) -> Work:
    def counts(path: str) -> bool:
        return not _CACHES.intersection(path.split("/")[:-1])

    changed = {path: item for path, item in after.items() if before.get(path) != item}
    return {
        "format_version": FORMAT_VERSION,
        "files": encode({path: item for path, item in changed.items() if counts(path)}),
        "deleted": sorted(path for path in before if path not in after and counts(path)),
    }


def laid_over(generated: Tree, work: Mapping[str, Any]) -> Tree:
    """Work may come from a stranger, so all of it is checked."""
    with _checked():
        require_known_format(dict(work), Path(WORK))
        files, deleted = decode(work["files"]), work["deleted"]
        if not isinstance(deleted, list) or not isinstance(work.get("attestation"), str | None):
            raise ValueError("`deleted` must be a list, and `attestation` text or null")
        for path in deleted:
            sandbox.check_paths({path: File(b"")})
        # Caches are left out of the work, so one may lie below what is now a file.
        kept = {
            path: item
            for path, item in generated.items()
            if path not in deleted and not any(str(up) in files for up in Path(path).parents)
        }
        sandbox.check_paths(tree := kept | files)
    return dict(sorted(tree.items()))


def outputs_of(work: Mapping[str, Any]) -> Tree:
    with _checked():
        sandbox.check_paths(tree := decode(work.get("outputs", {})))
    return tree


@contextmanager
def _checked() -> Iterator[None]:
    try:
        yield
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise UserError(f"the work cannot be laid over the workspace: {cause}") from None


def encode(tree: Tree) -> dict[str, dict[str, Any]]:
    return {path: _encode(item) for path, item in tree.items()}


def decode(files: Mapping[str, Mapping[str, Any]]) -> dict[str, File | Link]:
    return {path: _decode(stored) for path, stored in files.items()}


def _encode(item: File | Link) -> dict[str, Any]:
    if isinstance(item, Link):
        return {"link": item.target}
    try:
        stored = {"text": item.content.decode()}
    except UnicodeDecodeError:
        stored = {"base64": base64.b64encode(item.content).decode()}
    return stored | ({"executable": True} if item.executable else {})


def _decode(stored: Mapping[str, Any]) -> File | Link:
    executable = stored.get("executable") is True
    match stored:
        case {"link": str(target)} if target and "\0" not in target:
            return Link(target)
        case {"text": str(text)}:
            return File(text.encode(), executable)
        case {"base64": str(text)}:
            return File(base64.b64decode(text, validate=True), executable)
    raise ValueError("each file must hold `text`, `base64` or `link`")
