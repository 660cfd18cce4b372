format_version: 1
label: model-labelled
seed: 2
rules:
  stop_match: next_departure
  overlap: earliest_start
  no_duty: dropped
  repeats: since_any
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


    def boardings(sources, load_day):
        """The boardings, and the taps that are held for somebody to look at."""
        fleet = group_by(sources.vessels, "vessel")
        duties = group_by(sources.duties, "vessel")
        departures = group_by(sources.departures, "vessel")
        classes = {
            row["card"]: row["class"]
            for row in sources.passes
            if row["first_day"] <= load_day <= row["last_day"]
        }
        joined, held, last = [], [], {}
        for tap in sorted(sources.taps, key=lambda tap: (tap["at"], tap["tap"])):
            card, vessel, at = tap["card"], tap["vessel"], tap["at"]
            before, last[card, vessel] = last.get((card, vessel)), at
            if before and (at - before).total_seconds() <= 60:
                continue
            if vessel not in fleet:
                held.append({"tap": tap["tap"], "reason": "unknown_vessel"})
                continue
            kind = classes.get(card, "adult")
            covering = [duty for duty in duties[vessel] if duty["start"] <= at < duty["end"]]
            if kind == "crew" or not covering:
                continue
            route = min(covering, key=lambda duty: duty["start"])["route"]
            later = [d for d in departures[vessel] if d["at"] >= at and d["at"].date() == at.date()]
            pier = min(later, key=lambda d: d["at"])["pier"] if later else None
            joined.append(_boarding(tap, route, pier, kind))
        return joined, held
