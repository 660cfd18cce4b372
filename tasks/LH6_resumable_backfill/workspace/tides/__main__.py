import argparse
import sys

from tides import surveys
from tides.archive import Archive
from tides.backfill import BackfillError, run
from tides.disk import FolderDisk

parser = argparse.ArgumentParser(prog="tides")
parser.add_argument("folder")
parser.add_argument("--limit", type=int, default=500)
arguments = parser.parse_args()

disk = FolderDisk(arguments.folder)
try:
    handled = run(Archive(disk), surveys.parse(disk.read("surveys.csv")), arguments.limit)
except BackfillError as error:
    sys.exit(str(error))
for gauge, day in handled:
    print(gauge, day)
