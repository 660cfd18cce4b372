import argparse
import json
import sys
from pathlib import Path

from count import InputError
from count.election import Election
from count.engine import count
from count.papers import parse
from count.publish import anonymous_ballots
from count.reconcile import reconciliation
from count.sheet import sheet


def main():
    parser = argparse.ArgumentParser(prog="count")
    parser.add_argument("command", choices=["sheet", "reconcile", "publish"])
    parser.add_argument("election", type=Path)
    parser.add_argument("papers", type=Path)
    args = parser.parse_args()
    try:
        election = Election.from_json(json.loads(args.election.read_text()))
        papers = parse(args.papers.read_text(), election.candidates)
    except (InputError, OSError) as error:
        sys.exit(str(error))

    if args.command == "sheet":
        lines = sheet(election, count(election, papers))
    elif args.command == "reconcile":
        lines = reconciliation(election, papers)
    else:
        lines = anonymous_ballots(election, papers)
    print("\n".join(lines))


if __name__ == "__main__":
    main()
