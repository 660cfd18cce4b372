"""Applies, shows and rolls back releases."""

import argparse
import json
import sys
from pathlib import Path

from shunt.apply import apply_release
from shunt.history import history
from shunt.journal import JournalError
from shunt.manifest import ManifestError
from shunt.rollback import roll_back
from shunt.store import opened


def apply(journal, estate, path):
    failed = apply_release(journal, estate, json.loads(Path(path).read_text()))
    print(f"step {failed} failed" if failed else "applied")
    return 1 if failed else 0


def show(journal, estate, release):
    print("\n".join(history(journal, estate, release)))
    return 0


def rollback(journal, estate, release):
    report = roll_back(journal, estate, release)
    for step, reason in report.get("left", []):
        print(f"step {step} is left: {reason}")
    print("rolled back" if report["complete"] else "NOT fully rolled back")
    return 0 if report["complete"] else 1


COMMANDS = {"apply": apply, "history": show, "rollback": rollback}


def main(argv=None):
    parser = argparse.ArgumentParser(prog="shunt", description=__doc__)
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("subject", help="a manifest to apply, or the name of a release")
    parser.add_argument("--dir", type=Path, default=Path())
    args = parser.parse_args(argv)
    try:
        with opened(args.dir) as (journal, estate):
            return COMMANDS[args.command](journal, estate, args.subject)
    except (OSError, JournalError, ManifestError) as error:
        print(f"shunt: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
