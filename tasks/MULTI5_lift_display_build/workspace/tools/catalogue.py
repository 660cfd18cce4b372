"""Reads the catalogues."""

import re
from collections import namedtuple
from pathlib import Path

LINE = re.compile(r"(~?)([a-z][a-z0-9.]*)\s*=\s*(.*)")
Entry = namedtuple("Entry", "text draft")


class CatalogueError(Exception):
    pass


def read(path):
    entries = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        if not (match := LINE.fullmatch(line)):
            raise CatalogueError(f"{path}:{number}: expected `key = text`")
        draft, key, text = match.groups()
        if key in entries:
            raise CatalogueError(f"{path}:{number}: {key} is given twice")
        entries[key] = Entry(text, bool(draft))
    return entries


def read_all(folder):
    """Each locale's entries, by key."""
    catalogues = {path.stem: read(path) for path in sorted(Path(folder).glob("*.txt"))}
    if "en" not in catalogues:
        raise CatalogueError(f"{folder} has no en.txt")
    for locale, entries in catalogues.items():
        if strays := sorted(entries.keys() - catalogues["en"].keys()):
            raise CatalogueError(f"{locale} has keys that en lacks: {', '.join(strays)}")
    return catalogues
