"""One bird's captures, for the letter that goes to whoever finds its ring."""

import sqlite3
import sys
from contextlib import closing
from datetime import date

from returns import fields

QUERY = "SELECT day, station, species, mass_dg FROM capture WHERE ring = ? ORDER BY day"


def history(database, ring):
    with closing(sqlite3.connect(database)) as connection:
        captures = connection.execute(QUERY, [fields.ring(ring)]).fetchall()
    if not captures:
        return [f"We have no record of {ring}."]
    first = date.fromisoformat(captures[0][0])
    lines = []
    for day, station, species, mass_dg in captures:
        mass = "not weighed" if mass_dg is None else f"{mass_dg / 10} g"
        age = (date.fromisoformat(day) - first).days
        lines.append(f"{day} {species} at {station}, {mass}, {age} days after ringing")
    return lines


if __name__ == "__main__":
    print("\n".join(history(*sys.argv[1:])))
