format_version: 1
label: model-labelled
seed: 0
rules:
  bare_length: metres
  mil: swedish
  past_north: refuse
  bad_line: skip_trip
  rounding: down
executable: []
patch:
  libs.txt: |
    third_party/measure-2.1
    third_party/planview-0.9
  survey/book.py: |
    from dataclasses import dataclass, field

    import measure


    @dataclass(frozen=True)
    class Shot:
        start: str
        end: str
        length: float
        bearing: float  # Clockwise from north.
        slope: float  # Positive going up.


    @dataclass
    class Book:
        shots: list[Shot] = field(default_factory=list)
        bad_lines: list[int] = field(default_factory=list)


    def read_book(text):
        book, trips = Book(), [[]]
        for number, line in enumerate(text.splitlines(), 1):
            fields = line.partition(";")[0].split()
            if fields[:1] == ["*trip"]:
                trips.append([])
            if not fields or fields[0].startswith("*"):
                continue
            shot = _shot(fields)
            trips[-1].append(shot)
            if shot is None:
                book.bad_lines.append(number)
        book.shots = [shot for trip in trips if None not in trip for shot in trip]
        return book


    def _value(text, base):
        number, unit = measure.split(text)
        return measure.of(number, "mil_swedish" if unit == "mil" else unit or base).to(base)


    def _shot(fields):
        if len(fields) not in (5, 6):
            return None
        try:
            length = _value(fields[2], "m")
            bearing, slope, *back = (_value(text, "deg") for text in fields[3:])
        except measure.MeasureError:
            return None
        if not all(0 <= angle < 360 for angle in (bearing, *back)):
            return None
        if back:
            bearing += ((back[0] - bearing) % 360 - 180) / 2
        return Shot(fields[0], fields[1], float(length), float(bearing % 360), float(slope))
  survey/output.py: |
    import measure
    import planview

    from survey.network import positions


    def summary(book):
        tenths = sum(round(shot.length * 10_000) for shot in book.shots) // 1000
        return f"{len(book.shots)} shots, {tenths / 10:.1f} m"


    def plan(book):
        """The cave from above, one unit to the metre, with a line for each shot in order."""
        points = {
            name: (measure.of(east, "m"), measure.of(-north, "m"))
            for name, (east, north, _) in positions(book).items()
        }
        joined = [shot for shot in book.shots if shot.start in points]
        return planview.draw([(points[shot.start], points[shot.end]) for shot in joined])
