import json
import sys
from pathlib import Path

from accessions.labels import labels_to_reprint
from accessions.merge import merge_catalogue
from accessions.records import CatalogueError


def main(source, target):
    lines = Path(source).read_text(encoding="utf-8").splitlines()
    records = [json.loads(line) for line in lines if line.strip()]
    try:
        merged = merge_catalogue(records)
    except CatalogueError as error:
        sys.exit(f"error: {error}")
    Path(target).write_text("".join(json.dumps(r) + "\n" for r in merged), encoding="utf-8")
    print(f"{len(records)} records became {len(merged)}")
    for line in labels_to_reprint(records, merged):
        print(line)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: python3 -m accessions SOURCE TARGET")
    main(*sys.argv[1:])
