«% extends "workspace/airplay/returns.py" %»
«% block before %»
    previous = None
«% endblock %»
«% block play %»
        start = clocks.to_utc(item.clock, zone, previous)
        if start is None:
            queries.append({"line": item.line, "reason": "no_such_time"})
            continue
        previous = start
        lines += [_line(item, *part) for part in clocks.parts(start, item.seconds, zone)]
«% endblock %»
