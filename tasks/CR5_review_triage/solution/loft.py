«% extends "workspace/loft.py" %»
«% block code %»
«% set mile = "YARDS_PER_MILE" if nits == "apply" else "YPM" %»
«% set key = "by_speed" if nits == "decline" else "_by_speed" %»
«mile» = 1760


def parse_ring(text):
    """The country, the year and the number of a ring such as `GB 24 N01234`."""
    country, year, number = text.split(«"" if scope == "apply" else '" "'»)
    return country, 2000 + int(year), number


def «"total_yards" if breaking == "apply" else "distance"»(miles, yards):
    """In yards."""
    return miles * «mile» + yards


def velocity(yards, seconds):
    """In yards a minute."""
    return «"round(yards * 60 / seconds, 3)" if conflict == "owner" else "yards * 60 / seconds"»


def «key»(bird):
    return -velocity(bird["yards"], bird["seconds"]), «'-bird["yards"]' if conflict == "seconded" else 'bird["ring"]'»


def ranking(birds):
    """The rings, the winner first. A bird that is not home has None for its seconds."""
«% if unproven == "apply" %»
    birds = [bird for bird in birds if bird["seconds"] is not None]
«% endif %»
    return [bird["ring"] for bird in sorted(birds, key=«key»)]
«% endblock %»
