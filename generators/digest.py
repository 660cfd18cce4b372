"""Content digests: equal exactly when the content is."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from generators.sandbox import File, Link


def digest(value: object) -> str:
    """A digest of JSON values, bytes and trees. The order of a mapping's keys does not count."""
    text = json.dumps(value, sort_keys=True, check_circular=False, default=_encode)
    return hashlib.sha256(text.encode()).hexdigest()


def folder_digest(folder: Path, *, without: Sequence[str] = ()) -> str:
    files = {name: path.read_bytes() for name, path in source_files(folder, without=without)}
    return digest([files])


def source_files(folder: Path, *, without: Sequence[str] = ()) -> Iterator[tuple[str, Path]]:
    """Each file under a folder with its relative name, but for caches and the entries `without`."""
    for entry in sorted(folder.iterdir()) if folder.is_dir() else ():
        if entry.name in (*without, "__pycache__", ".pytest_cache", ".DS_Store"):
            continue
        if entry.is_dir():
            yield from ((f"{entry.name}/{name}", path) for name, path in source_files(entry))
        else:
            yield entry.name, entry


def _encode(value: object) -> object:
    match value:
        case bytes():
            return {"sha256": hashlib.sha256(value).hexdigest()}
        case File():
            return ["file", value.content, value.executable]
        case Link():
            return ["link", value.target]
    raise TypeError(f"{type(value).__name__} has no digest")
