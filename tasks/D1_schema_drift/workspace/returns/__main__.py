import sys
from collections import Counter
from pathlib import Path

from returns import archive
from returns.loader import load


def main(spool, database):
    result = load(Path(spool).read_text(encoding="utf-8"))
    added = archive.store(database, result["rows"])
    print(f"{added} new rows, {len(result['rows']) - added} already archived")
    for reason, count in Counter(r["reason"] for r in result["rejects"]).most_common():
        print(f"{count} rejected: {reason}")
    return 1 if result["rejects"] else 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: python3 -m returns SPOOL DATABASE")
    sys.exit(main(*sys.argv[1:]))
