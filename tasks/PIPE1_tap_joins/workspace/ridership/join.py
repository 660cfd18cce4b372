from collections import defaultdict


def group_by(rows, column):
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def _boarding(tap, route, pier, passenger_class):
    return {
        "tap": tap["tap"],
        "day": tap["at"].date().isoformat(),
        "route": route,
        "pier": pier,
        "class": passenger_class,
    }


«% block join %»
def boardings(sources, load_day):
    """The boardings, and the taps that are held for somebody to look at."""
    fleet = group_by(sources.vessels, "vessel")
    joined, held = [], []
    for tap in sorted(sources.taps, key=lambda tap: (tap["at"], tap["tap"])):
        if tap["vessel"] not in fleet:
            held.append({"tap": tap["tap"], "reason": "unknown_vessel"})
            continue
        joined.append(_boarding(tap, fleet[tap["vessel"]][0]["home_route"], None, "adult"))
    return joined, held
«% endblock %»
