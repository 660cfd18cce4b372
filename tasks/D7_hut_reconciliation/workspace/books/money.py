import re


def cents(text):
    """The bank writes a decimal comma, and the ledger a point."""
    match = re.fullmatch(r"(\d+)(?:[.,](\d{0,2}))?", text)
    if not match:
        raise ValueError(f"{text!r} is not an amount")
    return int(match[1]) * 100 + int((match[2] or "").ljust(2, "0"))


def euros(amount):
    whole, part = divmod(abs(amount), 100)
    return f"{'-' if amount < 0 else ''}{whole}.{part:02}"
