import argparse
import sys
from pathlib import Path

from rig.judge import verdicts
from rig.script import script
from rig.vectors import load_all, problems


def main():
    parser = argparse.ArgumentParser(prog="rig")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("lint")
    commands.add_parser("script")
    commands.add_parser("judge").add_argument("log", type=Path)
    args = parser.parse_args()

    files = load_all()
    if found := [f"{name}: {text}" for name, file in files.items() for text in problems(file)]:
        sys.exit("\n".join(found))
    vectors = [vector for file in files.values() for vector in file]
    if args.command == "lint":
        print(f"{len(vectors)} vectors, for {', '.join(sorted({v['gap'] for v in vectors}))}")
    elif args.command == "script":
        print("\n".join(script(vectors)))
    else:
        results = dict(verdicts(vectors, args.log.read_text()))
        for name, failure in results.items():
            print(f"{name}: {failure or 'pass'}")
        sys.exit(any(results.values()))


if __name__ == "__main__":
    main()
