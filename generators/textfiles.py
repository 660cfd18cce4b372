"""Text as other people's editors save it: in UTF-8, UTF-16 or UTF-32, with any line ending."""

import io
import json
from typing import Any


def open_text(file: Any, errors: str = "strict", newline: str | None = None) -> io.TextIOWrapper:
    """A buffered binary file as text, with no byte-order mark. The options are those of `open`."""
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors, newline)


def decode(data: bytes, errors: str = "strict", newline: str | None = None) -> str:
    return open_text(io.BufferedReader(io.BytesIO(data)), errors, newline).read()
