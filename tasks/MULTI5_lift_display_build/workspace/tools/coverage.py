"""For the translation agency: what each locale still lacks."""

import sys

from catalogue import CatalogueError, read_all


def report(catalogues):
    keys = catalogues["en"].keys()
    for locale, entries in catalogues.items():
        drafts = [key for key, entry in entries.items() if entry.draft]
        yield f"{locale}: {len(entries) - len(drafts)} of {len(keys)} reviewed"
        yield from (f"  draft    {key}" for key in drafts)
        yield from (f"  missing  {key}" for key in keys if key not in entries)


if __name__ == "__main__":
    try:
        print(*report(read_all(sys.argv[1])), sep="\n")
    except CatalogueError as error:
        sys.exit(str(error))
