from uplink.modem import MAX_BYTES

POINTS = "N NE E SE S SW W NW".split()


def weather(hour, celsius, hectopascals, wind_degrees, knots):
    wind = f"{POINTS[round(wind_degrees / 45) % 8]}{knots}" if knots else "CALM"
    return f"WX {hour:02}Z T{celsius:+.1f} P{hectopascals:.0f} {wind}"


def roll_call(present, away):
    """`away` maps a name to where that person has gone."""
    trips = "".join(f"; {name} at {place}" for name, place in sorted(away.items()))
    return f"ROLL {len(present)} on station{trips}"


def nest_counts(counts):
    """As few messages as will hold the counts of all colonies."""
    messages = []
    for colony, nests in sorted(counts.items()):
        item = f" {colony}={nests}"
        if not messages or len((messages[-1] + item).encode()) > MAX_BYTES:
            messages.append("NESTS")
        messages[-1] += item
    return messages
