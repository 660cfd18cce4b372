"""Small helpers for text that a stranger may have written."""

import io
import json
import re
import sys
import unicodedata

# Controls, lone surrogates, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """Text that can forge no line and steer no terminal."""
    return _UNPRINTABLE.sub("\ufffd", text)


def printable(text: str) -> str:
    """As `one_line`, but line breaks and tabs stay."""
    return _UNPRINTABLE.sub(lambda found: found[0] if found[0] in "\n\t" else "\ufffd", text)


def tolerate_any_locale() -> None:
    """A letter that the terminal lacks is printed as its code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def shown(value: object) -> str:
    """A value as an error message quotes it."""
    text = json.dumps(value, default=str)
    return text if len(text) <= 80 else f"{text[:77]}..."


def slug(text: str) -> str:
    """A piece of a file's name that means nothing to a shell, a browser or a file system."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[^A-Za-z0-9.-]+|\.{2,}", "_", plain).strip("._-")[:80] or "model"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
