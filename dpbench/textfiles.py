"""Text as other people's editors save it."""

import codecs


def decode(data: bytes) -> str:
    """Decode UTF-8, or UTF-16 with a byte-order mark, to text with no mark and plain newlines."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    if "\0" in text:
        raise UnicodeError("it contains NUL characters")
    return text.replace("\r\n", "\n").replace("\r", "\n")
