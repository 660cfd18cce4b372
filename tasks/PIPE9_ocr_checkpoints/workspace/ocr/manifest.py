import csv
from dataclasses import dataclass


@dataclass(frozen=True)
class Page:
    issue: str
    number: int
    scan: str

    @property
    def id(self):
        return f"{self.issue}/{self.number}"


def parse(text):
    rows = csv.DictReader(text.splitlines())
    pages = sorted(
        (Page(row["issue"], int(row["page"]), row["scan"]) for row in rows),
        key=lambda page: (page.issue, page.number),
    )
    for before, after in zip(pages, pages[1:]):
        if before.id == after.id:
            raise ValueError(f"{after.id} is listed twice")
    return pages
