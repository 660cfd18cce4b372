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
«% block write %»
        self.disk.write(_name(gauge, day), text)
«% endblock %»
