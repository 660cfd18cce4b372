"""Checks Dockerfiles against the image policy."""

import argparse
import json
import sys
from pathlib import Path

from imagegate.check import check
from imagegate.parser import DockerfileError

ADVICE = {
    "BASE": "the base image is not pinned as the policy requires",
    "USER": "the image must run as a user that the policy allows",
    "SECRET": "pass credentials with a secret mount",
    "ADD": "this use of ADD is not allowed",
}


def report(path, finding, as_json):
    if as_json:
        return json.dumps({"file": str(path), **finding._asdict()})
    return f"{path}:{finding.line}: {finding.code} {ADVICE[finding.code]}"


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--json", action="store_true", help="one JSON object for each finding")
    args = parser.parse_args(argv)
    status = 0
    for path in args.files:
        try:
            findings = check(path.read_text())
        except (OSError, DockerfileError) as error:
            print(f"{path}: {error}", file=sys.stderr)
            status = 2
            continue
        for finding in findings:
            print(report(path, finding, args.json))
            status = max(status, 1)
    return status


if __name__ == "__main__":
    sys.exit(main())
