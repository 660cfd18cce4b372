import argparse
from collections import Counter

from members import hashes, settings, table
from members.accounts import Accounts

parser = argparse.ArgumentParser(prog="members")
parser.add_argument("table")
parser.add_argument("settings")
parser.add_argument("command", choices=["census", "migrate"])
args = parser.parse_args()

rows = table.read(args.table)
if args.command == "migrate":
    changed = Accounts(rows, settings.load(args.settings)).migrate()
    table.write(args.table, rows)
    print(changed, "rows changed")
census = Counter(hashes.scheme(row["hash"]) or "none" for row in rows.values())
for scheme, count in census.most_common():
    print(f"{scheme:<6}{count:>6}")
