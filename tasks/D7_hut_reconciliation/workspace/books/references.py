"""Creditor references (ISO 11649): RF, two check digits, and our eight-digit number."""

import re

PATTERN = re.compile(r"RF\d{10}")
RF_AS_DIGITS = "2715"


def make(number):
    check = 98 - int(f"{number:08}{RF_AS_DIGITS}00") % 97
    return f"RF{check:02}{number:08}"


def is_valid(reference):
    return int(reference[4:] + RF_AS_DIGITS + reference[2:4]) % 97 == 1


def find(text):
    """The first thing in a payment's text that has the shape of a reference, or None."""
    match = PATTERN.search(text.upper())
    return match[0] if match else None
