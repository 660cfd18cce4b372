"""How well the loops close. A large error means a blunder in one of the loop's shots."""

import math

from survey.network import offset, positions


def misclosures(book, tolerance=0.05):
    """The shots that disagree with their stations' positions, worst first, with the metres."""
    found = positions(book)
    errors = []
    for shot in book.shots:
        if shot.start not in found:
            continue
        reached = [a + b for a, b in zip(found[shot.start], offset(shot))]
        error = math.dist(reached, found[shot.end])
        if error > tolerance:
            errors.append((shot, error))
    return sorted(errors, key=lambda pair: -pair[1])


def loose_stations(book):
    """Stations that no chain of shots joins to the first, usually through a misspelt name."""
    named = {name for shot in book.shots for name in (shot.start, shot.end)}
    return sorted(named - positions(book).keys())
