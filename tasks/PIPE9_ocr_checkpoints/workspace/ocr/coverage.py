"""For the reading room's notice: what a search can and cannot find so far."""

import sys
from itertools import groupby
from pathlib import Path

from ocr import manifest
from ocr.index import Index


def by_year(pages, stored):
    for year, group in groupby(pages, key=lambda page: page.issue[:4]):
        own = list(group)
        missing = [page for page in own if page.id not in stored]
        begun = {page.issue for page in own if page.id in stored}
        yield {
            "year": year,
            "percent": 100 * (len(own) - len(missing)) // len(own),
            "holes": [page.id for page in missing if page.issue in begun],
        }


def notice(pages, stored):
    for year in by_year(pages, stored):
        yield f"{year['year']}: {year['percent']}% searchable"
        if year["holes"]:
            yield "  ask for the film of " + ", ".join(year["holes"])


if __name__ == "__main__":
    manifest_path, index_path = sys.argv[1:]
    print("\n".join(notice(manifest.parse(Path(manifest_path).read_text()), Index(index_path).stored())))
