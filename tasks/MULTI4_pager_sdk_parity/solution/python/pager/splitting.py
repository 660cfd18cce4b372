import re

from .limits import EmptyMessage, Part«", TooLong" if overflow == "refuse" else ""»

WHITE = " \t\r\n"


def _size(text):
    return «{"code_points": "len(text)", "utf8_bytes": "len(text.encode())", "utf16_units": 'len(text.encode("utf-16-le")) // 2'}[unit]»


def _first_cut(text, limit):
    fits = [at for at in range(1, min(limit, len(text)) + 1) if _size(text[:at]) <= limit]
«% if cut != "anywhere" %»
    fits = [at for at in fits if text[at : at + 1] in ("", " ")«' or text[at - 1] == "-"' if cut == "space_or_hyphen" else ""»] or fits
«% endif %»
    return fits[-1]


def _tag(at, count):
    left = count - 1 - at
    return «{"of_total": 'f"{at + 1}/{at + 1 + left}"', "countdown": 'f"+{left}" if left else "END"', "letters": '"ABCDEFGHI"[at] + ("" if left else ".")'}[tags]»


def split(text, limits):
    """Cuts a message into the parts that a pager can show."""
    limits.check()
    line_break = «{"space": " ", "slash": " / ", "kept": "\n"}[newlines]|json»
    text = re.sub(f"[{WHITE}]+", lambda run: line_break if "\n" in run[0] else " ", text.strip(WHITE))
    if not text:
        raise EmptyMessage
    pages = []
    while text:
        at = _first_cut(text, limits.size)
        pages.append(text[:at].rstrip(WHITE))
        text = text[at:].lstrip(WHITE)
    if len(pages) > limits.parts:
        «{"refuse": "raise TooLong(len(pages))", "keep_head": "del pages[limits.parts :]", "keep_ends": "del pages[limits.parts - 1 : -1]"}[overflow]»
    return [Part(_tag(at, len(pages)), page) for at, page in enumerate(pages)]
