format_version: 1
label: model-labelled
seed: 1
rules:
  stop_match: last_departed
  overlap: earliest_start
  no_duty: dropped
  repeats: since_counted
  pass_date: load_day
  crew: excluded
executable: []
patch:
  ridership/extract.py: |
    import csv
    from dataclasses import dataclass
    from datetime import date, datetime
    from pathlib import Path


    class ExtractError(Exception):
        """A source is missing or damaged, so that no claim can be made from it."""


    def _number(text):
        if not text.isdecimal():
            raise ValueError(f"{text!r} is not a card or vessel number")
        return str(int(text))


    COLUMNS = {
        "taps": {"tap": str, "card": _number, "vessel": _number, "at": datetime.fromisoformat},
        "vessels": {"vessel": _number, "name": str, "home_route": str},
        "duties": {
            "vessel": _number,
            "route": str,
            "start": datetime.fromisoformat,
            "end": datetime.fromisoformat,
        },
        "departures": {"vessel": _number, "pier": str, "at": datetime.fromisoformat},
        "passes": {
            "card": _number,
            "class": str,
            "first_day": date.fromisoformat,
            "last_day": date.fromisoformat,
        },
    }


    @dataclass
    class Sources:
        taps: list
        vessels: list
        duties: list
        departures: list
        passes: list


    def _table(path, columns):
        if not path.exists():
            raise ExtractError(f"{path.name} is missing")
        with path.open(newline="", encoding="utf-8-sig") as file:
            reader = csv.DictReader(file, restval="")
            if missing := columns.keys() - set(reader.fieldnames or ()):
                raise ExtractError(f"{path.name} lacks {', '.join(sorted(missing))}")
            try:
                return [{name: read(row[name].strip()) for name, read in columns.items()} for row in reader]
            except ValueError as error:
                raise ExtractError(f"{path.name}, line {reader.line_num}: {error}") from error


    def extract(folder):
        tables = {name: _table(Path(folder, f"{name}.csv"), cols) for name, cols in COLUMNS.items()}
        tables["taps"] = list({tap["tap"]: tap for tap in tables["taps"]}.values())
        return Sources(**tables)
  ridership/join.py: |
    from collections import defaultdict
    from datetime import timedelta

    REPEAT = timedelta(seconds=60)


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


    def _without_repeats(taps):
        last = {}
        for tap in sorted(taps, key=lambda tap: (tap["at"], tap["tap"])):
            key = tap["card"], tap["vessel"]
            if key not in last or tap["at"] - last[key] > REPEAT:
                last[key] = tap["at"]
                yield tap


    def _class(passes, day):
        return next((p["class"] for p in passes if p["first_day"] <= day <= p["last_day"]), "adult")


    def _duty(duties, at):
        covering = [duty for duty in duties if duty["start"] <= at < duty["end"]]
        return min(covering, key=lambda duty: duty["start"], default=None)


    def _pier(departures, at):
        earlier = [row for row in departures if row["at"].date() == at.date() and row["at"] <= at]
        return max(earlier, key=lambda row: row["at"])["pier"] if earlier else None


    def boardings(sources, load_day):
        """The boardings, and the taps that are held for somebody to look at."""
        fleet = group_by(sources.vessels, "vessel")
        passes = group_by(sources.passes, "card")
        duties = group_by(sources.duties, "vessel")
        departures = group_by(sources.departures, "vessel")
        joined, held = [], []
        for tap in _without_repeats(sources.taps):
            if tap["vessel"] not in fleet:
                held.append({"tap": tap["tap"], "reason": "unknown_vessel"})
                continue
            passenger_class = _class(passes[tap["card"]], load_day)
            duty = _duty(duties[tap["vessel"]], tap["at"])
            if passenger_class == "crew" or duty is None:
                continue
            pier = _pier(departures[tap["vessel"]], tap["at"])
            joined.append(_boarding(tap, duty["route"], pier, passenger_class))
        return joined, held
