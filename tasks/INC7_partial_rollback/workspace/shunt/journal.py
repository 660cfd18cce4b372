import json

RECORDS = ("begin", "end", "failed", "undone")


class JournalError(Exception):
    pass


class Journal:
    """The records of all releases, oldest first. `sink` gets each new one as a line of JSON."""

    def __init__(self, records=(), sink=None):
        self._records = list(records)
        self._sink = sink

    @classmethod
    def from_text(cls, text, sink=None):
        lines = text.splitlines()
        records = []
        for number, line in enumerate(lines, 1):
            try:
                records.append(json.loads(line))
            except ValueError as error:
                if number < len(lines):  # A torn last line is a write that never happened.
                    raise JournalError(f"line {number} of the journal is damaged") from error
        return cls(records, sink)

    def append(self, record, release, step, **fields):
        if record not in RECORDS:
            raise JournalError(f"there is no record called {record}")
        entry = {"record": record, "release": release, "step": step, **fields}
        if self._sink:
            self._sink(json.dumps(entry) + "\n")
        self._records.append(entry)

    def releases(self):
        return list(dict.fromkeys(entry["release"] for entry in self._records))

    def records(self, release):
        if release not in self.releases():
            raise JournalError(f"the journal has no release {release}")
        return [entry for entry in self._records if entry["release"] == release]
