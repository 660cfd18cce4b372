"""Compares what the work gave with what is right. This happens on the host."""

import csv
import io
import json
import math
from dataclasses import dataclass
from typing import Any, Literal

import yaml

Format = Literal["json", "jsonl", "yaml", "csv"]


class CheckFailedError(Exception):
    """The work is wrong. The message is the check's detail."""


@dataclass(frozen=True, eq=False)
class Raised:
    """An exception in place of a result. Expected, it also matches subclasses and any message."""

    name: str
    message: str = ""
    bases: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Raised):
            return False
        return self.name in (other.name, *other.bases) or other.name in self.bases

    def __bool__(self) -> bool:
        # Else a crash would pass for "yes" or for "no".
        raise CheckFailedError(f"got {self!r}")

    def __repr__(self) -> str:
        return f"a raised {self.name}" + (f" ({self.message})" if self.message else "")


def expect(condition: object, otherwise: str) -> None:
    """Fail the check, with this detail, unless the condition holds."""
    if not condition:
        raise CheckFailedError(otherwise)


def expect_equal(got: object, want: object, what: str = "result", *, within: float = 0) -> None:
    """Fail the check at the first difference. A tuple equals a list, but `true` is not 1."""
    if difference := _difference(got, want, within):
        raise CheckFailedError(f"{what}{difference}")


def parse(text: str, format: Format) -> Any:
    """The work's text as data. CSV gives a dict for each row. Malformed text fails the check."""
    text = text.removeprefix("\ufeff")
    try:
        match format:
            case "json":
                return json.loads(text)
            case "jsonl":
                return [json.loads(line) for line in text.split("\n") if line.strip()]
            case "yaml":
                return _bounded(yaml.safe_load(text))
            case "csv":
                return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))
    except (ValueError, RecursionError, yaml.YAMLError, csv.Error) as error:
        raise CheckFailedError(f"not valid {format}: {error}, in {brief(text)}") from error
    raise ValueError(f"there is no format {format!r}: use json, jsonl, yaml or csv")


def brief(value: object, width: int = 90) -> str:
    text = repr(value)
    return text if len(text) <= width else text[: width - 1] + "…"


def _bounded(document: object) -> object:
    """YAML's aliases can make a few lines stand for more values than the host could walk."""
    pending = [document]
    for _ in range(200_000):
        if not pending:
            return document
        value = pending.pop()
        if isinstance(value, dict | list | tuple):
            pending.extend(value.values() if isinstance(value, dict) else value)
        if len(pending) > 200_000:
            break
    raise ValueError("it holds too many values")


def _difference(got: Any, want: Any, within: float) -> str:
    if isinstance(want, dict) and isinstance(got, dict):
        if got.keys() != want.keys():
            missing, extra = [k for k in want if k not in got], [k for k in got if k not in want]
            return f": missing keys {brief(missing)}, extra keys {brief(extra)}"
        places = list(want)
    elif isinstance(want, list | tuple) and isinstance(got, list | tuple) and len(got) == len(want):
        places = list(range(len(want)))
    else:
        return "" if _same(got, want, within) else f": got {brief(got)}, expected {brief(want)}"
    for place in places:
        if difference := _difference(got[place], want[place], within):
            return f"[{place!r}]{difference}"
    return ""


def _same(got: Any, want: Any, within: float) -> bool:
    if isinstance(got, bool) != isinstance(want, bool):
        return False
    if within and isinstance(got, int | float) and isinstance(want, int | float):
        return math.isclose(got, want, rel_tol=0, abs_tol=within)
    return bool(got == want)
