import argparse
import csv
import sys

from ridership.extract import ExtractError
from ridership.job import run


def main():
    parser = argparse.ArgumentParser(prog="ridership", description="Print the claim as CSV.")
    parser.add_argument("folder")
    parser.add_argument("load_day", help="the day of this run, as YYYY-MM-DD")
    arguments = parser.parse_args()
    try:
        result = run(arguments.folder, arguments.load_day)
    except ExtractError as error:
        sys.exit(f"error: {error}")
    writer = csv.DictWriter(sys.stdout, ["day", "route", "pier", "class", "boardings"])
    writer.writeheader()
    writer.writerows(result["totals"])
    for tap in result["held"]:
        print(f"held {tap['tap']}: {tap['reason']}", file=sys.stderr)


if __name__ == "__main__":
    main()
