"""Uncontracted braille. Maths stands between dollar signs."""

import unicodedata

from translator import tables
from translator.errors import (
    PassFailed,
    PrivateUseCharacter,
    TranslationError,
    UnclosedMaths,
    UnknownCharacter,
)

CAPITAL = "⠠"


def _cells(char, table, offset):
    if char.lower() in table:
        return (CAPITAL if char.isupper() else "") + table[char.lower()]
    kind = PrivateUseCharacter if unicodedata.category(char) == "Co" else UnknownCharacter
    raise kind(f"no cell for U+{ord(char):04X}", offset)


def _first_pass(text):
    offset, maths_from = 0, None
    for char in text:
        if char == "$":
            maths_from = offset if maths_from is None else None
        else:
            try:
                table = tables.load("literary" if maths_from is None else "maths")
                yield _cells(char, table, offset)
            except TranslationError as error:
                if maths_from is not None and b"$" not in text.encode()[offset:]:
                    raise UnclosedMaths("maths runs to the end", maths_from) from error
                raise
        offset += len(char.encode())
    if maths_from is not None:
        raise UnclosedMaths("maths runs to the end", maths_from)


def translate(text):
    try:
        return "".join(_first_pass(text))
    except TranslationError as error:
        raise PassFailed("pass 1") from error
