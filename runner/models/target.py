"""Finding the Python object that `model.target` names."""

import functools
import hashlib
import importlib
import inspect
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from generators.digest import digest
from runner.errors import UserError
from runner.models.target_imports import own_imports
from runner.text import suggest


@functools.cache
def load_target(target: str) -> Any:
    found = _module(target)
    for name in target.rpartition(":")[2].split("."):
        if not hasattr(found, name):
            public = (item for item in dir(found) if not item.startswith("_"))
            raise UserError(f"model.target={target}: there is no {name}.\n{suggest(name, public)}")
        found = getattr(found, name)
    if not callable(found) and not hasattr(found, "generate_with_tools"):
        raise UserError(
            f"model.target={target} is a {type(found).__name__}.\n"
            "Name a function (system_prompt, user_prompt) or a ToolCallAdapter."
        )
    return found


def constructor_arguments(target: str, params: Mapping[str, Any]) -> dict[str, Any]:
    """`model.params`, for an adapter's class whose constructor takes arguments. They must fit."""
    found = load_target(target)
    if not (inspect.isclass(found) and hasattr(found, "generate_with_tools")):
        return {}
    signature = inspect.signature(found)
    arguments = dict(params) if signature.parameters else {}
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise UserError(
            f"model.target={target} cannot be made: {error}.\n"
            f"Its constructor takes {', '.join(signature.parameters)}. "
            "Give each as model.params.NAME=VALUE, or as roles.ROLE.params.NAME=VALUE."
        ) from None
    return arguments


@functools.cache
def source_digest(target: str) -> str:
    """A hash of the module that is named, and of the one that defines the object."""
    sources = hashlib.sha256()
    for module in _homes(target):
        if path := getattr(module, "__file__", None):
            sources.update(_source(Path(path)))
    return sources.hexdigest()


@functools.cache
def imports_digest(target: str) -> str | None:
    """A hash of the user's other modules that those two import. None where there are none."""
    sources = ((path.name, _source(path)) for path in own_imports(_homes(target)))
    hashes = [(name, hashlib.sha256(text).hexdigest()) for name, text in sources if text.strip()]
    return digest(sorted(hashes)) if hashes else None


def _homes(target: str) -> list[ModuleType]:
    modules = dict.fromkeys([_module(target), inspect.getmodule(load_target(target))])
    return [module for module in modules if module]


def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def _module(target: str) -> ModuleType:
    place, colon, name = target.rpartition(":")
    if not (place and colon and name):
        raise UserError(
            f"model.target={target} names no object.\n"
            "Write it as package.module:name or file.py:name."
        )
    folder = Path.cwd()
    if place.endswith(".py"):
        folder, place = Path(place).resolve().parent, Path(place).stem
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        module = importlib.import_module(place)
    except Exception as error:
        raise UserError(
            f"model.target={target} could not be imported: {type(error).__name__}: {error}\n"
            "Run from the folder that holds it, or put that folder on PYTHONPATH."
        ) from None
    if ".py:" in target and Path(module.__file__ or "").resolve().parent != folder:
        raise UserError(
            f"model.target={target}: another module is called {place}.\nRename the file."
        )
    return module
