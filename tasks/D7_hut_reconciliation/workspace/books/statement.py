import re
from dataclasses import dataclass
from datetime import date, datetime

from books.money import cents

FIELD = re.compile(r":(\d\d[A-Z]?):(.*)")
BALANCE = re.compile(r"([CD])\d{6}EUR([\d,]+)")
MOVEMENT = re.compile(r"(\d{6})(\d\d)(\d\d)(C|D|RC)([\d,]+)NTRF//(\w+)")
DETAILS = re.compile(r"/ACCT/(\w*)(?:/ORIG/(\w+))?/TEXT/(.*)")
KINDS = {"C": "credit", "D": "debit", "RC": "recall"}


class StatementError(Exception):
    pass


@dataclass(frozen=True)
class Line:
    bank_id: str
    kind: str
    value_date: date
    booked: date
    cents: int  # Never negative.
    account: str
    original: str | None
    text: str


def _fields(text):
    fields = []
    for row in text.splitlines():
        if match := FIELD.fullmatch(row):
            fields.append([match[1], match[2]])
        elif fields and row:
«% block continuation %»
            fields[-1][1] += " " + row
«% endblock %»
    return fields


def _groups(pattern, text):
    if not (match := pattern.fullmatch(text)):
        raise StatementError(f"cannot read {text!r}")
    return match.groups()


def _balance(text):
    sign, amount = _groups(BALANCE, text)
    return cents(amount) if sign == "C" else -cents(amount)


def _line(movement, details):
    value, month, day, kind, amount, bank_id = _groups(MOVEMENT, movement)
    value_date = datetime.strptime(value, "%y%m%d").date()
«% block booked %»
    booked = date(value_date.year, int(month), int(day))
«% endblock %»
    return Line(bank_id, KINDS[kind], value_date, booked, cents(amount), *_groups(DETAILS, details))


def parse(text):
    fields = _fields(text)
    tags = [tag for tag, _ in fields]
    if tags != ["60F", *["61", "86"] * (len(tags) // 2 - 1), "62F"]:
        raise StatementError("fields are missing or out of order")
    opening, *body, closing = (content for _, content in fields)
    lines = [_line(*pair) for pair in zip(body[::2], body[1::2])]
    moved = sum(line.cents if line.kind == "credit" else -line.cents for line in lines)
    if _balance(opening) + moved != _balance(closing):
        raise StatementError("the lines do not add up to the closing balance")
    return lines
