"""Format 1 holds the values of headers in clear. A store may be shared, so it never gets them."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from leaderboard.export.public import WITHHELD, names_headers
from leaderboard.journal import entries_in
from runner.config.stored import CONFIG
from runner.store.files import write_json
from runner.store.journal import JOURNAL
from runner.store.result import RESULT


def withhold_headers(artifacts: Path) -> None:
    config, result, journal = (artifacts / name for name in (CONFIG, RESULT, JOURNAL))
    values = without_headers(yaml.safe_load(config.read_bytes()))
    config.write_text(yaml.safe_dump(values, sort_keys=False), encoding="ascii")
    write_json(result, without_headers(json.loads(result.read_bytes())))
    if journal.is_file():
        entries = map(without_headers, entries_in(journal.read_bytes().splitlines()))
        journal.write_text("".join(f"{json.dumps(entry)}\n" for entry in entries), "ascii")


def without_headers(value: Any, is_header: bool = False) -> Any:
    if isinstance(value, Mapping):
        return {k: without_headers(v, is_header or names_headers(k)) for k, v in value.items()}
    if isinstance(value, list):
        return [without_headers(item, is_header) for item in value]
    return WITHHELD if is_header and not str(value).startswith("env:") else value
