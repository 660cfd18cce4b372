«% extends "workspace/reduce/export.py" %»
«% block export %»
import math


def dumps(name, events):
    """The run file's text. `events` is any iterable of `Event`."""
    file = {"format": 2, "run": name, "events": []}
«% if times == "offset_from_epoch" %»
    events = list(events)
    epoch = min((event.t for event in events), default=0)
    file["epoch"] = str(epoch)
«% endif %»
    for event in events:
        entry = {
            "t": «{"decimal_string": "str(event.t)", "seconds_and_nanos": "divmod(event.t, 10**9)", "offset_from_epoch": "event.t - epoch"}[times]»,
            "source": «{"decimal": "str(event.source)", "hex": 'f"{event.source:016x}"', "pixel_and_serial": '"{}-{}".format(*divmod(event.source, 2**35))'}[source]»,
        }
        if math.isfinite(event.flux):
            entry["flux"] = event.flux
«% if bad_flux != "omitted" %»
        else:
            entry["flux"] = «"None" if bad_flux == "null" else '"dropped" if math.isnan(event.flux) else "saturated"'»
«% endif %»
        file["events"].append(entry)
    return json.dumps(file, allow_nan=False)
«% endblock %»
