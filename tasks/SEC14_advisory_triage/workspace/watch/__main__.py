import argparse
import sys
from datetime import date

from watch import folder, history, report, visits
from watch.triage import triage

parser = argparse.ArgumentParser(prog="watch")
parser.add_argument("folder")
parser.add_argument("--today", type=date.fromisoformat, default=date.today())
parser.add_argument("--history", help="a file in which to remember the findings")
args = parser.parse_args()

try:
    data = folder.load(args.folder)
except folder.FolderError as error:
    sys.exit(str(error))
found = {
    kiosk.name: triage(kiosk, data.advisories, data.releases, data.waivers, args.today)
    for kiosk in data.kiosks
}
print(report.subject(found), end="\n\n")
print(report.body(found, visits.plan(found, args.today), args.today))
if args.history:
    print("", *history.update(args.history, found).lines(), sep="\n")
