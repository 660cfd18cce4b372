"""Text as other people's editors save it."""

import codecs
import io
from collections.abc import Generator
from typing import Any


def decode(data: bytes) -> str:
    """Decode UTF-8, or UTF-16 with a byte-order mark, to text with no mark and plain newlines."""
    text = _without_nul(data.decode(_encoding(data)))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decoded_lines(file: Any) -> Generator[str, None, None]:
    """As `decode`, for a binary file that may be too large to hold."""
    with io.TextIOWrapper(file, _encoding(file.peek(2))) as lines:
        yield from map(_without_nul, lines)


def _encoding(start: bytes) -> str:
    is_utf16 = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return "utf-16" if is_utf16 else "utf-8-sig"


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise UnicodeError("it contains NUL characters")
    return text
