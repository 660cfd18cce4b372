"""Race results for homing pigeons. The fastest bird wins, since every loft is at its own distance."""

«% block code %»
YPM = 1760


def parse_ring(text):
    """The country, the year and the number of a ring such as `GB 24 N01234`."""
    country, year, number = text.split(" ")
    return country, 2000 + int(year), number


def distance(miles, yards):
    """In yards."""
    return miles * YPM + yards


def velocity(yards, seconds):
    """In yards a minute."""
    return round(yards * 60 / seconds, 2)


def by_speed(bird):
    return -velocity(bird["yards"], bird["seconds"])


def ranking(birds):
    """The rings, the winner first. A bird that is not home has None for its seconds."""
    return [bird["ring"] for bird in sorted(birds, key=by_speed)]
«% endblock %»
