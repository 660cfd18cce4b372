import json
from collections import Counter
from dataclasses import replace

from tides.readings import parse_line

STATE = "state/progress.json"


class BackfillError(Exception):
    pass


def run(archive, surveys, limit):
    """One night's work. Returns the (gauge, day) pairs that it handled."""
    disk = archive.disk
    state = json.loads(disk.read(STATE)) if disk.names(STATE) else {}
    for gauge, offsets in surveys.items():
        used = {str(day): offset for day, offset in offsets.items()}
        progress = state.setdefault(gauge, {"surveys": used, "done": [], "suspect": False})
«% if resurvey != "carry_on" %»
        if progress["done"] and progress["surveys"] != used:
            «'progress.update(done=[], suspect=False)' if resurvey == "redo_gauge" else 'raise BackfillError(f"the surveys of {gauge} have changed")'»
«% endif %»
        progress["surveys"] = used

    files = archive.days()
    sizes = Counter(gauge for gauge, _ in files)
    files.sort(key=lambda f: «{"oldest_first": "(f[1], f[0])", "newest_first": "(-f[1].toordinal(), f[0])", "smallest_first": "(sizes[f[0]], f)"}[order]»)
    handled = []
    for gauge, day in files:
        progress = state[gauge]
        if len(handled) == limit or progress["suspect"] or str(day) in progress["done"]:
            continue
        readings, damaged = _read(archive, gauge, day)
        offset = _offset(surveys[gauge], day)
        if offset is not None«"" if damaged == "drop_line" else " and not damaged"»:
            archive.write(gauge, day, [_levelled(reading, offset) for reading in readings])
«% if damaged == "skip_gauge" %»
        progress["suspect"] = damaged
«% endif %»
        progress["done"].append(str(day))
        disk.write("state/next", json.dumps(state))
        disk.rename("state/next", STATE)
        handled.append((gauge, day))
    return handled


def _read(archive, gauge, day):
    readings, damaged = [], False
    for line in archive.lines(gauge, day):
        try:
            readings.append(parse_line(line))
        except ValueError:
            damaged = True
    return readings, damaged


def _offset(offsets, day):
    before = max((surveyed for surveyed in offsets if surveyed <= day), default=None)
    after = min((surveyed for surveyed in offsets if surveyed >= day), default=before)
    if before is None:
        return «{"first_survey": "offsets[after]", "unlevelled": "None", "zero": "0"}[before_first]»
«% if between == "interpolated" %»
    rise = (offsets[after] - offsets[before]) * (day - before).days
    return offsets[before] + rise // max(1, (after - before).days)
«% else %»
    return offsets[«"before" if between == "previous" else "after"»]
«% endif %»


def _levelled(reading, offset):
«% if manual == "kept" %»
    if reading.flag == "M":
        return reading
«% elif manual == "shifted" %»
    if reading.flag == "M":
        return replace(reading, level=reading.level + offset, flag="S")
    if reading.flag == "S":
        return reading
«% else %»
    if reading.flag == "M":
        reading = replace(reading, flag="")
«% endif %»
    return replace(reading, level=None if reading.raw is None else reading.raw + offset)
