"""Schema 1, as installed on the laptops."""

FIELDS = ("barcode", "name", "collector", "altitude_ft", "lat", "lon", "notes")


class Drawer:
    def __init__(self, sheets):
        self._sheets = {}
        for sheet in sheets:
            if set(sheet) != set(FIELDS):
                raise ValueError(f"not a sheet: {sorted(sheet)}")
            self._sheets[sheet["barcode"]] = dict(sheet)
        self._opened = set()

    def open(self, barcode):
        """The sheet itself, to edit. Opening it is enough to have it sent back."""
        self._opened.add(barcode)
        return self._sheets[barcode]

    def search(self, words):
        wanted = words.lower().split()
        return [
            barcode
            for barcode, sheet in self._sheets.items()
            if all(word in f"{sheet['name']} {sheet['notes']}".lower() for word in wanted)
        ]

    def outgoing(self):
        """Whole sheets: the cabinet does not track which fields were touched."""
        return [dict(self._sheets[barcode]) for barcode in sorted(self._opened)]
