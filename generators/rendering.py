"""Renders a task's files. The delimiters are guillemets, which no programming language uses."""

import json
import shlex
import traceback
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from jinja2.ext import Extension
from jinja2.loaders import split_template_path

from generators.digest import source_files
from generators.errors import TaskError
from generators.textfiles import decode


class _KeepMinus(Extension):
    """Jinja would read the sign in `«-1»` as "strip the space before", and print 1."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return source.replace("«-", "« -")


class Templates:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            variable_start_string="«",
            variable_end_string="»",
            block_start_string="«%",
            block_end_string="%»",
            comment_start_string="«#",
            comment_end_string="#»",
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            extensions=[_KeepMinus],
        )
        self._jinja.filters |= {"json": _json, "py": _python, "sh": _shell}
        # Both draw from the global random state, which no seed controls.
        del self._jinja.filters["random"], self._jinja.globals["lipsum"]
        self._name_template = cache(self._jinja.from_string)
        self._listing = cache(partial(_listing, folder))

    def text(self, name: str, params: Mapping[str, Any]) -> str:
        try:
            return self._jinja.get_template(name).render(params)
        except jinja2.TemplateNotFound as error:
            raise TaskError(f"{error.name} is missing from {self._folder}.") from error
        except Exception as error:
            raise self._fault(name, error) from error

    def files(self, subfolder: str, params: Mapping[str, Any]) -> dict[str, str | bytes]:
        """Every file of a sub-folder by its rendered name. What is not UTF-8 is copied as it is."""
        files: dict[str, str | bytes] = {}
        for name, binary in self._listing(subfolder).items():
            source = f"{subfolder}/{name}"
            try:
                path = self._name_template(name).render(params) if "«" in name else name
            except Exception as error:
                raise self._fault(source, error) from error
            path = path.removesuffix(".tmpl")
            if path in files or {"", ".", ".."} & set(path.split("/")):
                raise TaskError(f"{source} gets the name {path!r}, which is taken or not relative.")
            files[path] = self.text(source, params) if binary is None else binary
        return files

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self._folder.joinpath(*split_template_path(name))
        return (decode(path.read_bytes()), str(path), None) if path.is_file() else None

    def _fault(self, name: str, error: Exception) -> TaskError:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename.endswith(name)]
        message = f"{name}{''.join(lines[-1:])}: {type(error).__name__}: {error}."
        if isinstance(error, jinja2.UndefinedError) and name.startswith(_VISIBLE_ONLY):
            message += " This file gets only what visible() returns, and no hidden parameter."
        return TaskError(message)


_VISIBLE_ONLY = ("brief.md", "workspace/", "probes/")


def _listing(folder: Path, subfolder: str) -> dict[str, bytes | None]:
    """Each file's name, with its bytes if it is no template."""
    return {name: _if_binary(path.read_bytes()) for name, path in source_files(folder / subfolder)}


def _if_binary(content: bytes) -> bytes | None:
    try:
        return content if "\0" in content.decode() else None
    except UnicodeDecodeError:
        return content


def _defined(value: object) -> object:
    return str(value) if isinstance(value, jinja2.Undefined) else value  # str() raises.


def _json(value: object, indent: int | None = None) -> str:
    return json.dumps(_defined(value), indent=indent, ensure_ascii=False)


def _python(value: object) -> str:
    return _json(value) if isinstance(value, str) else repr(_defined(value))


def _shell(value: object) -> str:
    return shlex.quote(str(value))
