import argparse
import csv
import sys
from datetime import date

from inventory import migrate, reports

parser = argparse.ArgumentParser(prog="inventory")
parser.add_argument("file")
parser.add_argument("command", choices=["migrate", "due", "wards"])
args = parser.parse_args()

db = migrate.connect(args.file)
if args.command == "migrate":
    print("now at version", migrate.apply(db))
else:
    rows = reports.due(db, str(date.today())) if args.command == "due" else reports.wards(db)
    csv.writer(sys.stdout).writerows(rows)
