"""Reads a book as the command line does."""

import re

from survey.book import read_book
from survey.output import plan, summary

import measure  # Whichever one the project has put on the path.


def read(lines):
    book = read_book("\n".join(lines))
    return {
        "measure": measure.VERSION[0],
        "ends": [shot.end for shot in book.shots],
        "lengths": [round(float(shot.length), 4) for shot in book.shots],
        "bearings": [round(float(shot.bearing), 4) for shot in book.shots],
        "bad_lines": book.bad_lines,
        "summary": summary(book),
        "plan": [float(n) for n in re.findall(r" (-?[\d.]+)", plan(book))],
    }
