"""Release 0.1.0 stored most headers in clear. Their values must not spread from its files."""

import json
from pathlib import Path

import yaml

from leaderboard.folders import CONFIG, JOURNAL, RESULT, Json
from runner import secrets


def without_headers(result: Json) -> Json:
    """A stored result with no header's value, also where a provider's error repeats one."""
    parts = {key: result[key] for key in result.keys() & {"config", "provenance"}}
    hidden: Json = secrets.with_headers_hidden(parts)
    if hidden == parts:
        return result
    error = result.get("error")
    return result | hidden | {"error": secrets.scrub(error) if isinstance(error, str) else error}


def hide_headers_in(copies: Path) -> None:
    """Take the values of headers out of a folder with copies of a run's files."""

    def holds_headers(path: Path) -> bool:
        return path.is_file() and b"headers" in path.read_bytes().lower()

    def clean_line(line: bytes) -> bytes:
        try:
            entry = json.loads(line)
            sent = secrets.with_headers_hidden(entry["sent"])
        except (ValueError, KeyError, TypeError):
            return line
        return line if sent == entry["sent"] else f"{json.dumps(entry | {'sent': sent})}\n".encode()

    if holds_headers(path := copies / CONFIG):
        config = secrets.with_headers_hidden(yaml.safe_load(path.read_bytes()))
        path.write_text(yaml.safe_dump(config, sort_keys=False))
    if holds_headers(path := copies / RESULT):
        path.write_text(json.dumps(without_headers(json.loads(path.read_bytes())), indent=1) + "\n")
    if holds_headers(path := copies / JOURNAL):
        path.write_bytes(b"".join(map(clean_line, path.read_bytes().splitlines(keepends=True))))
