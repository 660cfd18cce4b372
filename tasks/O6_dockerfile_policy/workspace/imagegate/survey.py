"""Counts findings by research group, in a folder laid out as GROUP/**/Dockerfile."""

import sys
from collections import Counter
from pathlib import Path

from imagegate.check import check
from imagegate.parser import DockerfileError

COLUMNS = ("files", "clean", "unreadable", "BASE", "USER", "SECRET", "ADD")


def survey(folder):
    groups = {}
    for path in sorted(folder.glob("*/**/Dockerfile")):
        counts = groups.setdefault(path.relative_to(folder).parts[0], Counter())
        counts["files"] += 1
        try:
            codes = [finding.code for finding in check(path.read_text())]
        except (OSError, UnicodeError, DockerfileError):
            codes = ["unreadable"]
        counts.update(codes or ["clean"])
    return groups


def table(groups):
    yield f"{'group':20}" + "".join(f"{column:>12}" for column in COLUMNS)
    for name, counts in [*groups.items(), ("all", sum(groups.values(), Counter()))]:
        yield f"{name:20}" + "".join(f"{counts[column]:12}" for column in COLUMNS)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python3 -m imagegate.survey FOLDER")
    print("\n".join(table(survey(Path(sys.argv[1])))))
