«% extends "workspace/survey/book.py" %»
«% block read %»
def read_book(text):
    book = Book()
    for trip in _trips(text):
        shots, unit, spoilt = [], "m", False
        for number, fields in trip:
            if fields[0].startswith("*"):
«% if bare_length == "header" %»
                if fields[0] == "*tape" and fields[1:]:
                    unit = fields[1]
«% endif %»
                continue
            try:
                shot = _shot(fields, unit)
            except measure.MeasureError:
                book.bad_lines.append(number)
                spoilt = True
                continue
«% if bare_length == "previous" %»
            unit = measure.split(fields[2])[1] or unit
«% endif %»
«% if bad_line == "stop" %»
            if spoilt:
                continue
«% endif %»
            shots.append(shot)
        book.shots += «"[] if spoilt else shots" if bad_line == "skip_trip" else "shots"»
    return book


def _trips(text):
    trips = [[]]
    for number, line in enumerate(text.splitlines(), 1):
        fields = line.partition(";")[0].split()
        if fields[:1] == ["*trip"]:
            trips.append([])
        elif fields:
            trips[-1].append((number, fields))
    return trips


def _value(text, default, wanted):
    number, unit = measure.split(text)
    return measure.of(number, "mil_«mil»" if unit == "mil" else unit or default).to(wanted)


def _bearing(text):
    degrees = _value(text, "deg", "deg")
«% if past_north != "wrap" %»
    if not 0 <= degrees «"<=" if past_north == "only_exact" else "<"» 360:
        raise measure.MeasureError(f"{text} is outside the circle")
«% endif %»
    return degrees % 360


def _shot(fields, unit):
    if len(fields) not in (5, 6):
        raise measure.MeasureError("a shot has five or six fields")
    start, end, length, fore, slope, *back = fields
    bearing = _bearing(fore)
    if back:
        bearing += ((_bearing(back[0]) - bearing) % 360 - 180) / 2
    values = _value(length, unit, "m"), bearing % 360, _value(slope, "deg", "deg")
    return Shot(start, end, *map(float, values))
«% endblock %»
