import argparse
import sys
from datetime import date

from metrology import tickets, trust
from metrology.settlement import settle
from metrology.signing import FormatError


def main():
    parser = argparse.ArgumentParser(prog="metrology")
    parser.add_argument("trust_folder")
    parser.add_argument("tickets", nargs="+")
    parser.add_argument("--today", type=date.fromisoformat, default=date.today())
    args = parser.parse_args()
    try:
        trusted = trust.load(args.trust_folder)
        checked = [tickets.check(trust.read_json(p), trusted, args.today) for p in args.tickets]
    except FormatError as error:
        sys.exit(str(error))
    totals, notes = settle(checked)
    for haulier, kilograms in sorted(totals.items()):
        print(f"{haulier:<30}{kilograms / 1000:>10.2f} t")
    for note in notes:
        print(note, file=sys.stderr)
    return 1 if any(ticket.objections for ticket in checked) else 0


sys.exit(main())
