«% extends "workspace/ridership/join.py" %»
«% block join %»
def _taps_that_count(taps):
    last = {}
    for tap in sorted(taps, key=lambda tap: (tap["at"], tap["tap"])):
«% if repeats == "all_count" %»
        yield tap
«% else %»
        key = tap["card"], tap["vessel"]
        if key not in last or (tap["at"] - last[key]).total_seconds() > «repeat_seconds»:
            yield tap
«% if repeats == "since_counted" %»
            last[key] = tap["at"]
«% else %»
        last[key] = tap["at"]
«% endif %»
«% endif %»


def _pier(at, departures):
    found = [d for d in departures if d["at"].date() == at.date()«{"last_departed": ' and d["at"] <= at', "next_departure": ' and d["at"] >= at', "nearest": ""}[stop_match]»]
    return min(found, key=lambda d: (abs(d["at"] - at), d["at"]))["pier"] if found else None


def boardings(sources, load_day):
    """The boardings, and the taps that are held for somebody to look at."""
    fleet, duties = group_by(sources.vessels, "vessel"), group_by(sources.duties, "vessel")
    departures, passes = group_by(sources.departures, "vessel"), group_by(sources.passes, "card")
    joined, held = [], []
    for tap in _taps_that_count(sources.taps):
        at, vessel = tap["at"], tap["vessel"]
        if vessel not in fleet:
            held.append({"tap": tap["tap"], "reason": "unknown_vessel"})
            continue
        day = «{"day_of_travel": "at.date()", "month_start": "at.date().replace(day=1)", "load_day": "load_day"}[pass_date]»
        valid = (p["class"] for p in passes[tap["card"]] if p["first_day"] <= day <= p["last_day"])
        kind = next(valid, "adult")
«% if crew != "own_class" %»
        if kind == "crew":
            «"continue" if crew == "excluded" else 'kind = "adult"'»
«% endif %»
        covering = sorted((d["start"], d["route"]) for d in duties[vessel] if d["start"] <= at < d["end"])
«% if overlap == "ambiguous" %»
        if len(covering) > 1:
            held.append({"tap": tap["tap"], "reason": "two_duties"})
            continue
«% endif %»
        if not covering:
«% if no_duty == "held" %»
            held.append({"tap": tap["tap"], "reason": "no_duty"})
«% endif %»
            «'covering = [(at, "UNASSIGNED")]' if no_duty == "unassigned" else "continue"»
        route = covering[«-1 if overlap == "latest_start" else 0»][1]
        joined.append(_boarding(tap, route, _pier(at, departures[vessel]), kind))
    return joined, held
«% endblock %»
