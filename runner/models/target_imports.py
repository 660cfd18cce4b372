"""The user's own modules that a module imports. Their source is read, and none of it is run."""

import ast
import importlib.util
import inspect
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

import runner

_BESIDE_US = Path(runner.__file__).resolve().parents[1]
_OURS = [_BESIDE_US / name for name in ("runner", "dpbench", "generators", "leaderboard")]
_STANDARD = Path(sysconfig.get_path("stdlib")).resolve()
_INSTALLED = {"site-packages", "dist-packages"}


def own_imports(modules: Sequence[ModuleType]) -> set[Path]:
    """The files that these modules lead to, at any depth. An import in a function counts."""
    roots = [spec for module in modules if (spec := module.__spec__)]
    packages = {spec.name.partition(".")[0] for spec in roots}
    due = [*roots, *(spec for root in roots for spec in _along(root.parent or ""))]
    due += [spec for module in modules for spec in _held_by(module)]
    found: set[Path] = set()
    while due:
        spec = due.pop()
        path = _file(spec)
        if path and path not in found and _is_own(path, spec.name.partition(".")[0] in packages):
            found.add(path)
            due += [inner for name in _imported(path, spec.parent) for inner in _along(name)]
    return found - {_file(spec) for spec in roots}


def _file(spec: ModuleSpec) -> Path | None:
    path = Path(spec.origin).resolve() if spec.has_location and spec.origin else None
    return path if path and path.is_file() else None


def _is_own(path: Path, is_in_targets_package: bool) -> bool:
    if any(path.is_relative_to(folder) for folder in _OURS):
        return False
    if _INSTALLED & set(path.parts):
        return is_in_targets_package
    return not path.is_relative_to(_STANDARD)


def _along(name: str) -> Iterator[ModuleSpec]:
    """`a`, `a.b` and `a.b.c`, as far as they are modules. `find_spec("a.b")` would run `a`."""
    name, *parts = name.split(".")
    try:
        spec = importlib.util.find_spec(name)
    except (ImportError, ValueError):
        return
    if spec is None:
        return
    yield spec
    folders = list(spec.submodule_search_locations or ())
    for part in parts:
        name += f".{part}"
        inner = PathFinder.find_spec(part, folders)
        if inner and inner.origin and (spec := spec_from_file_location(name, inner.origin)):
            yield spec
        folders = [str(Path(folder, part)) for folder in folders]


def _held_by(module: ModuleType) -> Iterator[ModuleSpec]:
    """What it has imported under a name that it worked out, which its source does not show."""
    for value in list(vars(module).values()):
        if issubclass(type(value), ModuleType) or inspect.isfunction(value):
            spec = getattr(inspect.getmodule(value), "__spec__", None)
            # A package holds each of its modules that anyone has imported.
            if spec and not spec.name.startswith(f"{module.__name__}."):
                yield spec


def _imported(path: Path, package: str | None) -> Iterator[str]:
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):  # Compiled, or broken where it was never imported.
        return
    for node in ast.walk(tree):
        for name in _names_in(node):
            with suppress(ImportError):
                yield importlib.util.resolve_name(name, package)


def _names_in(node: ast.AST) -> Iterable[str]:
    match node:
        case ast.Import(names):
            return [alias.name for alias in names]
        case ast.ImportFrom(module, names, level):
            start = "." * level + (f"{module}." if module else "")
            return [start + alias.name for alias in names]
        case ast.Call(function, [ast.Constant(str(name)), *_]):
            if ast.unparse(function).endswith(("import_module", "__import__")):
                return [name]
    return []
