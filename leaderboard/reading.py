"""Strict JSON within stated limits."""

import json
import math
import stat
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from leaderboard.errors import LeaderboardError
from leaderboard.text import one_line, shown

Json = dict[str, Any]

MAX_BYTES = 256 * 2**20
MAX_BRACKETS = 10_000_000
MAX_DEPTH = 32
_LONGEST_NUMBER = 400


@dataclass(frozen=True)
class _Refused:
    """Stands where the parser met something that is not allowed, until its place is known."""

    why: str


def read_json(path: Path) -> Json:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise LeaderboardError(f"{path} is not a file.\nName a JSON file.")
        if status.st_size > MAX_BYTES:
            raise LeaderboardError(
                f"{path} has {status.st_size / 2**20:,.0f} MiB, and the limit is "
                f"{MAX_BYTES // 2**20}.\nExport it again with --transcripts none."
            )
        data = path.read_bytes()
    except OSError as error:
        raise LeaderboardError(f"{path} cannot be read: {error.strerror}.") from None
    try:
        return parse(data)
    except ValueError as error:
        raise LeaderboardError(f"{path}: {error}.\nExport it again, and do not edit it.") from None


def normalised(document: Json) -> Json:
    """As it will be read back."""
    value: Json = json.loads(json.dumps(document, allow_nan=False), parse_float=_plain_number)
    return value


def _plain_number(text: str) -> float:
    """1.0 is read as 1, so that equal files have one digest."""
    value = float(text)
    return int(value) if value.is_integer() else value


def parse(data: bytes) -> Json:
    if data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise ValueError(f"it opens more than {MAX_BRACKETS:,} brackets")
    refused: list[_Refused] = []

    def refuse(why: str) -> _Refused:
        refused.append(_Refused(why))
        return refused[-1]

    def number(text: str) -> float | _Refused:
        if len(text) > _LONGEST_NUMBER or not math.isfinite(float(text)):
            return refuse(f"is {text[:20]}, which is no finite number")
        return int(text) if text.lstrip("-").isdigit() else _plain_number(text)

    def fields(pairs: list[tuple[str, Any]]) -> Json | _Refused:
        if len(found := dict(pairs)) == len(pairs):
            return found
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        return refuse(f"has the key {shown(key)} twice")

    too_deep = ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
    try:
        value = json.loads(
            data,
            parse_int=number,
            parse_float=number,
            parse_constant=number,
            object_pairs_hook=fields,
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"broken JSON at {place} ({error.msg})") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not UTF-8 text") from None
    except RecursionError:
        raise too_deep from None
    if _is_too_deep(value):
        raise too_deep
    if refused:
        raise ValueError(next(_refusals(value, "")))
    if not isinstance(value, dict):
        raise ValueError("it holds no JSON object")
    return value


def _is_too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            item
            for outer in level
            for item in (outer.values() if type(outer) is dict else outer)
            if type(item) in (dict, list)
        ]
    return bool(level)


def _refusals(value: Any, place: str) -> Iterator[str]:
    if isinstance(value, _Refused):
        yield f"{one_line(place.lstrip('.'))[:200] or 'the top level'} {value.why}"
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _refusals(item, f"{place}.{key}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _refusals(item, f"{place}[{index}]")
