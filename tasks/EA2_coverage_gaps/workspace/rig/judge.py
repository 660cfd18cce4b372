"""Reads the rig's log: BEGIN and a name, then OUT and the two drive contacts at each tick."""

CONTACTS = {"11": "run", "10": "slow", "00": "stop"}


def observed(log):
    runs, current = {}, None
    for line in log.splitlines():
        word, _, rest = line.strip().partition(" ")
        if word == "BEGIN":
            current = runs[rest] = []  # A repeated run replaces the earlier one.
        elif word == "OUT" and current is not None:
            current.append(CONTACTS.get(rest, f"contacts {rest}"))
        elif word == "END":
            current = None
    return runs


def first_failure(ticks, outputs):
    if len(outputs) != len(ticks):
        return f"{len(outputs)} of {len(ticks)} ticks were run"
    for number, (tick, output) in enumerate(zip(ticks, outputs), 1):
        if tick.get("expect", output) != output:
            return f"tick {number} gave {output}, not {tick['expect']}"
    return None


def verdicts(vectors, log):
    runs = observed(log)
    for vector in vectors:
        yield vector["name"], first_failure(vector["ticks"], runs.get(vector["name"], []))
