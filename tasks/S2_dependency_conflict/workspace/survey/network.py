import math


def offset(shot):
    """East, north and up, from the shot's start to its end."""
    bearing, slope = math.radians(shot.bearing), math.radians(shot.slope)
    level = shot.length * math.cos(slope)
    return level * math.sin(bearing), level * math.cos(bearing), shot.length * math.sin(slope)


def positions(book):
    """Every station that is joined to the first, which is the origin. Loops are not adjusted."""
    if not book.shots:
        return {}
    found = {book.shots[0].start: (0.0, 0.0, 0.0)}
    known = 0
    while known < len(found):
        known = len(found)
        for shot in book.shots:
            for here, there, sign in ((shot.start, shot.end, 1), (shot.end, shot.start, -1)):
                if here in found and there not in found:
                    found[there] = tuple(a + sign * b for a, b in zip(found[here], offset(shot)))
    return found
