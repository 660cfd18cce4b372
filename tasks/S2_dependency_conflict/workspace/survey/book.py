from dataclasses import dataclass, field

import measure


@dataclass(frozen=True)
class Shot:
    start: str
    end: str
    length: float
    bearing: float  # Clockwise from north.
    slope: float  # Positive going up.


@dataclass
class Book:
    shots: list[Shot] = field(default_factory=list)
    bad_lines: list[int] = field(default_factory=list)


«% block read %»
def read_book(text):
    book = Book()
    for number, line in enumerate(text.splitlines(), 1):
        fields = line.partition(";")[0].split()
        if not fields or fields[0].startswith("*"):
            continue
        shot = _shot(fields)
        if shot is None:
            book.bad_lines.append(number)
        else:
            book.shots.append(shot)
    return book


def _shot(fields):
    values = [measure.parse(text) for text in fields[2:]]
    if len(values) not in (3, 4) or None in values:
        return None
    length, bearing, slope, *back = values
    if back:
        bearing = measure.midway(bearing, back[0] + 180)
    return Shot(fields[0], fields[1], length, measure.wrap(bearing), slope)
«% endblock %»
