format_version: 1
label: model-labelled
seed: 2
rules:
  order: smallest_first
  between: previous
  before_first: unlevelled
  manual: recomputed
  damaged: skip_day
  resurvey: refuse
executable: []
patch:
  tides/archive.py: |
    from datetime import date

    from tides.readings import format_line, parse_line


    def _name(gauge, day):
        return f"days/{gauge}/{day.isoformat()}.csv"


    class Archive:
        def __init__(self, disk):
            self.disk = disk

        def days(self):
            """Every (gauge, day) that has a file."""
            pairs = (name.split("/")[1:] for name in self.disk.names("days/"))
            return [(gauge, date.fromisoformat(file[:10])) for gauge, file in pairs]

        def lines(self, gauge, day):
            return self.disk.read(_name(gauge, day)).splitlines()

        def read(self, gauge, day):
            return [parse_line(line) for line in self.lines(gauge, day)]

        def write(self, gauge, day, readings):
            text = "".join(format_line(reading) + "\n" for reading in readings)
            draft = f"state/drafts/{gauge}/{day}"
            self.disk.write(draft, text)
            self.disk.rename(draft, _name(gauge, day))
  tides/backfill.py: |
    import json
    from collections import Counter
    from dataclasses import replace

    STATE = "state/progress.json"


    class BackfillError(Exception):
        pass


    def run(archive, surveys, limit):
        """One night's work. Returns the (gauge, day) pairs that it handled."""
        disk = archive.disk
        try:
            state = json.loads(disk.read(STATE))
        except FileNotFoundError:
            state = {}

        def plain(gauge):
            return {str(day): offset for day, offset in surveys.get(gauge, {}).items()}

        def save():
            disk.write(STATE + ".new", json.dumps(state))
            disk.rename(STATE + ".new", STATE)

        for gauge, known in state.items():
            if known["surveys"] != plain(gauge):
                raise BackfillError(f"the surveys of {gauge} have changed")
        days = archive.days()
        counts = Counter(gauge for gauge, _ in days)
        done = {(gauge, day) for gauge in state for day in state[gauge]["done"]}
        todo = [(gauge, day) for gauge, day in days if (gauge, str(day)) not in done]
        todo = sorted(todo, key=lambda pair: (counts[pair[0]], pair))[:limit]
        for gauge, day in todo:
            if gauge not in state:
                state[gauge] = {"surveys": plain(gauge), "done": []}
                save()
            _level(archive, gauge, day, surveys[gauge])
            state[gauge]["done"].append(str(day))
            save()
        return todo


    def _level(archive, gauge, day, offsets):
        earlier = [when for when in offsets if when <= day]
        if not earlier:
            return
        try:
            readings = archive.read(gauge, day)
        except ValueError:
            return
        offset = offsets[max(earlier)]
        archive.write(gauge, day, [
            replace(r, level=None if r.raw is None else r.raw + offset, flag="" if r.flag == "M" else r.flag)
            for r in readings
        ])
