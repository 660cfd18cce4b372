import argparse
import sys
import time
from pathlib import Path

from traps.media import Archive, Card
from traps.offload import offload
from traps.report import slip
from traps.visits import visits

parser = argparse.ArgumentParser(description="Move one card's pictures to the archive.")
parser.add_argument("device")
parser.add_argument("archive", type=Path)
parser.add_argument("camera")
options = parser.parse_args()

folder = options.archive / options.camera
if not folder.is_dir():
    sys.exit(f"There is no folder {folder}. Check the camera's name.")
report = offload(Card(options.device), Archive(folder), time.sleep)
print(*slip(options.camera, report), sep="\n")
print(f"{len(visits(report.copied))} visits to look through")
sys.exit(1 if report.failed else 0)
