import re

from sheetline.errors import ServiceDown, TooLarge, Unreadable

BINOMIAL = re.compile(r"\b([A-Z][a-z]+) ([a-z-]{3,})\b")
YEAR = re.compile(r"\b(1[789]\d\d|20\d\d)\b")


class SheetHandler:
    def __init__(self, read_label, names, portal):
        """`read_label(path)` is the OCR. It raises OSError for an image that it cannot open."""
        self._read_label = read_label
        self._names = names
        self._portal = portal

    def __call__(self, sheet):
        try:
            label = self._read_label(sheet["image"])
        except OSError as error:
            raise Unreadable(str(error)) from error
        if not label.strip():
            raise Unreadable(f"no label on {sheet['barcode']}")
        year = YEAR.search(label)
        record = {
            "barcode": sheet["barcode"],
            "label": label,
            "species": self._species(label),
            "year": int(year[0]) if year else None,
        }
        status = self._portal.publish(record, sheet["image"])
        if status == 413:
            raise TooLarge(sheet["image"])
        if status >= 400:
            raise RuntimeError(f"the portal answered {status}")

    def _species(self, label):
        for match in BINOMIAL.finditer(label):
            try:
                if accepted := self._names.accepted_name(match[0]):
                    return accepted
            except TimeoutError as error:
                raise ServiceDown(match[0]) from error
        return None
