from airplay import clocks
from airplay.playout import items


def _line(item, day, start, seconds):
    return {"day": day.isoformat(), "utc": clocks.stamp(start), "isrc": item.isrc, "seconds": seconds}


def build(zone, log):
    lines, queries = [], []
«% block before %»
«% endblock %»
    for item in items(log):
        if item.kind != "track":
            continue
        if not item.isrc:
            queries.append({"line": item.line, "reason": "no_isrc"})
            continue
«% block play %»
        start = clocks.to_utc(item.clock, zone)
        lines.append(_line(item, start.date(), start, item.seconds))
«% endblock %»
    return {"lines": lines, "queries": queries}
